<!-- @component For each summary, the whole source as a strip, with the passages that it draws from. -->
<script lang="ts">
  import type { Summary } from '#shared/summary';
  import { count } from '../../app/format';
  import { arrowKeys } from '../../design/keys';
  import type { Reading } from '../../reader/reading.svelte';
  import { percent } from '../figures';
  import { letter } from './entries.svelte';
  import Letter from './Letter.svelte';
  import Shared from '../Shared.svelte';

  interface Props {
    labels: string[];
    /** Unset for one that is not made. */
    summaries: (Summary | undefined)[];
    reading: Reading;
    onpick: (column: number) => void;
  }

  let { labels, summaries, reading, onpick }: Props = $props();

  const share = (offset: number): number => offset / reading.body.length;
</script>

<section aria-labelledby="strips-heading">
  <header class="row">
    <h3 id="strips-heading" class="eyebrow grow">Where in the source</h3>
    <p class="row caption legend">
      Wording: <Shared all>{labels.length > 2 ? 'in all' : 'in both'}</Shared>
      {#if labels.length > 2}<Shared>in some</Shared>{/if}
      <span>only in one</span>
    </p>
  </header>
  {#each labels as label, column (column)}
    <div class="row" title={label}>
      <Letter index={column} />
      <div
        class="strip grow"
        role="group"
        aria-label="Passages of summary {letter(column)}"
        {@attach arrowKeys}
      >
        {#each summaries[column]?.sentences ?? [] as sentence, index (index)}
          <button
            data-item
            tabindex={index === 0 ? 0 : -1}
            title={sentence.text}
            aria-label="Sentence {index + 1}, {percent(share(sentence.start))} into the source"
            aria-current={sentence.start === reading.sentenceStart}
            style:left="{100 * share(sentence.start)}%"
            style:width="{100 * share(sentence.end - sentence.start)}%"
            onclick={() => {
              onpick(column);
              reading.pickSentence(sentence);
            }}
          ></button>
        {/each}
      </div>
      <p class="caption words">{summaries[column] ? count(summaries[column].words, 'word') : ''}</p>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 2px;
    padding: var(--space-2) var(--space-4);
    border-bottom: var(--border);
  }
  header {
    margin-bottom: 2px;
  }
  .legend > :global(*) {
    color: var(--text);
  }
  .words {
    width: 4.5rem;
    text-align: end;
    white-space: nowrap;
  }
  .strip {
    position: relative;
    height: 0.875rem;
    border-radius: 3px;
    background: var(--hover);
  }
  button {
    position: absolute;
    min-width: 5px;
    height: 100%;
    border-radius: 2px;
    outline-offset: 1px;
    background: var(--passage-edge);
    box-shadow: 1px 0 var(--panel);
  }
  button:hover,
  [aria-current='true'] {
    z-index: 1;
    box-shadow: 0 0 0 2px var(--text);
  }
</style>
