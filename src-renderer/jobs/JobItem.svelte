<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Clock from '@lucide/svelte/icons/clock';
  import { hasRows } from '#shared/formats';
  import { isActive, type Job, type JobFailure } from '#shared/library';
  import { facts, fileName, number } from '../app/format';
  import { refresher } from '../app/refresher';
  import { call } from '../bridge';
  import Button from '../design/Button.svelte';
  import { dialogs } from '../design/dialogs.svelte';
  import Spinner from '../design/Spinner.svelte';
  import ColumnDialog from '../importing/ColumnDialog.svelte';
  import RetryDialog from '../importing/RetryDialog.svelte';
  import { jobs, jobTitle, outcome } from './jobs.svelte';

  const MORE_FAILURES = 200;

  let { job }: { job: Job } = $props();
  let failures = $state.raw<JobFailure[]>([]);
  let shown = $state(5);

  const title = $derived(jobTitle(job));
  const failed = $derived(job.failed);
  const status = $derived(
    {
      queued: 'Waiting',
      running: facts(`${number(job.finished)} of ${number(job.total)}`, outcome(job)),
      done: outcome(job),
      cancelled: facts('Cancelled', outcome(job)),
    }[job.state],
  );

  const id = $derived(job.id);
  const loadFailures = refresher(async () => {
    failures = await call('listJobFailures', { id });
  });
  $effect(() => {
    if (failed > 0) void loadFailures();
  });

  const table = $derived(failures.find(({ code, name }) => code === 'missing-field' && hasRows(name)));

  function chooseColumns(path: string): Promise<void> {
    const retried = id;
    return dialogs.open(ColumnDialog, {
      path,
      others: 0,
      given: {},
      onsubmit: (options) => jobs.retry(retried, options),
    });
  }
</script>

<div class="row">
  <span class={['state', job.state, { failed }]}>
    {#if job.state === 'running'}<Spinner />
    {:else if job.state === 'queued'}<Clock />
    {:else if job.state === 'cancelled'}<Ban />
    {:else if failed}<CircleAlert />
    {:else}<CircleCheck />{/if}
  </span>
  <div class="grow">
    <h3 class="truncate" {title}>{title}</h3>
    <p class="caption">{status}</p>
  </div>
  {#if isActive(job)}<Button onclick={() => call('cancelJob', { id })}>Cancel</Button>{/if}
</div>
{#if job.state === 'running'}<progress value={job.finished} max={job.total} aria-label={title}
  ></progress>{/if}
{#if failed > 0}
  <ul aria-label="Failures">
    {#each failures.slice(0, shown) as { name, message }, index (index)}
      <li>
        <strong title={name}><bdi>{job.kind === 'import' ? fileName(name) : name}</bdi></strong><span
          class="caption"
        >
          {message}
        </span>
      </li>
    {/each}
  </ul>
  <div class="row offers">
    {#if !isActive(job)}
      <Button onclick={() => jobs.retry(id)}>Retry</Button>
      {#if table}
        <Button onclick={() => chooseColumns(table.name)}>Choose columns…</Button>
      {/if}
      {#if job.kind === 'import'}
        <Button onclick={() => dialogs.open(RetryDialog, { job })}>Options…</Button>
      {/if}
    {/if}
    {#if failures.length > shown}
      <Button kind="quiet" onclick={() => (shown += MORE_FAILURES)}>Show more</Button>
    {/if}
  </div>
{/if}

<style>
  .state {
    display: flex;
    align-self: start;
    margin-top: 2px;
    color: var(--text-soft);
  }
  .done {
    color: var(--accent);
  }
  .done.failed {
    color: var(--danger);
  }
  h3,
  strong {
    font-weight: 500;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin-left: var(--space-5);
  }
  .offers {
    flex-wrap: wrap;
    margin-left: var(--space-5);
  }
  li {
    display: grid;
    padding-left: var(--space-2);
    border-left: 2px solid var(--danger);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }
</style>
