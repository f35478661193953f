<script lang="ts">
  import type { ReadOptions } from '#shared/formats';
  import type { Job } from '#shared/library';
  import { count } from '../app/format';
  import Dialog from '../design/Dialog.svelte';
  import { jobs } from '../jobs/jobs.svelte';
  import ReadFields from './ReadFields.svelte';

  let { job }: { job: Job } = $props();
  let options = $state<ReadOptions>({});
</script>

<Dialog
  title="Retry {count(job.failed, 'failure')}"
  description="What failed of {job.label} is read again."
  action="Retry"
  onsubmit={() => jobs.retry(job.id, options)}
>
  <ReadFields bind:options />
</Dialog>
