<!-- @component One contender: its settings, its measures and its summary. -->
<script lang="ts">
  import type { Entry } from '#shared/comparisons';
  import type { Length } from '#shared/summary';
  import { count, facts } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import { cut } from '../../design/spans';
  import Spinner from '../../design/Spinner.svelte';
  import { METHOD_INFO } from '../../reader/methods';
  import type { Reading } from '../../reader/reading.svelte';
  import SummarySentences from '../../reader/SummarySentences.svelte';
  import { compare } from '../compare.svelte';
  import ContenderFields from '../ContenderFields.svelte';
  import type { SharedSpan } from '../wording';
  import { letter, made, type Made } from './entries.svelte';
  import Letter from './Letter.svelte';
  import Measures from './Measures.svelte';
  import Shared from './Shared.svelte';

  interface Props {
    index: number;
    label: string;
    /** Unset while it is being made. */
    entry?: Entry;
    /** Of every column. */
    results: (Made | undefined)[];
    shared: SharedSpan[][];
    length: Length;
    reading: Reading;
    onpick: () => void;
    retry: () => void;
  }

  let { index, label, entry, results, shared, length, reading, onpick, retry }: Props = $props();

  const { contenders: all } = $derived(compare.document);
  const settings = $derived(all[index]);
  const result = $derived(made(entry));
  const sentences = $derived(result?.summary.sentences ?? []);
  const rivals = $derived(results.filter(Boolean).length - 1);
  /** What the label says beyond the method. */
  const details = $derived(label.slice(METHOD_INFO[settings.method].label.length).replace(/^[ ·]+/, ''));
</script>

<!-- White space in this markup would become part of the text. -->
<!-- prettier-ignore -->
{#snippet wording(at: number)}{#each cut({ start: 0, end: sentences[at].text.length }, shared[at]) as { start, end, inside } (start)}{#if inside === undefined}{sentences[at].text.slice(start, end)}{:else}<Shared all={shared[at][inside].others.length === rivals} title="Also in {shared[at][inside].others.map(letter).join(', ')}">{sentences[at].text.slice(start, end)}</Shared>{/if}{/each}{/snippet}

<section aria-label="Summary {letter(index)}" aria-busy={!entry}>
  <header>
    <div class="letter"><Letter {index} /></div>
    <ContenderFields
      {all}
      {index}
      {length}
      fewest={2}
      inferred={settings.kind ? undefined : result?.summary.kind}
      onchange={(contenders) => compare.change('document', { contenders })}
    />
  </header>
  <div class="about">
    {#if result}
      <Measures {result} {results} />
      <p class="caption">{facts(count(result.summary.words, 'word'), details)}</p>
      {#if result.trainedOn}<p class="caption warning">The model was trained on this document.</p>{/if}
    {:else if entry && 'failure' in entry}
      <p class="problem" role="alert">{entry.failure.message}</p>
      <div><Button onclick={retry}>Try again</Button></div>
    {:else}
      <p class="row caption"><Spinner />Summarizing…</p>
    {/if}
  </div>
  {#if result}
    <SummarySentences label="Sentences of summary {letter(index)}" {sentences} {reading} {onpick} {wording} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
  }
  section:not(:last-child) {
    border-right: var(--border);
  }
  header {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-2) var(--space-2) var(--space-4);
  }
  .letter {
    display: flex;
    align-items: center;
    height: var(--control);
  }
  .about {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: 0 var(--space-4) var(--space-2);
    border-bottom: var(--border);
    overflow-wrap: anywhere;
  }
  .warning {
    color: var(--danger);
  }
</style>
