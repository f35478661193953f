<!-- @component A table cell with a figure, and a line of small print under it. -->
<script lang="ts">
  let { value, note, best = false }: { value: string; note?: string; best?: boolean } = $props();
</script>

<td>
  <span class={{ best }}>{value}</span>
  {#if note}<span class="caption">{note}</span>{/if}
</td>

<style>
  td {
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  span {
    display: block;
  }
  .best {
    font-weight: 700;
  }
  .caption {
    font-size: 0.6875rem;
  }
</style>
