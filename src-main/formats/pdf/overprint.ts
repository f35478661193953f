import type { Run } from './geometry';
import { toRows } from './lines';

/** Bold and shadows are faked by drawing the same text again, slightly shifted, and not always in the same pieces. */
export function withoutOverprint(runs: Run[]): Run[] {
  const changed = new Map<Run, Run[]>();
  for (const row of toRows(runs)) {
    let under: Run | undefined;
    for (const run of row) {
      const repeated = under ? lettersRepeated(under, run) : 0;
      if (repeated === run.text.length) {
        changed.set(run, []);
        continue;
      }
      if (under && repeated > 0)
        changed.set(run, [{ ...run, text: run.text.slice(repeated), left: under.right }]);
      under = run;
    }
  }
  return runs.flatMap((run) => changed.get(run) ?? run);
}

/** How many of a run's first letters lie on the same letters of the run under it. */
function lettersRepeated(under: Run, run: Run): number {
  const letter = (run.right - run.left) / run.text.length;
  const overlap = under.right - run.left;
  if (letter === 0 || overlap < 0.6 * letter || Math.abs(run.y - under.y) > 0.2 * run.size) return 0;
  if (run.right < under.right + 0.2 * run.size) return under.text.includes(run.text) ? run.text.length : 0;
  let letters = Math.min(under.text.length, run.text.length, Math.ceil((2 * overlap) / letter));
  while (letters > 0 && !under.text.endsWith(run.text.slice(0, letters))) letters--;
  return letters;
}
