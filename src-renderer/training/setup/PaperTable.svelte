<script lang="ts">
  import type { Ablation } from '#shared/sweeps';

  let { ablation }: { ablation: Ablation } = $props();
</script>

<table aria-label="{ablation.name} in the paper">
  <thead>
    <tr><th>Table {ablation.table} of the paper</th><th>ROUGE-1</th><th>ROUGE-2</th><th>ROUGE-L</th></tr>
  </thead>
  <tbody>
    {#each ablation.paper as { label, rouge1, rouge2, rougeL } (label)}
      <tr>
        <td>{label}</td>
        {#each [rouge1, rouge2, rougeL] as score, index (index)}<td>{score.toFixed(2)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft">{ablation.finding}</p>

<style>
  th {
    color: var(--text-soft);
    font-size: var(--size-small);
    font-weight: 500;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :not(:first-child) {
    text-align: end;
    white-space: nowrap;
  }
</style>
