<!-- @component One summary's ROUGE, where there is a reference, and the measures that need none. -->
<script lang="ts">
  import type { Intrinsic } from '#shared/comparisons';
  import type { Rouge } from '#shared/evaluation';
  import { percent, ROUGE_KEYS, ROUGE_NAMES, score } from '../figures';
  import type { Made } from './entries.svelte';

  const INTRINSIC: [keyof Intrinsic, string, string][] = [
    [
      'coverage',
      'Coverage',
      'Of the document’s ten best key phrases, weighed by rank, those that the summary has',
    ],
    ['redundancy', 'Redundancy', 'Of its content words, those that an earlier sentence already has'],
    ['compression', 'Compression', 'Its words over the document’s'],
    ['novelty', 'New wording', 'Of its word pairs, those that the document lacks'],
  ];

  let { result, results }: { result: Made; results: (Made | undefined)[] } = $props();

  const best = (key: keyof Rouge): number => Math.max(...results.map((each) => each?.rouge?.[key] ?? 0));
</script>

{#if result.rouge}
  <dl class="rouge">
    {#each ROUGE_KEYS as key (key)}
      {const value = $derived(result.rouge[key])}
      <div>
        <dt class="caption">{ROUGE_NAMES[key]}</dt>
        <dd class={{ best: value > 0 && value === best(key) }}>{score(value)}</dd>
      </div>
    {/each}
  </dl>
{/if}
<dl class="intrinsic">
  {#each INTRINSIC as [key, name, title] (key)}
    <div {title}>
      <dt class="soft">{name}</dt>
      <dd>{percent(result.intrinsic[key])}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .rouge {
    grid-template-columns: repeat(3, 1fr);
  }
  .rouge dt {
    font-size: 0.6875rem;
    font-variant-numeric: normal;
  }
  .rouge dd {
    font-size: var(--size-reading);
  }
  .best {
    color: var(--accent);
    font-weight: 700;
  }
  .intrinsic {
    grid-template-columns: repeat(auto-fit, minmax(max(6.875rem, 40%), 1fr));
    column-gap: var(--space-4);
    font-size: var(--size-small);
  }
  .intrinsic div {
    display: flex;
    justify-content: space-between;
  }
</style>
