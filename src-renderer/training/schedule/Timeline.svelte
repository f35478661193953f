<!-- @component What a schedule prescribes from its first step to its last. `ends` are its phases' last steps. -->
<script lang="ts">
  import { positionAt, type Phase, type Schedule } from '#shared/schedule';
  import { number } from '../../app/format';
  import { figure } from '../format';

  const SAMPLES = 400;
  /** β spans ten orders of magnitude, so its height is its logarithm. */
  const STRIPS: { label: string; field: keyof Phase; height?: (value: number) => number }[] = [
    { label: 'Input length n', field: 'inputLength' },
    { label: 'Mask value β', field: 'maskValue', height: Math.log1p },
    { label: 'Loss weight α', field: 'lossWeight' },
    { label: 'Masking rate', field: 'maskRate' },
  ];

  let { schedule, ends }: { schedule: Schedule; ends: number[] } = $props();

  const total = $derived(ends[ends.length - 1]);
  const columns = $derived(
    ends.map((end, i) => `minmax(0, ${(100 * (end - (ends[i - 1] ?? 0))) / total}fr)`).join(' '),
  );

  const rates = $derived.by(() => {
    const even = Array.from({ length: SAMPLES }, (_, i) => Math.ceil((i * total) / SAMPLES));
    const corners = [1, schedule.optimizer.warmUpSteps, ...ends.flatMap((end) => [end, end + 1])];
    const steps = [...even, ...corners].filter((step) => step >= 1 && step <= total).sort((a, b) => a - b);
    return steps.map((step) => ({ step, rate: positionAt(schedule, ends, step).learningRate }));
  });
  const peak = $derived(Math.max(...rates.map(({ rate }) => rate)));
  const points = $derived(
    rates.map(({ step, rate }) => `${(step - 1) / (total - 1 || 1)},${1 - rate / peak}`).join(' '),
  );
</script>

<dl style:--columns={columns}>
  <dt class="soft">Ends at step</dt>
  <dd class="ends">
    {#each ends as end, index (index)}
      <span class="truncate" title="Phase {index + 1} ends at step {number(end)}">
        <b>Phase {index + 1}</b>
        {number(end)}
      </span>
    {/each}
  </dd>
  {#each STRIPS as { label, field, height = Number } (field)}
    {const values = $derived(schedule.phases.map((phase) => Number(phase[field])))}
    {const tallest = $derived(Math.max(...values.map((value) => height(value))) || 1)}
    <dt>{label}</dt>
    <dd>
      {#each values as value, index (index)}
        <span class="level" style:--height="{(100 * height(value)) / tallest}%" title={figure(value)}>
          <i>{figure(value)}</i>
        </span>
      {/each}
    </dd>
  {/each}
  <dt>
    Learning rate
    <p class="caption">up to {figure(peak)}</p>
  </dt>
  <dd class="rate">
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="The learning rate at each step">
      <polygon points="0,1 {points} 1,1" />
      <polyline {points} />
    </svg>
  </dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    font-size: var(--size-small);
    font-variant-numeric: tabular-nums;
  }
  dd {
    display: grid;
    grid-template-columns: var(--columns);
    height: 1.75rem;
    border-bottom: var(--border);
  }
  span {
    padding: 0 0.375rem;
    overflow: hidden;
    border-right: 1px dashed var(--line-strong);
  }
  .ends {
    height: auto;
    border: 0;
    color: var(--text-soft);
    text-align: end;
  }
  b {
    float: left;
    color: var(--text);
    font-weight: 600;
  }
  .level {
    position: relative;
    display: flex;
    align-items: center;
  }
  .level::before {
    position: absolute;
    inset: auto 0 0;
    height: var(--height);
    background: var(--mention);
    content: '';
  }
  i {
    position: relative;
    font-style: normal;
  }
  .rate {
    display: block;
    height: 3rem;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polygon {
    fill: var(--mention);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
</style>
