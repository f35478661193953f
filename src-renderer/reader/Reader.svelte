<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { untrack } from 'svelte';
  import type { DocumentDetail } from '#shared/library';
  import { handleActions } from '../app/actions';
  import { library } from '../library/library.svelte';
  import DocumentHeader from './DocumentHeader.svelte';
  import KeyPhrases from './KeyPhrases.svelte';
  import { Reading } from './reading.svelte';
  import Source from './Source.svelte';
  import SourceTools from './SourceTools.svelte';
  import SummaryPanel from './SummaryPanel.svelte';

  interface Props {
    document: DocumentDetail;
    /** Another document has been selected, and is on its way. */
    stale: boolean;
    tab: 'source' | 'graph';
    moreSettings: boolean;
  }

  let { document, stale, tab = $bindable(), moreSettings = $bindable() }: Props = $props();

  const reading = new Reading(
    () => document,
    () => library.listing.scope.query ?? '',
  );
  const shownTab = $derived(reading.graph ? tab : 'source');

  // A search opens the document at its first match.
  $effect(() => {
    if (!reading.query) return;
    untrack(() => {
      reading.pickPhrase(-1);
      reading.step(1);
    });
  });

  function step(by: 1 | -1): void {
    if (shownTab === 'source') reading.step(by);
    tab = 'source';
  }

  handleActions({
    'next-mention': () => step(1),
    'previous-mention': () => step(-1),
    'toggle-graph': () => (tab = shownTab === 'source' && reading.graph ? 'graph' : 'source'),
  });
</script>

<article aria-labelledby="document-title" aria-busy={stale}>
  <DocumentHeader {document} {reading} />

  <div class="summary">
    <SummaryPanel {document} {reading} bind:moreSettings onpick={() => (tab = 'source')} />
    {#if reading.graph}<KeyPhrases graph={reading.graph} {reading} />{/if}
  </div>

  <Tabs.Root bind:value={() => shownTab, (value) => (tab = value as Props['tab'])}>
    <div class="bar">
      <Tabs.List aria-label="Beside the summary">
        <Tabs.Trigger value="source">Source</Tabs.Trigger>
        {#if reading.graph}<Tabs.Trigger value="graph">Phrase graph</Tabs.Trigger>{/if}
      </Tabs.List>
      {#if shownTab === 'source'}<SourceTools {reading} />{/if}
    </div>
    <Tabs.Content value="source" tabindex={-1}>
      <Source {reading} credit={document.credit} shown={shownTab === 'source'} />
    </Tabs.Content>
    {#if reading.graph}
      <Tabs.Content value="graph" tabindex={-1}>
        {#if shownTab === 'graph'}
          {#await import('../graph/PhraseGraph.svelte') then { default: PhraseGraph }}
            <PhraseGraph
              graph={reading.graph}
              picked={reading.phraseIndex}
              onpick={(index) => reading.pickPhrase(index)}
            />
          {/await}
        {/if}
      </Tabs.Content>
    {/if}
  </Tabs.Root>
</article>

<style>
  article {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 48fr) minmax(0, 52fr);
    min-height: 0;
  }
  .summary {
    display: flex;
    flex-direction: column;
    border-right: var(--border);
    background: var(--panel);
  }
  .bar {
    justify-content: space-between;
    border-bottom: var(--border);
  }
  article :global([data-tabs-root]) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  article :global([data-tabs-content]) {
    position: relative;
    outline: none;
  }
  article :global([role='tablist']) {
    display: flex;
    flex: none;
    align-self: stretch;
    gap: var(--space-4);
  }
  article :global([role='tab']) {
    margin-bottom: -1px;
    border-block: 2px solid transparent;
    color: var(--text-soft);
    font-weight: 600;
  }
  article :global([role='tab']:is(:hover, [aria-selected='true'])) {
    color: var(--text);
  }
  article :global([role='tab'][aria-selected='true']) {
    border-bottom-color: var(--accent);
  }
</style>
