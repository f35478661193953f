/** Keeps an engine process running on stock Node, and presents it as an `Engine`. */
import { fork, type ChildProcess } from 'node:child_process';
import type { Call, CallMessage, Engine, EngineEvent, EngineMessage, Reply } from '#shared/contract';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 30_000;
/** An engine that has lived this long was healthy, so its successor starts without a long wait. */
const HEALTHY_MS = 30_000;

export interface EngineCommand {
  node: string;
  script: string;
  library: string;
}

export function superviseEngine({
  node,
  script,
  library,
}: EngineCommand): Engine & { stop(): Promise<void> } {
  const listeners = new Set<(event: EngineEvent) => void>();
  const inFlight = new Map<number, (reply: Reply) => void>();
  let child: ChildProcess | null = null;
  /** Calls wait here until the engine is listening; null from then on. */
  let backlog: CallMessage[] | null = [];
  let lastFailure: Reply = stopped('it has not started');
  let nextId = 1;
  let delay = FIRST_DELAY_MS;
  let restart: NodeJS.Timeout | undefined;

  // A send fails only when the engine has gone, and its exit answers the call.
  const send = (message: CallMessage): void => void child?.send(message, () => {});

  function receive(message: EngineMessage): void {
    if ('reply' in message) {
      inFlight.get(message.id)?.(message.reply);
      inFlight.delete(message.id);
      return;
    }
    if (message.event.type === 'ready') {
      backlog?.forEach(send);
      backlog = null;
    }
    for (const listener of listeners) listener(message.event);
  }

  function abandon(cause: string): void {
    child = null;
    lastFailure = stopped(cause);
    for (const answer of inFlight.values()) answer(lastFailure);
    inFlight.clear();
  }

  function start(): void {
    const startedAt = Date.now();
    const engine = fork(script, [library], {
      execPath: node,
      execArgv: [],
      serialization: 'json',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child = engine;
    backlog = [];

    const onEnd = (cause: string): void => {
      if (child !== engine) return;
      abandon(cause);
      if (Date.now() - startedAt > HEALTHY_MS) delay = FIRST_DELAY_MS;
      restart = setTimeout(start, delay);
      delay = Math.min(delay * 2, LONGEST_DELAY_MS);
    };
    engine.on('message', receive);
    engine.on('error', (error) => onEnd(error.message));
    engine.on('exit', (code, signal) => onEnd(signal ?? `exit code ${code}`));
  }

  start();
  return {
    call: <C extends Call>(name: C, request: unknown) =>
      new Promise<Reply>((resolve) => {
        if (!child) return resolve(lastFailure);
        const message = { id: nextId++, name, request };
        inFlight.set(message.id, resolve);
        if (backlog) backlog.push(message);
        else send(message);
      }) as Promise<Reply<C>>,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async stop() {
      clearTimeout(restart);
      const engine = child;
      abandon('Pith is closing');
      if (!engine?.connected) return;
      // The engine closes its library and exits when its channel closes.
      await new Promise((resolve) => engine.once('exit', resolve).disconnect());
    },
  };
}

function stopped(cause: string): Reply {
  return { failure: { code: 'engine-stopped', message: `Pith’s engine stopped (${cause}).` } };
}
