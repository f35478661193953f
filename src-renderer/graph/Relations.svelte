<!-- @component The relations of the picked phrase, or with none picked the strongest in the document. -->
<script lang="ts">
  import MoveRight from '@lucide/svelte/icons/move-right';
  import type { PhraseGraph } from '#shared/summary';
  import { number } from '../app/format';
  import { arrowKeys } from '../design/keys';

  const STRONGEST = 20;

  let { graph, picked, onpick }: { graph: PhraseGraph; picked: number; onpick: (index: number) => void } =
    $props();
  let list = $state<HTMLElement>();

  const byStrength = $derived(
    graph.links.toSorted((a, b) => b.count - a.count || a.source + a.target - b.source - b.target),
  );
  const links = $derived(
    picked < 0
      ? byStrength.slice(0, STRONGEST)
      : byStrength.filter(({ source, target }) => source === picked || target === picked),
  );

  function follow(index: number): void {
    // The button that has the focus is about to go.
    list?.focus();
    list?.scrollTo(0, 0);
    onpick(index);
  }
</script>

{#snippet phrase(index: number, tabStop: boolean)}
  {const { text } = $derived(graph.phrases[index])}
  {#if index === picked}
    <bdi class="truncate picked" title={text}>{text}</bdi>
  {:else}
    <button
      class="truncate"
      dir="auto"
      title={text}
      data-item
      tabindex={tabStop ? 0 : -1}
      onclick={() => follow(index)}
    >
      {text}
    </button>
  {/if}
{/snippet}

<section aria-labelledby="relations-heading">
  <h3 id="relations-heading" class="truncate">
    {#if picked < 0}Strongest relations{:else}Relations of “<bdi>{graph.phrases[picked].text}</bdi>”{/if}
  </h3>
  {#if links.length === 0}
    <p class="soft">None among the key phrases.</p>
  {:else}
    <ul bind:this={list} tabindex="-1" {@attach arrowKeys}>
      {#each links as { source, target, relations, count }, index (index)}
        <li class="row">
          {@render phrase(source, index === 0)}
          {#if relations.length > 0}
            <bdi class="truncate soft relation" title={relations.join(', ')}>{relations.join(', ')}</bdi>
          {:else if graph.origin === 'neutral'}
            <span class="soft truncate">occurs with</span>
          {/if}
          {#if graph.origin === 'parser'}<MoveRight />{/if}
          {@render phrase(target, index === 0)}
          {#if count > 1}<span class="caption times">{number(count)} times</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    border-top: var(--border);
  }
  h3 {
    flex: none;
    padding: var(--space-3) var(--space-4) var(--space-1);
  }
  p,
  ul {
    padding: 0 var(--space-4) var(--space-2);
    overflow-y: auto;
  }
  li {
    gap: 0.375rem;
    line-height: 1.625rem;
  }
  li :global(svg) {
    color: var(--text-soft);
  }
  button,
  .picked {
    font-weight: 500;
  }
  button {
    min-width: 1.5rem;
    color: var(--accent);
  }
  button:hover {
    text-decoration: underline;
  }
  .relation {
    flex-shrink: 4;
    min-width: 1rem;
  }
  .times {
    flex: none;
    margin-left: auto;
  }
</style>
