<script lang="ts">
  import Gauge from '@lucide/svelte/icons/gauge';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { number } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import { duration, short, size } from '../format';
  import Note from '../Note.svelte';
  import Section from '../Section.svelte';
  import Stats from '../Stats.svelte';
  import { checked } from './draft.svelte';
  import { estimating } from './estimate.svelte';

  const estimate = $derived(estimating.last?.estimate);
  const runs = $derived(checked.sweep?.labels.length ?? 1);
  const status = $derived.by(() => {
    if (estimating.busy) return 'Timing a few steps of each phase…';
    if (!estimate)
      return 'Counts the parameters and times a few steps of each phase. It takes up to a minute.';
    if (estimating.isStale) return 'The settings have changed since this was measured.';
    return `Measured on ${estimate.device}.${runs > 1 ? ` ${runs} such runs take ${duration(runs * estimate.seconds)}.` : ''}`;
  });
</script>

<Section title="Estimate">
  {#snippet tools()}
    <Button disabled={!checked.setup} aria-busy={estimating.busy} onclick={() => estimating.measure()}>
      {#if estimating.busy}<Spinner />{:else}<Gauge />{/if}Measure
    </Button>
  {/snippet}
  {#if estimate}
    <Stats
      stale={estimating.isStale}
      stats={{
        Time: duration(estimate.seconds),
        Memory: size(estimate.megabytes * 1e6),
        Parameters: short(estimate.parameters),
        Steps: number(estimate.phaseEnds.at(-1) ?? 0),
        Documents: number(estimate.documents),
        Words: short(estimate.words),
      }}
    />
    {#if estimate.advice}<Note icon={TriangleAlert} text={estimate.advice} />{/if}
  {/if}
  {#if estimating.problem}<p class="problem" role="alert">{estimating.problem}</p>{/if}
  <p class="caption" aria-live="polite">{status}</p>
</Section>
