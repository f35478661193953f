<!-- @component The frame around every view: the top bar, and the layers that float over it. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { onMount } from 'svelte';
  import icon from '../../resources/icon.svg';
  import { bridge } from '../bridge';
  import Button from '../design/Button.svelte';
  import { dialogs } from '../design/dialogs.svelte';
  import DropZone from '../importing/DropZone.svelte';
  import ImportMenu from '../importing/ImportMenu.svelte';
  import { jobs } from '../jobs/jobs.svelte';
  import JobsPanel from '../jobs/JobsPanel.svelte';
  import { library } from '../library/library.svelte';
  import { libraries } from '../storage/libraries.svelte';
  import LibraryMenu from '../storage/LibraryMenu.svelte';
  import Unusable from '../storage/Unusable.svelte';
  import { actionButton, handleActions, perform, performKey } from './actions';
  import { reportFailure } from './notices.svelte';
  import { navigation } from './navigation.svelte';
  import Notices from './Notices.svelte';
  import ShortcutsSheet from './ShortcutsSheet.svelte';
  import ThemeMenu from './ThemeMenu.svelte';
  import ViewTabs from './ViewTabs.svelte';

  handleActions({ shortcuts: () => dialogs.open(ShortcutsSheet, {}) });
  onMount(() => bridge.onAction(perform));
  onMount(() => {
    const stores = [libraries, library, jobs];
    // The engine may have been ready since before this page was loaded.
    for (const store of stores) store.onEvent({ type: 'ready' });
    return bridge.subscribe((event) => stores.forEach((store) => store.onEvent(event)));
  });
</script>

<svelte:window onkeydown={performKey} onunhandledrejection={reportFailure} />

<div class="app">
  <header class="bar">
    <h1 class="row"><img src={icon} alt="" width="22" height="22" />Pith</h1>
    <ViewTabs />
    <JobsPanel />
    <LibraryMenu />
    <ThemeMenu />
    <Button icon={Keyboard} label="Keyboard shortcuts" {...actionButton('shortcuts')} />
    <ImportMenu disabled={Boolean(library.problem)} />
  </header>
  <main>
    {#if library.problem}<Unusable problem={library.problem} />
    {:else if navigation.component}{#key navigation.component}<navigation.component />{/key}{/if}
    <div id="layers"></div>
  </main>
</div>
<DropZone />
<Notices />
{#if dialogs.current}
  {#key dialogs.current}<dialogs.current.component {...dialogs.current.props} />{/key}
{/if}

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  header {
    height: 3rem;
    padding-right: var(--space-3);
    border-bottom: var(--border);
  }
  h1 {
    font: 600 var(--size-title) / 1 var(--font-reading);
  }
  main {
    display: flex;
  }
</style>
