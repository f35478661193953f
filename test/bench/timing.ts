export async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** After two runs that warm up. */
export async function medianSeconds(repeats, work) {
  const times = [];
  while (times.length < 2 + repeats) times.push(await secondsOf(work));
  return median(times.slice(2));
}
