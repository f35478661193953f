<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { Popover } from 'bits-ui';
  import { isActive } from '#shared/library';
  import { actionButton, handleActions } from '../app/actions';
  import { count, number } from '../app/format';
  import Button from '../design/Button.svelte';
  import { dialogs } from '../design/dialogs.svelte';
  import Empty from '../design/Empty.svelte';
  import Spinner from '../design/Spinner.svelte';
  import JobItem from './JobItem.svelte';
  import { jobs } from './jobs.svelte';

  let open = $state(false);
  handleActions({ jobs: () => (open = !open) });

  $effect(() => {
    if (dialogs.current) open = false;
  });

  const active = $derived(jobs.all.filter(isActive));
  const running = $derived(active.find((job) => job.state === 'running' && job.total > 1));
  const busy = $derived(active.length > 0 || jobs.uploads.size > 0);
  const failed = $derived(jobs.all.reduce((sum, job) => sum + job.failed, 0));
</script>

<Popover.Root bind:open>
  <Popover.Trigger>
    {#snippet child({ props })}
      <Button kind="quiet" title={actionButton('jobs').title} {...props}>
        {#if busy}<Spinner />{:else}<ListChecks />{/if}
        Jobs
        {#if running}<span class="caption">{number(running.finished)} of {number(running.total)}</span>{/if}
        {#if failed > 0}<span class="failed">{number(failed)} failed</span>{/if}
      </Button>
    {/snippet}
  </Popover.Trigger>
  <Popover.Portal to="#layers">
    <Popover.Content
      class="floating"
      role="dialog"
      aria-label="Jobs"
      align="end"
      sideOffset={4}
      collisionPadding={8}
    >
      <div class="panel">
        <div class="bar">
          <h2 class="grow">Jobs</h2>
          {#if jobs.all.length > active.length}
            <Button kind="quiet" onclick={() => jobs.clearFinished()}>Clear finished</Button>
          {/if}
        </div>
        {#if busy || jobs.all.length > 0}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
          <ul tabindex="0" aria-label="Jobs, newest first">
            {#each jobs.uploads as [key, { sent, total }] (key)}
              <li>
                <h3>Uploading {count(total, 'file')}</h3>
                <progress value={sent} max={total} aria-label="Uploading"></progress>
              </li>
            {/each}
            {#each jobs.all as job (job.id)}<li><JobItem {job} /></li>{/each}
          </ul>
        {:else}
          <Empty icon={ListChecks} title="No jobs" text="Imports and summaries show their progress here." />
        {/if}
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .failed {
    padding: 0 0.375rem;
    border-radius: 1rem;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: var(--size-small);
  }
  .panel {
    display: flex;
    flex-direction: column;
    width: 27rem;
    max-height: min(36rem, 80vh);
  }
  ul {
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: var(--border);
  }
</style>
