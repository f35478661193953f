<script lang="ts" module>
  /** Stays as it is from one document to the next. A low window gives the room to the summary. */
  let open = $state(innerHeight >= 680);
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { PhraseGraph } from '#shared/summary';
  import { count, languageName, number } from '../app/format';
  import Button from '../design/Button.svelte';
  import { arrowKeys } from '../design/keys';
  import type { Reading } from './reading.svelte';

  let { graph, reading }: { graph: PhraseGraph; reading: Reading } = $props();
</script>

<section aria-labelledby="phrases-heading">
  <header class="row">
    <h3 id="phrases-heading">Key phrases</h3>
    <div class="grow">
      {#if graph.origin === 'neutral'}
        <span class="chip" title="Found from word statistics, as there is no parser for this language">
          Approximate
        </span>
      {/if}
    </div>
    <Button
      icon={open ? ChevronDown : ChevronUp}
      label="Show key phrases"
      aria-expanded={open}
      onclick={() => (open = !open)}
    />
  </header>
  {#if open && graph.origin === 'neutral'}
    <p class="caption">
      Language-neutral, as there is no parser for
      {languageName(reading.language) || 'this language'}.
    </p>
  {/if}
  <ul hidden={!open} {@attach arrowKeys}>
    {#each graph.phrases as { text, mentions }, index (index)}
      <li>
        <button
          class="row"
          data-item
          title="{text}: {count(mentions.length, 'mention')}"
          tabindex={index === Math.max(0, reading.phraseIndex) ? 0 : -1}
          aria-pressed={index === reading.phraseIndex}
          onclick={() => reading.pickPhrase(index)}
        >
          <bdi class="truncate" lang={reading.language}>{text}</bdi>
          <small>{number(mentions.length)}</small>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    flex: none;
    border-top: var(--border);
  }
  header {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
  header :global(button.quiet:not(:hover)) {
    background: none;
  }
  p {
    padding: 0 var(--space-4) var(--space-2);
  }
  ul:not([hidden]) {
    display: flex;
    max-height: clamp(4.25rem, 13vh, 11rem);
    flex-wrap: wrap;
    gap: 0.375rem;
    padding: 2px var(--space-4) var(--space-3);
    overflow-y: auto;
  }
  li,
  button {
    max-width: 100%;
  }
  button {
    gap: 0.375rem;
    height: 1.5rem;
    padding: 0 0.625rem;
    border: var(--border);
    border-radius: 1rem;
    outline-offset: 0;
    background: var(--raised);
    font-size: var(--size-small);
  }
  small {
    color: var(--text-soft);
    font-size: 0.6875rem;
  }
  button:hover {
    border-color: var(--accent);
  }
  [aria-pressed='true'],
  [aria-pressed='true'] small {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
