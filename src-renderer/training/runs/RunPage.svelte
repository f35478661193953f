<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Clock from '@lucide/svelte/icons/clock';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { MODEL_KIND_NAMES } from '#shared/models';
  import type { Run } from '#shared/runs';
  import { facts, languageName, number } from '../../app/format';
  import { models } from '../../app/live-list.svelte';
  import Button from '../../design/Button.svelte';
  import Charts from '../charts/Charts.svelte';
  import { duration, moment, short } from '../format';
  import CheckMenu from '../models/CheckMenu.svelte';
  import Note from '../Note.svelte';
  import Page from '../Page.svelte';
  import { screen } from '../screen';
  import Stats from '../Stats.svelte';
  import Checkpoints from './Checkpoints.svelte';
  import { progressOf, secondsLeft, stateOf } from './describe';
  import Frozen from './Frozen.svelte';
  import RunButtons from './RunButtons.svelte';
  import Samples from './Samples.svelte';

  let { run }: { run: Run } = $props();

  const { setup, plan, parent } = $derived(run);
  const model = $derived(models.items.find(({ fingerprint }) => fingerprint === run.model));
  const left = $derived(secondsLeft(run));
  const ends = $derived(plan?.phaseEnds ?? []);
  const caption = $derived(
    facts(
      MODEL_KIND_NAMES[setup.kind],
      plan && languageName(plan.language),
      parent && `from step ${number(parent.step)} of “${parent.name}”`,
      moment(run.createdAt),
    ),
  );
</script>

<Page title={run.name} {caption}>
  {#snippet actions()}<RunButtons runs={[run]} />{/snippet}
  <div class="status">
    <Stats
      stats={{
        State: stateOf(run),
        [setup.kind === 'parser' ? 'Epoch' : 'Step']: progressOf(run),
        Phase: ends.length > 1 && `${ends.findIndex((end) => run.step <= end) + 1} of ${ends.length}`,
        Time: run.step > 0 && duration(run.seconds),
        Left: left !== undefined && `about ${duration(left)}`,
        [setup.kind === 'parser' ? 'Sentences' : 'Documents']: plan ? number(plan.documents) : undefined,
        Parameters: plan?.parameters ? short(plan.parameters) : undefined,
        Device: plan?.device,
      }}
    />
    {#if run.failure}
      <Note danger icon={CircleAlert} text={run.failure.message} />
    {:else if run.state === 'queued'}
      <Note
        icon={Clock}
        text="One run trains at a time. This one starts when those before it end or are paused."
      />
    {/if}
    {#if plan?.advice}<Note icon={TriangleAlert} text={plan.advice} />{/if}
    {#if model}
      {const summarizes = $derived(model.kind === 'semantic-units')}
      <Note
        icon={CircleCheck}
        text="The model “{model.name}” is ready. {summarizes
          ? 'A low loss does not show that its summaries are good: check that they beat Lead, the first sentences.'
          : model.isDefault
            ? 'It is the default for its language.'
            : 'Make it the default to use it.'}"
      >
        <Button onclick={() => (screen.place = 'models')}>Show models</Button>
        {#if summarizes}<CheckMenu kind="primary" models={[model]} />{/if}
      </Note>
    {/if}
  </div>
  <Charts runs={[run]} />
  {#if setup.kind === 'semantic-units' && run.checkpoints.length > 0}
    <Samples {run} />
    <Checkpoints {run} />
  {/if}
  <Frozen {run} />
</Page>

<style>
  .status {
    display: grid;
    gap: var(--space-3);
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
