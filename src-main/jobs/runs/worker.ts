/** A worker process that trains one run, from its latest checkpoint. */
import { toFailure } from '#shared/errors';
import { sendToParent, workForParent } from '../../child';
import { readLibrary } from '../../library/database';
import { yieldToOthers } from '../../training/process';
import type { Command, Notice } from './messages';

const halting = new AbortController();
const send = (notice: Notice): Promise<void> => sendToParent(notice);

yieldToOthers();
// A system that shuts down sends this to every process, and the run has not failed.
process.on('SIGTERM', () => halting.abort());
workForParent<Command>(async (command) => {
  if (command === 'halt') return halting.abort();
  try {
    const { trainRun } = await import('./train');
    const model = await trainRun(readLibrary(command.directory), command.id, { send, halt: halting.signal });
    await send({ ending: { model } });
  } catch (error) {
    await send({ ending: { failure: toFailure(error) } });
  }
});
