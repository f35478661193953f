<!-- @component The documents that one contender did worst on. Each opens beside Lead's summary. -->
<script lang="ts">
  import type { Comparison, DocumentScore } from '#shared/comparisons';
  import { refresher } from '../../app/refresher';
  import { call } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import { compare, settingsFor } from '../compare.svelte';
  import Figure from '../Figure.svelte';
  import { isLead, score } from '../figures';

  const FIRST = 8;
  /** As many as the engine gives at once. */
  const MOST = 1000;

  let { comparison, row = $bindable() }: { comparison: Comparison; row: number } = $props();
  let scores = $state.raw<DocumentScore[]>([]);
  let listed = $state(FIRST);

  const reload = refresher(async () => {
    scores = await call('listScores', { id: comparison.id, row, offset: 0, limit: MOST });
  }, 0);

  $effect(() => {
    void row;
    void reload();
  });

  function open(id: number): void {
    const { rows, length, collectionId } = comparison;
    compare.open('document', {
      id,
      length,
      collectionId: collectionId ?? undefined,
      contenders: [rows[row].settings, settingsFor(isLead(rows[row]) ? 'noun-phrase' : 'lead')],
      trail: { comparisonId: comparison.id, row, ids: scores.flatMap(({ documentId }) => documentId ?? []) },
    });
  }
</script>

<section aria-labelledby="worst-heading">
  <header class="row">
    <h3 id="worst-heading">Worst documents</h3>
    <select aria-label="Contender" bind:value={row}>
      {#each comparison.rows as { label }, index (index)}<option value={index}>{label}</option>{/each}
    </select>
  </header>
  <table aria-labelledby="worst-heading">
    <thead class="caption">
      <tr><th scope="col">Document</th><th scope="col">ROUGE-1</th><th scope="col">Lead</th></tr>
    </thead>
    <tbody>
      {#each scores.slice(0, listed) as { documentId, title, rouge1, lead, failure }, index (index)}
        <tr>
          <td>
            {#if documentId === null}<span class="soft">An erased document</span>
            {:else}<button class="truncate" dir="auto" {title} onclick={() => open(documentId)}>
                {title}
              </button>{/if}
            {#if failure}<p class="caption wrong">{failure.message}</p>{/if}
          </td>
          <Figure value={score(rouge1)} />
          <Figure value={score(lead)} />
        </tr>
      {/each}
    </tbody>
  </table>
  {#if scores.length > listed}<Button kind="quiet" onclick={() => (listed *= 3)}>Show more</Button>{/if}
</section>

<style>
  header {
    justify-content: space-between;
  }
  h3 {
    flex: none;
  }
  table {
    margin-bottom: var(--space-1);
    font-variant-numeric: normal;
    table-layout: fixed;
  }
  thead {
    font-variant-numeric: inherit;
  }
  th:not(:first-child) {
    width: 4.75rem;
    text-align: end;
  }
  button {
    display: block;
    width: 100%;
    outline-offset: 1px;
    color: var(--accent);
  }
  button:hover {
    text-decoration: underline;
  }
</style>
