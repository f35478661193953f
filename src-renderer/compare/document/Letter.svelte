<!-- @component The letter that a column goes by. -->
<script lang="ts">
  import { letter } from './entries.svelte';

  let { index }: { index: number } = $props();
</script>

<span>{letter(index)}</span>

<style>
  span {
    flex: none;
    width: 1.125rem;
    border-radius: 4px;
    background: var(--line);
    color: var(--text);
    font: 600 0.6875rem / 1.125rem var(--font-ui);
    text-align: center;
  }
</style>
