<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import type { Run } from '#shared/runs';
  import { number } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import Section from '../Section.svelte';
  import { editBranch, undoably } from '../setup/draft.svelte';
  import { keepCheckpoint } from './commands';

  let { run }: { run: Run } = $props();
</script>

<Section title="Checkpoints" hint="The end of each phase is kept, and the latest.">
  <ul>
    {#each run.checkpoints as step (step)}
      {const phase = $derived((run.plan?.phaseEnds.indexOf(step) ?? -1) + 1)}
      <li class="row">
        <strong>Step {number(step)}</strong>
        <span class="grow soft">{phase > 0 ? `End of phase ${phase}` : 'Latest'}</span>
        <Button
          icon={GitBranch}
          onclick={() => undoably(`Settings of “${run.name}” loaded`, () => editBranch(run, step))}
        >
          Branch
        </Button>
        <Button icon={PackagePlus} onclick={() => keepCheckpoint(run, step)}>Keep as a model…</Button>
      </li>
    {/each}
  </ul>
</Section>

<style>
  li {
    padding: var(--space-2) 0;
    border-top: var(--border);
  }
  strong {
    min-width: 5.5rem;
    font-weight: 550;
  }
</style>
