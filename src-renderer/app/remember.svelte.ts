/** Reactive state that outlasts a reload. It holds ids, so each library has its own. */

const waiting: { name: string; state: object }[] = [];
let directory: string | undefined;

/** Call it as a module loads. The state is `initial` until `recall`, which comes before `libraries.known`. */
export function remembered<T extends object>(name: string, initial: T): T {
  const state = $state(initial);
  waiting.push({ name, state });
  if (directory !== undefined) recall(directory);
  return state;
}

/** Restores what was stored for a library, and stores each change from then on. */
export function recall(library: string): void {
  directory = library;
  for (const { name, state } of waiting.splice(0)) {
    const key = `${name} ${library}`;
    Object.assign(state, JSON.parse(localStorage.getItem(key) ?? '{}'));
    $effect.root(() => {
      $effect(() => localStorage.setItem(key, JSON.stringify(state)));
    });
  }
}
