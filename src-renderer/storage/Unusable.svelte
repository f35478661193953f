<!-- @component Stands in for every view while the library cannot be opened, and offers the ways out. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { actionButton } from '../app/actions';
  import Button from '../design/Button.svelte';
  import Empty from '../design/Empty.svelte';
  import { libraries } from './libraries.svelte';

  let { problem }: { problem: string } = $props();
</script>

<div class="row grow" role="alert">
  <Empty icon={CircleAlert} title="The library cannot be opened" text={problem} danger>
    <Button kind="primary" onclick={() => libraries.open(libraries.known?.current ?? '')}>Try again</Button>
    <Button {...actionButton('restore')}>Restore a backup…</Button>
    <Button {...actionButton('open-library')}>Open another…</Button>
    <Button {...actionButton('new-library')}>New library…</Button>
  </Empty>
</div>
