<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import type { DocumentDetail } from '#shared/library';
  import type { Length } from '#shared/summary';
  import { handleActions } from '../../app/actions';
  import { models } from '../../app/live-list.svelte';
  import { exportFile } from '../../exporting/exporting';
  import { library } from '../../library/library.svelte';
  import { Reading } from '../../reader/reading.svelte';
  import { compare, USUAL_LENGTH } from '../compare.svelte';
  import { toContenders } from '../contenders';
  import { alignWording, wordsOf } from '../wording';
  import Column from './Column.svelte';
  import DocumentHeading from './DocumentHeading.svelte';
  import Drawer from './Drawer.svelte';
  import { Entries, made } from './entries.svelte';
  import Strips from './Strips.svelte';

  let { document, reload }: { document: DocumentDetail; reload: () => Promise<void> } = $props();
  /** The column whose passages the source shows. */
  let picked = $state(0);
  let drawerOpen = $state(innerHeight >= 940);

  const { id: documentId, reference } = $derived(document);
  const referenceWords = $derived(wordsOf(reference ?? '').length);
  const length: Length = $derived(
    compare.document.length ?? (referenceWords > 0 ? { unit: 'words', value: referenceWords } : USUAL_LENGTH),
  );
  const collectionId = $derived(
    library.collections.find(({ id }) => id === compare.document.collectionId)?.id,
  );
  const contenders = $derived(toContenders(compare.document.contenders, models.items));
  const context = $derived(
    [reference, ...models.items.map((model) => model.fingerprint + model.isDefault)].join(),
  );
  const questions = $derived(
    contenders.map((contender) => ({ documentId, collectionId, length, contender, context })),
  );

  const entries = new Entries();
  const results = $derived(questions.map((question) => made(entries.get(question))));
  const summaries = $derived(results.map((result) => result?.summary));
  const shared = $derived(alignWording(summaries.map((summary) => summary?.sentences ?? [])));
  const current = $derived(Math.min(picked, contenders.length - 1));

  const shown = $derived({ ...document, summary: summaries[current] ?? null });
  const reading = $derived.by(() => {
    void documentId;
    return new Reading(() => shown);
  });

  $effect(() => {
    const wanted = models.loaded ? questions : [];
    untrack(() => entries.want(wanted));
  });
  onDestroy(() => entries.want([]));

  async function pick(column: number): Promise<void> {
    picked = column;
    drawerOpen = true;
    // The drawer may now cover what was picked.
    await tick();
    window.document.activeElement?.scrollIntoView({ block: 'nearest' });
  }

  handleActions({
    export: () =>
      exportFile({ kind: 'entries', documentId, collectionId, length, contenders }, document.title),
    'open-original': () => reading.hasOriginal && reading.openOriginal(),
  });
</script>

<DocumentHeading {document} {length} {referenceWords} />
<div class="scroller">
  <Strips labels={contenders.map(({ label }) => label)} {summaries} {reading} onpick={pick} />
  <div class="columns" style:--columns={contenders.length}>
    {#each questions as question, index (index)}
      <Column
        {index}
        label={question.contender.label}
        entry={entries.get(question)}
        {results}
        shared={shared[index]}
        {length}
        {reading}
        onpick={() => pick(index)}
        retry={() => entries.retry(question)}
      />
    {/each}
  </div>
</div>
{#key documentId}
  <Drawer {document} {reading} column={current} {referenceWords} {reload} bind:open={drawerOpen} />
{/key}

<style>
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    background: var(--panel);
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: auto auto 1fr / repeat(var(--columns), minmax(12.5rem, 1fr));
  }
</style>
