<!-- @component A sentence, with the wording marked that other summaries share. -->
<script lang="ts">
  import { cut } from '../design/spans';
  import Shared from './Shared.svelte';
  import type { SharedSpan } from './wording';

  interface Props {
    text: string;
    spans: SharedSpan[];
    /** How a span is marked, from the summaries that share it. */
    mark: (others: number[]) => { all?: boolean; title: string };
  }

  let { text, spans, mark }: Props = $props();
</script>

<!-- White space in this markup would become part of the text. -->
<!-- prettier-ignore -->
{#each cut({ start: 0, end: text.length }, spans) as { start, end, inside } (start)}{#if inside === undefined}{text.slice(start, end)}{:else}<Shared {...mark(spans[inside].others)}>{text.slice(start, end)}</Shared>{/if}{/each}
