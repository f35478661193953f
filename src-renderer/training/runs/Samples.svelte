<!-- @component What each checkpoint made of the same few documents. It follows the latest unless one is picked. -->
<script lang="ts">
  import type { Run } from '#shared/runs';
  import { number } from '../../app/format';
  import { call } from '../../bridge';
  import { Latest } from '../latest.svelte';
  import Section from '../Section.svelte';

  let { run }: { run: Run } = $props();
  let picked = $state<number>();

  const latest = new Latest(
    () => ({ request: { id: run.id, step: picked }, news: [run.checkpoints, run.state, run.rewinds] }),
    ({ request }) => call('getSamples', request),
  );
  const { steps, samples } = $derived(latest.result ?? { steps: [], samples: [] });
  const index = $derived(picked === undefined ? steps.length - 1 : steps.indexOf(picked));
</script>

{#if steps.length > 0}
  <Section title="Samples" hint="The decoder’s own wording shows how far it has learned.">
    {#snippet tools()}
      <label class="row caption">
        Checkpoint
        <input
          type="range"
          max={steps.length - 1}
          aria-valuetext="Step {steps[index]}"
          value={index}
          oninput={({ currentTarget: { valueAsNumber: at } }) =>
            (picked = at < steps.length - 1 ? steps[at] : undefined)}
        />
        <span aria-hidden="true">step {number(steps[index] ?? 0)}</span>
      </label>
    {/snippet}
    <table aria-busy={latest.waiting}>
      <thead><tr><th>Document</th><th>Summary</th><th>Decoded, in paper mode</th></tr></thead>
      <tbody>
        {#each samples as { documentId, title, summary, decoded } (documentId)}
          <tr>
            <th scope="row" dir="auto">{title}</th><td dir="auto">{summary}</td><td dir="auto">{decoded}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  tr > * {
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  tr > :first-child {
    width: 20%;
    padding-left: 0;
  }
  tbody th {
    font-weight: 500;
  }
  td {
    font: 0.9375rem / 1.5 var(--font-reading);
  }
  span {
    min-width: 4.5rem;
  }
</style>
