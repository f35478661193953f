import { z } from 'zod';
import type { Job, JobFailure } from '../library';
import { settingsSchema } from '../settings-schema';
import { id, nothing, returns } from './call';
import { selection } from './documents';
import { readOptions } from './imports';

export const jobCalls = {
  /**
   * Documents remember `settings`; without them, each is summarized with its own.
   * IDF comes from the collection, if one is given, else from the library.
   */
  summarize: returns<Job>().for(
    z.object({ selection, settings: settingsSchema.optional(), collectionId: id.optional() }),
  ),
  /** Newest first. */
  listJobs: returns<Job[]>().for(nothing),
  listJobFailures: returns<JobFailure[]>().for(z.object({ id })),
  /**
   * Moves the failures of a job that has ended to a new job, which tries them again.
   * For an import, read options given here replace the first job's.
   */
  retryJob: returns<Job>().for(readOptions.extend({ id })),
  /** What is finished stays. */
  cancelJob: returns().for(z.object({ id })),
  clearFinishedJobs: returns().for(nothing),
};
