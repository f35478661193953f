import type { EngineEvent } from '#shared/contract';
import type { ReadOptions } from '#shared/formats';
import type { Job } from '#shared/library';
import { SvelteMap } from 'svelte/reactivity';
import { perform } from '../app/actions';
import { count, facts, number } from '../app/format';
import { notices } from '../app/notices.svelte';
import { bridge, call } from '../bridge';

const VERBS: Record<Job['kind'], string> = { import: 'Import', summarize: 'Summarize' };

export const jobTitle = ({ kind, label }: Job): string => `${VERBS[kind]} ${label}`;

export function outcome({ kind, succeeded, duplicates, failed }: Job): string {
  return facts(
    (succeeded > 0 || duplicates + failed === 0) &&
      `${count(succeeded, 'document')} ${kind === 'import' ? 'added' : 'summarized'}`,
    duplicates > 0 && `${number(duplicates)} already in the library`,
    failed > 0 && count(failed, 'failure'),
  );
}

/** The engine's queue, as its events report it. */
class Jobs {
  readonly byId = new SvelteMap<number, Job>();
  readonly all = $derived([...this.byId.values()].sort((a, b) => b.id - a.id));
  /** Files on their way to the engine, which become a job when they have arrived. */
  readonly uploads = new SvelteMap<symbol, { sent: number; total: number }>();
  /** The job whose failure the reader shows in place of a notice. */
  inReader = 0;

  onEvent(event: EngineEvent): void {
    if (event.type === 'ready') void this.#reload();
    if (event.type === 'job') this.#update(event.job);
    if (event.type === 'stalled') notices.warn(`Jobs are waiting. ${event.failure.message}`);
  }

  /** Takes the job that a call returned, unless an event has overtaken the reply. */
  track(job: Job): void {
    if (!this.byId.has(job.id)) this.#update(job);
  }

  /** The failures move to a new job, so the old one has changed too. */
  async retry(id: number, options: ReadOptions = {}): Promise<void> {
    await call('retryJob', { id, ...options });
    await this.#reload();
  }

  async clearFinished(): Promise<void> {
    await call('clearFinishedJobs', {});
    await this.#reload();
  }

  #update(job: Job): void {
    const before = this.byId.get(job.id);
    this.byId.set(job.id, job);
    if (job.state !== 'done' || before?.state === 'done') return;
    // One document's summary shows in the reader.
    if (job.kind === 'summarize' && job.total === 1 && (job.failed === 0 || job.id === this.inReader)) return;
    if (job.failed > 0)
      notices.warn(`${jobTitle(job)}: ${outcome(job)}`, { label: 'Show why', run: () => perform('jobs') });
    else notices.tell(outcome(job));
  }

  async #reload(): Promise<void> {
    const reply = await bridge.call('listJobs', {});
    // The library view says so when the engine cannot answer.
    if ('failure' in reply) return;
    this.byId.clear();
    for (const job of reply.result) this.byId.set(job.id, job);
  }
}

export const jobs = new Jobs();
