<script lang="ts">
  import type { Span, UnitWeight } from '#shared/summary';
  import { cut } from '../design/spans';
  import type { Line } from './passages';
  import type { Reading } from './reading.svelte';

  let { line, reading, units }: { line: Line; reading: Reading; units: UnitWeight[] } = $props();

  const text = ({ start, end }: Span): string => reading.body.slice(start, end);
  const inner = $derived(units.length > 0 ? units : reading.mentions);
  const isPlain = $derived(
    [reading.passages, inner].every((spans) => cut(line, spans).every(({ inside }) => inside === undefined)),
  );
</script>

<!-- White space in this markup would become part of the text. -->
<!-- prettier-ignore -->
{#snippet withInner(range: Span)}{#each cut(range, inner) as piece (piece.start)}{#if piece.inside === undefined}{text(piece)}{:else if units.length > 0}<span class="unit" style:--weight={units[piece.inside]?.weight}>{text(piece)}</span>{:else}<mark class="mention" data-start={piece.start} aria-current={piece.inside === reading.mention}>{text(piece)}</mark>{/if}{/each}{/snippet}

<!-- prettier-ignore -->
<svelte:element this={line.heading ? 'h3' : 'p'} dir="auto" class={['line', { gap: line.afterGap, heat: units.length > 0 }]} data-start={line.heading ? line.start : undefined} data-page={line.page}>{#if isPlain}{text(line)}{:else}{#each cut(line, reading.passages) as piece (piece.start)}{#if piece.inside === undefined}{@render withInner(piece)}{:else}<mark class="passage" data-start={piece.start} aria-current={reading.passages[piece.inside]?.start === reading.sentenceStart}>{@render withInner(piece)}</mark>{/if}{/each}{/if}</svelte:element>

<style>
  .line {
    white-space: pre-wrap;
  }
  h3.line {
    font-size: 1.125em;
    line-height: 1.35;
  }
  h3.line.gap {
    padding-top: 1.3em;
  }
  /* Generated, so that it is not copied with the text. */
  [data-page]::before {
    display: block;
    margin-bottom: var(--space-3);
    border-bottom: var(--border);
    color: var(--text-soft);
    content: 'Page ' attr(data-page);
    font: 500 0.6875rem / 1.25rem var(--font-ui);
    text-align: end;
  }
  .gap {
    padding-top: 0.85em;
  }
  mark {
    padding: 0.1em 0;
    border-radius: 2px;
    color: inherit;
    transition: background var(--quick);
  }
  .passage {
    background: var(--passage);
  }
  .passage[aria-current='true'] {
    background: var(--passage-current);
  }
  .unit {
    padding: 0.1em 0;
    background: color-mix(in srgb, var(--heat) calc(var(--weight) * 70%), transparent);
  }
  /* Under a heat map, a passage is known by its line. */
  .heat .passage {
    box-shadow: 0 2px var(--passage-edge);
  }
  .heat .passage[aria-current='false'] {
    background: none;
  }
  .mention {
    background: var(--mention);
    box-shadow: 0 1px var(--accent);
  }
  .mention[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
