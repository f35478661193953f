/** The engine as a child of the desktop shell. Its one argument is the library's folder. */
import type { CallMessage, EngineMessage } from '#shared/contract';
import { toFailure } from '#shared/errors';
import { sendToParent } from '../child';
import type { OpenEngine } from './engine';

const send = (message: EngineMessage): void => void sendToParent(message);

/** Even if SQLite cannot be loaded the process stays, so that the window can say why. */
async function open(): Promise<OpenEngine> {
  try {
    return (await import('./engine')).openEngineOrExplain(process.argv[2]);
  } catch (error) {
    const failure = toFailure(error);
    return { call: async () => ({ failure }), subscribe: () => () => {}, close: async () => {} };
  }
}

const opening = open().then((engine) => {
  send({ event: { type: 'ready' } });
  engine.subscribe((event) => send({ event }));
  return engine;
});

async function stop(): Promise<void> {
  await (await opening).close();
  process.exit();
}

process.on('message', async ({ id, name, request }: CallMessage) => {
  send({ id, reply: await (await opening).call(name, request as never) });
});
process.on('disconnect', stop).on('SIGTERM', stop).on('SIGINT', stop);
if (!process.connected) void stop();
