<script lang="ts">
  import SidebarLayout from '../design/SidebarLayout.svelte';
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
  <SidebarLayout label="Training" width="clamp(13.5rem, 18vw, 18rem)">
    {#snippet sidebar()}<Sidebar />{/snippet}
    <Screen />
  </SidebarLayout>
{/if}
