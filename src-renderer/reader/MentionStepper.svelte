<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { actionButton } from '../app/actions';
  import { number } from '../app/format';
  import Button from '../design/Button.svelte';
  import type { Reading } from './reading.svelte';

  let { reading }: { reading: Reading } = $props();
</script>

<div role="group" aria-label="Mentions">
  <mark class="truncate" dir="auto">{reading.phrase?.text ?? reading.query}</mark>
  <span class="caption" aria-live="polite">
    {reading.mention < 0 ? '' : `${number(reading.mention + 1)} of `}{number(reading.mentions.length)}
  </span>
  <Button icon={ChevronUp} label="Previous mention" {...actionButton('previous-mention')} />
  <Button icon={ChevronDown} label="Next mention" {...actionButton('next-mention')} />
  {#if reading.phrase}<Button icon={X} label="Clear the phrase" onclick={() => reading.pickPhrase(-1)} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  mark {
    padding: 1px 0.375rem;
    border-radius: 4px;
    background: var(--mention);
    color: inherit;
    font-size: var(--size-small);
  }
  span {
    flex: none;
    margin: 0 var(--space-1) 0 var(--space-2);
  }
</style>
