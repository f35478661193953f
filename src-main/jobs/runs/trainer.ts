/** Trains the library's runs, one at a time, in a worker. The table of runs says what is wanted. */
import { startChild, type Child } from '../../child';
import { toLibraryFailure } from '../../library/database';
import { hasLeft } from '../../library/presence';
import { findNext, findRun, findTraining } from '../../library/runs';
import { OPEN_LIMITS } from '../../limits';
import { packagePath } from '../../paths';
import type { Base } from '../base';
import { dropOldCheckpoints, endRun, storeProgress, takeNext, tidyRun } from './ledger';
import type { Command, Ending, Notice, Progress } from './messages';

const STORE_EVERY_MS = 250;
const RETRY_AFTER_MS = 10_000;
/** How long closing waits for the step in hand to be saved. */
const CLOSING_SECONDS = 10;

export interface Trainer {
  /** Catches up with the table: halts, takes over from an engine that has ended, and starts what is next. */
  refresh(): void;
  isBusy(): boolean;
  has(runId: number): boolean;
  /** The run in hand goes back to the front of the queue. */
  close(): Promise<void>;
}

interface Shift {
  id: number;
  child: Child<Command>;
  unstored: Progress[];
  /** Whether halting it would save any steps. */
  canSave: boolean;
  timer?: NodeJS.Timeout;
  ending?: Promise<void>;
  onEnded?(): void;
}

export function createTrainer(
  { library, presence, gate, emit }: Base,
  { trains }: { trains: boolean },
): Trainer {
  let shift: Shift | undefined;
  let pausedUntil = trains ? 0 : Infinity;

  /** If the library cannot be written, the worker is dropped, and its run is taken up from its checkpoint later. */
  function guard(work: () => void): void {
    gate.pass(() => {
      try {
        work();
      } catch (error) {
        if (shift) finish(Object.assign(shift, { unstored: [] }), {});
        pausedUntil = Math.max(pausedUntil, Date.now() + RETRY_AFTER_MS);
        emit({ type: 'stalled', failure: toLibraryFailure(library, error) });
      }
    });
  }

  function tell(id: number): void {
    const run = findRun(library, id);
    if (run) emit({ type: 'run', run });
  }

  function store(own: Shift): void {
    clearTimeout(own.timer);
    own.timer = undefined;
    const reports = own.unstored.splice(0);
    if (reports.length === 0) return;
    library.write(() => findRun(library, own.id) && storeProgress(library, own.id, reports));
    const run = findRun(library, own.id);
    if (run) dropOldCheckpoints(library, run);
    tell(own.id);
  }

  function end(id: number, ending: Ending): void {
    library.write(() => findTraining(library)?.id === id && endRun(library, id, ending));
    library.write(() => findTraining(library)?.id !== id && tidyRun(library, id));
    if (ending.model) emit({ type: 'changed', list: 'models' });
    tell(id);
  }

  function finish(own: Shift, ending: Ending): void {
    own.ending ??= own.child.kill().then(() => {
      guard(() => {
        shift = undefined;
        store(own);
        end(own.id, ending);
        catchUp();
      });
      own.onEnded?.();
    });
  }

  function start(id: number): void {
    tidyRun(library, id);
    const child = startChild<Command, Notice>(packagePath('out/node/run-worker.js'), {
      onMessage(notice) {
        if ('ending' in notice) return finish(own, notice.ending);
        if ('plan' in notice) own.canSave = notice.plan.size !== undefined;
        own.unstored.push(notice);
        own.timer ??= setTimeout(() => guard(() => store(own)), STORE_EVERY_MS);
      },
      // A worker that was given a time to halt in, and passed it, has not failed.
      onEnd: (failure) => finish(own, failure.code === 'timed-out' ? {} : { failure }),
    });
    const own: Shift = (shift = { id, child, unstored: [], canSave: false });
    child.send({ directory: library.directory, id }, OPEN_LIMITS);
    tell(id);
  }

  function halt(own: Shift, seconds = Infinity): void {
    if (!own.canSave) finish(own, {});
    else if (!own.ending) own.child.send('halt', { ...OPEN_LIMITS, seconds });
  }

  function catchUp(): void {
    if (Date.now() < pausedUntil) return;
    if (shift) {
      const state = findRun(library, shift.id)?.state;
      if (state === undefined) finish(shift, {});
      else if (state !== 'running') halt(shift);
      return;
    }
    const left = findTraining(library);
    if (left && (left.owner === presence.name() || hasLeft(library, left.owner))) end(left.id, {});
    if (findNext(library) === undefined) return;
    const owner = presence.name();
    const run = library.write(() => takeNext(library, owner));
    if (run) start(run.id);
  }

  return {
    refresh: () => guard(catchUp),
    isBusy: () => shift !== undefined,
    has: (id) => shift?.id === id,
    async close() {
      pausedUntil = Infinity;
      const own = shift;
      if (!own) return;
      await new Promise<void>((resolve) => {
        own.onEnded = resolve;
        halt(own, CLOSING_SECONDS);
        void own.ending?.then(resolve);
      });
    },
  };
}
