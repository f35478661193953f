<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Copy from '@lucide/svelte/icons/copy';
  import Share from '@lucide/svelte/icons/share';
  import TextQuote from '@lucide/svelte/icons/text-quote';
  import { onDestroy } from 'svelte';
  import { isActive, type DocumentDetail } from '#shared/library';
  import { actionButton, handleActions } from '../app/actions';
  import { count, facts } from '../app/format';
  import { call } from '../bridge';
  import { compare } from '../compare/compare.svelte';
  import Button from '../design/Button.svelte';
  import Empty from '../design/Empty.svelte';
  import Spinner from '../design/Spinner.svelte';
  import { copyBriefing } from '../exporting/exporting';
  import { jobs } from '../jobs/jobs.svelte';
  import { askExport } from '../library/commands';
  import { library } from '../library/library.svelte';
  import { KIND_LABELS, METHOD_INFO } from './methods';
  import ModelWarning from './ModelWarning.svelte';
  import type { Reading } from './reading.svelte';
  import SettingsFields from './SettingsFields.svelte';
  import SummarySentences from './SummarySentences.svelte';

  interface Props {
    document: DocumentDetail;
    reading: Reading;
    moreSettings: boolean;
    /** Called when a sentence is picked. */
    onpick: () => void;
  }

  let { document, reading, moreSettings = $bindable(), onpick }: Props = $props();

  /** What was chosen here last, which is ahead of what the document remembers until the engine has it. */
  let chosen = $state.raw<DocumentDetail['settings']>();
  let jobId = $state(0);

  const job = $derived(jobs.byId.get(jobId));
  const busy = $derived(job !== undefined && isActive(job));
  const failed = $derived(job !== undefined && job.failed > 0);
  const settings = $derived(chosen ?? document.settings);
  const summary = $derived(document.summary);
  const selection = $derived({ ids: [document.id] });
  const about = $derived(
    summary &&
      facts(
        summary.settings.paper && 'Paper mode',
        summary.kind !== undefined &&
          `${summary.settings.kind ? 'Kind' : 'Inferred kind'}: ${KIND_LABELS[summary.kind].toLowerCase()}`,
        summary.settings.focus !== undefined &&
          summary.kind !== undefined &&
          `Focus: ${summary.settings.focus}`,
        summary.settings.method === 'semantic-units' && summary.model && `Model: ${summary.model}`,
      ),
  );

  $effect(() => {
    if (chosen && spell(chosen) === spell(document.settings)) chosen = undefined;
  });

  /** The same for the same settings, in whatever order their keys come. */
  function spell(settings: DocumentDetail['settings']): string {
    const keys = [settings, settings.length, settings.decoding ?? {}].flatMap(Object.keys);
    return JSON.stringify(settings, keys.sort());
  }

  async function summarize(wanted = settings): Promise<void> {
    if (document.trashed) return;
    chosen = wanted;
    const started = await call('summarize', {
      selection,
      settings: wanted,
      collectionId: library.place.collectionId,
    });
    jobId = jobs.inReader = started.id;
    jobs.track(started);
  }

  onDestroy(() => (jobs.inReader = 0));

  handleActions({
    summarize: () => summarize(),
    compare: () => document.trashed || compare.fromLibrary(document.id, settings, library.place.collectionId),
    'copy-summary': () => summary && copyBriefing({ selection }),
    export: () => summary && askExport(selection, 1, document.title),
  });
</script>

<section aria-labelledby="summary-heading" aria-busy={busy}>
  <div class="bar">
    <h3 id="summary-heading">Summary</h3>
    <p class="caption grow truncate" aria-live="polite">
      {#if busy}
        {job?.state === 'queued' ? 'Waiting its turn…' : 'Summarizing…'}
      {:else if summary}
        {facts(count(summary.sentences.length, 'sentence'), count(summary.words, 'word'))}
      {/if}
    </p>
    {#if busy}<Spinner />{/if}
    {#if !document.trashed}<Button
        icon={Columns}
        label="Compare summaries"
        {...actionButton('compare')}
      />{/if}
    <Button icon={Copy} label="Copy summary" disabled={!summary} {...actionButton('copy-summary')} />
    <Button icon={Share} label="Export summary" disabled={!summary} {...actionButton('export')} />
  </div>
  {#if !document.trashed}
    <div class="settings">
      <SettingsFields
        {settings}
        inferred={summary?.settings.kind ? undefined : summary?.kind}
        bind:open={moreSettings}
        onchange={summarize}
      />
      {#if about && !moreSettings}<p class="caption truncate" title={about}>{about}</p>{/if}
      {#if summary}<ModelWarning {summary} />{/if}
      {#if summary && failed}
        <p class="caption">The summary below was made with earlier settings.</p>
      {/if}
      {#if failed}
        {#await call('listJobFailures', { id: jobId }) then [failure]}
          <p class="problem" role="alert">{failure?.message}</p>
        {/await}
      {/if}
    </div>
  {/if}

  {#if summary}
    <div class={['sentences', { busy }]}>
      <SummarySentences sentences={summary.sentences} {reading} {onpick} />
    </div>
  {:else if document.trashed}
    <Empty icon={TextQuote} title="No summary" text="Restore the document to summarize it." />
  {:else if !busy}
    <Empty icon={TextQuote} title="No summary yet" text="{METHOD_INFO[settings.method].hint}.">
      <Button kind="primary" {...actionButton('summarize')}>Summarize</Button>
    </Empty>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }
  .settings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0 var(--space-4) var(--space-2);
    border-bottom: var(--border);
  }
  .bar {
    gap: 0;
  }
  .bar p {
    margin-left: var(--space-2);
  }
  .sentences {
    flex: 1 1 0;
    min-height: 8rem;
    overflow-y: auto;
    transition: opacity var(--quick);
  }
  .busy {
    opacity: 0.55;
  }
</style>
