<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Snippet } from 'svelte';
  import { pageAt } from '#shared/outline';
  import type { SummarySentence } from '#shared/summary';
  import { arrowKeys } from '../design/keys';
  import Marked from '../design/Marked.svelte';
  import { unsupportedWords } from './passages';
  import type { Reading } from './reading.svelte';

  interface Props {
    sentences: SummarySentence[];
    reading: Reading;
    /** Called when a sentence is picked, whose passage must then be in sight. */
    onpick: () => void;
    label?: string;
    /** Draws the wording of a sentence, given its index, in place of the usual marks. */
    wording?: Snippet<[number]>;
  }

  let { sentences, reading, onpick, label = 'Summary sentences', wording }: Props = $props();

  const tabStop = $derived(
    Math.max(
      0,
      sentences.findIndex(({ start }) => start === reading.sentenceStart),
    ),
  );

  function pick(sentence: SummarySentence): void {
    onpick();
    reading.pickSentence(sentence);
  }
</script>

<ol class={{ checked: !wording }} aria-label={label} {@attach arrowKeys}>
  {#each sentences as sentence, index (index)}
    {const { text, start, end, generated } = $derived(sentence)}
    {const page = $derived(pageAt(reading.outline, start))}
    {const tabindex = $derived(index === tabStop ? 0 : -1)}
    <li class={{ current: start === reading.sentenceStart }} dir="auto">
      <button
        class="sentence"
        data-item
        {tabindex}
        aria-current={start === reading.sentenceStart}
        onclick={() => pick(sentence)}
      >
        <span lang={reading.language}>
          {#if wording}{@render wording(index)}{:else}
            <Marked
              {text}
              spans={generated ? unsupportedWords(text, reading.body.slice(start, end)) : []}
            />{/if}
        </span>
      </button>
      {#if page || generated}
        <div class="row notes">
          {#if page && reading.hasOriginal}
            <button
              class="chip"
              {tabindex}
              title="Open the original at this page"
              onclick={() => reading.openOriginal(page)}
            >
              Page {page}
            </button>
          {:else if page}
            <span class="chip">Page {page}</span>
          {/if}
          {#if generated}
            <span
              class="chip"
              title="A model reworded this sentence.{wording
                ? ''
                : ' Underlined words are not in its passage.'}"
            >
              <Sparkles />Generated wording
            </span>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: var(--space-2);
    counter-reset: sentence;
  }
  li {
    border-radius: var(--radius);
    counter-increment: sentence;
    transition: background var(--quick);
  }
  li:hover {
    background: var(--hover);
  }
  .checked .current {
    background: var(--passage);
  }
  /* Other marks need a plain ground. */
  ol:not(.checked) .current {
    box-shadow: inset 0 0 0 1.5px var(--passage-edge);
  }
  .sentence {
    display: grid;
    grid-template-columns: minmax(1.25rem, auto) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2);
    border-radius: var(--radius);
    font: 0.9375rem / 1.5 var(--font-reading);
    overflow-wrap: anywhere;
  }
  .sentence::before {
    border-radius: 4px;
    background: var(--passage-current);
    content: counter(sentence);
    font: 600 0.6875rem / 1.25rem var(--font-ui);
    text-align: center;
    translate: 0 -1px;
  }
  .checked :global(mark) {
    background: none;
    color: inherit;
    text-decoration: underline wavy var(--danger);
  }
  .notes {
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-1));
    padding-bottom: var(--space-2);
    padding-inline-start: 2.25rem;
  }
  .current .chip {
    color: var(--text);
  }
</style>
