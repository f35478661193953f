/** A worker process: it takes one task at a time from the engine that forked it. */
import { toFailure } from '#shared/errors';
import { exitWithParent, sendToParent } from '../child';
import type { Item, Report, Task } from './messages';

const KINDS: Record<Task['kind'], () => Promise<(task: Task, item: Item) => AsyncIterable<Report>>> = {
  import: async () => (await import('./import-item')).importItem,
  summarize: async () => (await import('./summarize-item')).summarizeItem,
};

exitWithParent();

process.on('message', async (task: Task) => {
  for (const item of task.items) {
    try {
      const run = await KINDS[task.kind]();
      for await (const report of run(task, item)) await sendToParent(report);
    } catch (error) {
      const name = typeof item.target === 'string' ? item.target : `Document ${item.target}`;
      await sendToParent({ itemId: item.id, failures: [{ name, ...toFailure(error) }] } satisfies Report);
    }
  }
});
