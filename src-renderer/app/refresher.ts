/**
 * Wraps a reload so that a burst of requests costs little: the first runs at once, and those that
 * arrive meanwhile share one more run after a pause.
 */
export function refresher(reload: () => Promise<void>, pauseMs = 250): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await reload();
        if (wanted) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    } finally {
      running = false;
    }
  };
}
