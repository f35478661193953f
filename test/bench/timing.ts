import { execFileSync } from 'node:child_process';
import { PITH, start } from '../support/cli';

export async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs that are not counted. */
export const WARM_UP = 2;

export async function medianSeconds(repeats, work) {
  const times = [];
  while (times.length < WARM_UP + repeats) times.push(await secondsOf(work));
  return median(times.slice(WARM_UP));
}

/** Runs a program to its end on the first `cores` cores, and gives its standard output. */
export async function runOn(cores, command, args) {
  const env = { OMP_NUM_THREADS: String(cores) };
  const { code, stdout, stderr } = await start('taskset', ['-c', `0-${cores - 1}`, command, ...args], { env })
    .ended;
  if (code !== 0) throw new Error(stderr);
  return stdout;
}

export const pithOn = (cores, args) => runOn(cores, process.execPath, [PITH, ...args]);

/** The megabytes that a process's descendants hold, with shared pages counted in each. */
function megabytesUnder(root) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const under = (pid) =>
    rows.reduce((sum, [child, parent, rss]) => sum + (parent === pid ? rss / 1024 + under(child) : 0), 0);
  return under(root);
}

/** The time that `work` takes, and the most memory that the processes which it starts hold together. */
export async function timeAndMemory(work) {
  const before = megabytesUnder(process.pid);
  let megabytes = 0;
  const watch = setInterval(
    () => (megabytes = Math.max(megabytes, megabytesUnder(process.pid) - before)),
    500,
  );
  const seconds = await secondsOf(work).finally(() => clearInterval(watch));
  return { seconds, megabytes };
}

export const inSeconds = (seconds) =>
  seconds < 0.5 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toPrecision(3)} s`;
