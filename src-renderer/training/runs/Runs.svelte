<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Button from '../../design/Button.svelte';
  import Empty from '../../design/Empty.svelte';
  import { screen } from '../screen';
  import Overlay from './Overlay.svelte';
  import RunPage from './RunPage.svelte';
  import { findRun, runs } from './runs.svelte';

  const shown = $derived(screen.runIds.flatMap((id) => findRun(id) ?? []));
</script>

{#if shown.length > 1}
  <Overlay runs={shown} />
{:else if shown.length === 1}
  {#key shown[0].id}<RunPage run={shown[0]} />{/key}
{:else if runs.loaded}
  <Empty
    icon={ChartLine}
    title="No run selected"
    text="Pick one from the list, or tick several to lay their charts over each other."
  >
    <Button onclick={() => (screen.place = 'setup')}>Set up a run</Button>
  </Empty>
{/if}
