import { spawn, type SpawnOptions } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PITH = resolve('out/node/pith.js');

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** `ended` waits for the workers too, as they hold the same standard error. */
export function start(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { ...options, env: { ...process.env, ...options.env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]!.setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const ended = new Promise<Ended>((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, ended };
}

export const startPith = (args: string[], options?: SpawnOptions) =>
  start(process.execPath, [PITH, ...args], options);

export const pith = (args: string[], options?: SpawnOptions): Promise<Ended> =>
  startPith(args, options).ended;

export const rowsOf = ({ stdout }: Ended) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The `NODE_OPTIONS` that load a script of this folder into a process and all of its children. */
export const preload = (name: string): string => `--import=${pathToFileURL(resolve('test/support', name))}`;
