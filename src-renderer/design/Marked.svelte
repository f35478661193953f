<!-- @component A short text with some disjoint spans of it marked. -->
<script lang="ts">
  import type { Span } from '#shared/summary';
  import { cut } from './spans';

  let { text, spans }: { text: string; spans: Span[] } = $props();
</script>

<!-- prettier-ignore -->
{#each cut({ start: 0, end: text.length }, spans) as { start, end, inside } (start)}{#if inside === undefined}{text.slice(start, end)}{:else}<mark>{text.slice(start, end)}</mark>{/if}{/each}
