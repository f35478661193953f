<!-- @component One contender: its settings, its measures and its summary. -->
<script lang="ts">
  import type { Entry } from '#shared/comparisons';
  import type { Length } from '#shared/summary';
  import Button from '../../design/Button.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import { METHOD_INFO } from '../../reader/methods';
  import ModelWarning from '../../reader/ModelWarning.svelte';
  import type { Reading } from '../../reader/reading.svelte';
  import SummarySentences from '../../reader/SummarySentences.svelte';
  import AlignedText from '../AlignedText.svelte';
  import { compare } from '../compare.svelte';
  import ContenderFields from '../ContenderFields.svelte';
  import type { SharedSpan } from '../wording';
  import { letter, made, type Made } from './entries.svelte';
  import Letter from './Letter.svelte';
  import Measures from './Measures.svelte';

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

  const mark = (others: number[]): { all: boolean; title: string } => ({
    all: others.length === rivals,
    title: `Also in ${others.map(letter).join(', ')}`,
  });
</script>

{#snippet wording(at: number)}<AlignedText text={sentences[at].text} spans={shared[at]} {mark} />{/snippet}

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
      {#if details}<p class="caption"><bdi>{details}</bdi></p>{/if}
      <ModelWarning summary={result.summary} />
      {#if result.trainedOn}<p class="caption wrong">The model was trained on this document.</p>{/if}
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
    position: relative;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    container-type: inline-size;
  }
  .letter {
    position: absolute;
    display: flex;
    align-items: center;
    height: var(--control);
  }
  header :global(.sharedLength) {
    padding-left: 1.625rem;
  }
  /* The method's name gets a line of its own. */
  @container (max-width: 15.5rem) {
    header :global(.sharedLength) {
      flex-wrap: wrap-reverse;
      justify-content: end;
      gap: 0;
      padding-left: 0;
    }
    header :global(.sharedLength > select) {
      flex-basis: 100%;
    }
    header :global(.sharedLength > div) {
      flex: none;
    }
  }
  .about {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: 0 var(--space-4) var(--space-2);
    border-bottom: var(--border);
    overflow-wrap: anywhere;
  }
</style>
