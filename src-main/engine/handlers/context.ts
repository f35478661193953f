import type { Call, EngineEvent, Request, Results } from '#shared/contract';
import type { Job } from '#shared/library';
import type { Base } from '../../jobs/base';
import type { Errands } from '../../jobs/errands/errands';
import { getJob, type NewJob } from '../../jobs/queue';
import type { Runner } from '../../jobs/runner';
import type { Trainer } from '../../jobs/runs/trainer';
import { requireCollection } from '../../library/collections';

/** A handler whose result is null returns nothing. */
type Returned<C extends Call> = Results[C] extends null ? void : Results[C];

/** What each call of a group does, as in `Handlers<typeof jobCalls>`. Requests arrive validated. */
export type Handlers<Group> = {
  [C in keyof Group & Call]: (request: Request<C>) => Returned<C> | Promise<Returned<C>>;
};

export type List = Extract<EngineEvent, { type: 'changed' }>['list'];

export interface Parts extends Base {
  runner: Runner;
  trainer: Trainer;
  errands: Errands;
}

export interface Context extends Parts {
  /** Runs `work` all or nothing, and tells the views that the library has changed. */
  change<T>(work: () => T): T;
  /** The same, for a change to one of the other lists. */
  changeList<T>(list: List, work: () => T): T;
  /** Queues the job in the transaction that `describe` runs in, and starts it. */
  startJob(describe: () => NewJob): Job;
}

export function createContext(parts: Parts): Context {
  const { library, runner, emit } = parts;
  function write<T>(work: () => T, event: EngineEvent): T {
    const result = library.write(work);
    emit(event);
    return result;
  }
  return {
    ...parts,
    change: (work) => write(work, { type: 'library' }),
    changeList: (list, work) => write(work, { type: 'changed', list }),
    startJob(describe) {
      const job = library.write(() => {
        const described = describe();
        if (described.collectionId) requireCollection(library, described.collectionId);
        return getJob(library, runner.add(described));
      });
      emit({ type: 'job', job });
      runner.refresh();
      return getJob(library, job.id);
    },
  };
}
