/** Pith's own worker processes, from both ends. */
import { fork, type ChildProcess } from 'node:child_process';
import { Worker } from 'node:worker_threads';

export function forkChild(script: string): ChildProcess {
  // Standard output carries results, so nothing that a library prints may reach it.
  return fork(script, {
    serialization: 'advanced',
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

/** Resolves once the message has left, so that a child never runs far ahead of its parent. */
export function sendToParent(message: unknown): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

export function exitWithParent(): void {
  process.on('disconnect', () => process.exit());
  // Ctrl+C reaches the whole process group, and the parent decides what it means.
  process.on('SIGINT', () => {});
  // A thread keeps watch too, as the main one hears nothing while it is stuck in a document.
  const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 1000)`;
  new Worker(watch, { eval: true }).unref();
}
