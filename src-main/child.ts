/** Pith's own worker processes, from both ends. */
import { fork } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Failure } from '#shared/errors';
import type { Limits } from './limits';

const MEMORY_PER_WORKER = 2 ** 30;
const WATCH_EVERY_MS = 200;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const V8_FLAGS = [
  // Summarizing makes many objects that live as long as one document. In this much room they die young.
  '--max-semi-space-size=32',
  // Workers fill every core, so compiling is not free: with V8's own limit it takes a fifth of a batch's time.
  '--max-inlined-bytecode-size-cumulative=100',
];
/** A worker with nothing to do gives its memory back after this long. */
export const IDLE_SECONDS = 300;

/** One worker a core, as far as memory allows. */
export function defaultWorkers(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / MEMORY_PER_WORKER)));
}

export interface Child<Message> {
  /** Sends work, which must answer within its limits. */
  send(message: Message, limits: Limits): void;
  /** Starts the time allowed afresh, or with nothing, stops the clock. */
  allow(seconds?: number): void;
  /** Ends the process at once. No listener is called afterwards. */
  kill(): Promise<void>;
}

export interface ChildListeners<Answer> {
  onMessage(answer: Answer): void;
  /** The process crashed or passed a limit. */
  onEnd(failure: Failure): void;
}

export function startChild<Message, Answer>(
  script: string,
  listeners: ChildListeners<Answer>,
): Child<Message> {
  // Standard output carries results, so nothing that a library prints may reach it.
  const child = fork(script, {
    serialization: 'advanced',
    execArgv: V8_FLAGS,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = new Promise<void>((resolve) =>
    child.once('exit', () => resolve()).on('error', () => resolve()),
  );
  let timer: NodeJS.Timeout | undefined;
  let megabytes = 0;
  let ended = false;

  function kill(): Promise<void> {
    ended = true;
    clearTimeout(timer);
    child.kill('SIGKILL');
    return exited;
  }

  function end(failure: Failure): void {
    if (ended) return;
    void kill();
    listeners.onEnd(failure);
  }

  function allow(seconds = Infinity): void {
    clearTimeout(timer);
    timer = undefined;
    if (seconds * 1000 > LONGEST_TIMER_MS) return;
    const failure: Failure = { code: 'timed-out', message: `It took more than ${seconds} seconds` };
    // If it is this process that was held up, an answer may be waiting: it is read before the verdict.
    const own = (timer = setTimeout(() => setImmediate(() => timer === own && end(failure)), seconds * 1000));
  }

  child.on('message', (answer: Answer) => ended || listeners.onMessage(answer));
  void exited.then(() =>
    // The child's own watch kills it, as does a system that is short of memory. V8 aborts.
    end(
      child.signalCode === 'SIGKILL' || child.signalCode === 'SIGABRT'
        ? {
            code: 'too-large',
            message: `It needed more memory than is free${megabytes < Infinity ? `, or than the ${megabytes} MB allowed` : ''}`,
          }
        : { code: 'internal', message: 'It crashed the worker that was handling it' },
    ),
  );

  return {
    send(message, limits) {
      megabytes = limits.megabytes;
      allow(limits.seconds);
      // A send fails only when the child has gone, which its exit reports.
      child.send({ message, megabytes }, () => {});
    },
    allow,
    kill,
  };
}

/** Resolves once the message has left, so that a child never runs far ahead of its parent. */
export function sendToParent(message: unknown): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

/** It runs in a thread, since the main one hears nothing while it is stuck in a document. */
const WATCH = `
  const { workerData: { parent, megabytes } } = require('node:worker_threads');
  setInterval(() => {
    const tooLarge = process.memoryUsage.rss() > megabytes[0] * 2 ** 20;
    if (tooLarge || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, ${WATCH_EVERY_MS});`;

/** Makes this process a child of `startChild`'s, which ends with its parent or at its limit of memory. */
export function workForParent<Message>(handle: (message: Message) => Promise<void>): void {
  const megabytes = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
  new Worker(WATCH, { eval: true, workerData: { parent: process.ppid, megabytes } }).unref();
  process.on('disconnect', () => process.exit());
  // Ctrl+C reaches the whole process group, and the parent decides what it means.
  process.on('SIGINT', () => {});
  process.on('message', (sent: { message: Message; megabytes: number }) => {
    megabytes[0] = sent.megabytes;
    void handle(sent.message);
  });
}
