/** Results go to standard output; progress and messages to standard error. */
import { once } from 'node:events';

/** Without the characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Waits for a slow reader, so that results never pile up in memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

export function print(text: string): Promise<void> {
  clearProgress();
  return write(`${process.stdout.isTTY ? printable(text) : text}\n`);
}

export function printJson(row: object): Promise<void> {
  return print(JSON.stringify(row));
}

export function note(message: string): void {
  clearProgress();
  console.error(printable(message));
}

/** Reports a failure and lets the command go on, to exit non-zero in the end. */
export function fail(message: string, name?: string): void {
  note(name === undefined ? `pith: ${message}` : `pith: ${name}: ${message}`);
  process.exitCode = 1;
}

const PROGRESS_EVERY_MS = 200;
let progress = { shown: false, at: performance.now() };

/** A line that rewrites itself, for people alone: a log gets none of it. */
export function showProgress(message: string): void {
  if (!process.stderr.isTTY || performance.now() - progress.at < PROGRESS_EVERY_MS) return;
  process.stderr.write(`\r\x1b[K${message}`);
  progress = { shown: true, at: performance.now() };
}

export function clearProgress(): void {
  if (progress.shown) process.stderr.write('\r\x1b[K');
  progress.shown = false;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
