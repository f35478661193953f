<!-- @component What the bar above the source offers: mentions, the heat map and the headings. -->
<script lang="ts">
  import TableOfContents from '@lucide/svelte/icons/table-of-contents';
  import { pageAt } from '#shared/outline';
  import Menu from '../design/Menu.svelte';
  import MentionStepper from './MentionStepper.svelte';
  import type { Reading } from './reading.svelte';

  let { reading }: { reading: Reading } = $props();

  const headings = $derived(
    reading.outline.headings.map(({ start, end }) => ({
      label: reading.body.slice(start, end),
      note: pageAt(reading.outline, start)?.toString(),
      run: () => (reading.target = { offset: start }),
    })),
  );
</script>

<div class="row tools">
  {#if reading.mentions.length > 0}
    <MentionStepper {reading} />
  {:else if reading.summary?.units}
    <label class="row caption" title="The stronger the violet, the more a unit weighs for the model">
      <input type="checkbox" bind:checked={reading.heat} /><span class="truncate">Unit weights</span><i></i>
    </label>
  {/if}
  {#if headings.length > 1}<Menu icon={TableOfContents} label="Contents" groups={[headings]} />{/if}
</div>

<style>
  .tools,
  label {
    min-width: 0;
  }
  i {
    width: 2.5rem;
    height: 0.5rem;
    border-radius: 2px;
    background: linear-gradient(to right, transparent, var(--heat));
  }
</style>
