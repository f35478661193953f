/** A worker process: it takes one task at a time from the engine that forked it. */
import { toFailure } from '#shared/errors';
import { sendToParent, workForParent } from '../child';
import type { Library } from '../library/connection';
import { readLibrary } from '../library/database';
import { useLanguagesOf } from '../library/languages';
import { KINDS, type Kinds } from './kinds';
import type { Report, Task } from './messages';

/** A worker serves one engine, and so one library. */
let library: Library | undefined;

const report = (message: Report): Promise<void> => sendToParent(message);

workForParent<Task>(async (task) => {
  const kind = (KINDS as Kinds)[task.kind];
  for (const item of task.items) {
    try {
      library ??= readLibrary(task.directory);
      if (item === task.items[0]) useLanguagesOf(library);
      for await (const outcome of kind.run(item, task, library))
        await report({ ...outcome, itemId: item.id });
    } catch (error) {
      await report({ itemId: item.id, failures: [toFailure(error)] });
    }
  }
});
