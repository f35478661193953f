import type { jobCalls } from '#shared/calls/jobs';
import { namedModel } from '../../jobs/catalogue';
import * as queue from '../../jobs/queue';
import { selectIds } from '../../library/find';
import type { Context, Handlers } from './context';

export const jobHandlers = ({
  library,
  runner,
  emit,
  change,
  startJob,
}: Context): Handlers<typeof jobCalls> => ({
  async summarize({ selection, settings, collectionId }) {
    if (settings) await namedModel(library, settings);
    return startJob(() => ({
      kind: 'summarize',
      targets: selectIds(library, selection),
      collectionId,
      options: { settings },
    }));
  },
  listJobs: () => queue.listJobs(library),
  listJobFailures: ({ id }) => queue.listJobFailures(library, id),
  retryJob({ id, ...options }) {
    const job = startJob(() => queue.takeFailures(library, id, options));
    // An old job with no failures left may have been dropped.
    const first = queue.listJobs(library).find((other) => other.id === id);
    if (first) emit({ type: 'job', job: first });
    return job;
  },
  cancelJob({ id }) {
    change(() => queue.cancelJob(library, id));
    emit({ type: 'job', job: queue.getJob(library, id) });
    runner.refresh();
  },
  clearFinishedJobs: () => queue.clearFinishedJobs(library),
});
