<!-- @component Figures side by side. Those with no value are left out. -->
<script lang="ts">
  let { stats, stale = false }: { stats: Record<string, string | false | undefined>; stale?: boolean } =
    $props();
</script>

<dl class={{ soft: stale }}>
  {#each Object.entries(stats).filter(([, value]) => value) as [label, value] (label)}
    <div>
      <dt class="caption">{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }
  div {
    flex: 1 1 4.5rem;
  }
  dd {
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
