import type { Call, EngineEvent, Request, Results } from '#shared/contract';
import type { Job } from '#shared/library';
import { getJob, type NewJob } from '../../jobs/queue';
import type { Runner } from '../../jobs/runner';
import { requireCollection } from '../../library/collections';
import type { Library } from '../../library/connection';

/** A handler whose result is null returns nothing. */
type Returned<C extends Call> = Results[C] extends null ? void : Results[C];

/** What each call of a group does, as in `Handlers<typeof jobCalls>`. Requests arrive validated. */
export type Handlers<Group> = {
  [C in keyof Group & Call]: (request: Request<C>) => Returned<C> | Promise<Returned<C>>;
};

export interface Context {
  library: Library;
  runner: Runner;
  emit(event: EngineEvent): void;
  /** Runs `work` all or nothing, and tells the views that the library has changed. */
  change<T>(work: () => T): T;
  /** Queues the job in the transaction that `describe` runs in, and starts it. */
  startJob(describe: () => NewJob): Job;
}

export function createContext(library: Library, runner: Runner, emit: Context['emit']): Context {
  return {
    library,
    runner,
    emit,
    change(work) {
      const result = library.write(work);
      emit({ type: 'library' });
      return result;
    },
    startJob(describe) {
      const job = library.write(() => {
        const described = describe();
        if (described.collectionId) requireCollection(library, described.collectionId);
        return runner.add(described);
      });
      emit({ type: 'job', job });
      runner.refresh();
      return getJob(library, job.id);
    },
  };
}
