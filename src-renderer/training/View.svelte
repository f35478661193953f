<script lang="ts">
  import { libraries } from '../storage/libraries.svelte';
  import Languages from './languages/Languages.svelte';
  import Models from './models/Models.svelte';
  import Runs from './runs/Runs.svelte';
  import { screen } from './screen';
  import Ablations from './setup/Ablations.svelte';
  import Setup from './setup/Setup.svelte';
  import Sidebar from './Sidebar.svelte';

  const SCREENS = { setup: Setup, ablations: Ablations, models: Models, languages: Languages, runs: Runs };

  const Screen = $derived(SCREENS[screen.place]);
</script>

{#if libraries.known}
  <div class="view">
    <Sidebar />
    <div class="pane"><Screen /></div>
  </div>
{/if}

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(13.5rem, 18vw, 18rem) minmax(0, 1fr);
    min-width: 0;
  }
  .pane {
    display: flex;
    flex-direction: column;
    border-left: var(--border);
    background: var(--paper);
  }
</style>
