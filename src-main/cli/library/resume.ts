import { isActive } from '#shared/library';
import { counted, note, printJson } from '../output';
import { withLibrary, type LibraryFlags, type Session } from './session';

export function resume(flags: LibraryFlags): Promise<void> {
  async function work({ call, finish, until }: Session): Promise<void> {
    const jobs = (await call('listJobs', {})).filter(isActive).reverse();
    for (const job of jobs) {
      const ended = await finish(job);
      if (flags.json) await printJson(ended);
    }
    await until(
      async () =>
        !(await call('listLanguages', {})).reindexing &&
        (await call('listComparisons', {})).every(({ state }) => state === 'done'),
    );
    note(`Finished ${counted(jobs.length, 'job')}`);
  }
  return withLibrary(flags, work, { resume: true, train: false });
}
