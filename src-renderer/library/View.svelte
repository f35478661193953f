<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { handleActions } from '../app/actions';
  import Empty from '../design/Empty.svelte';
  import OpenDocument from '../reader/OpenDocument.svelte';
  import DocumentList from './DocumentList.svelte';
  import { library } from './library.svelte';
  import ListHeader from './ListHeader.svelte';
  import ManySelected from './ManySelected.svelte';
  import NothingListed from './NothingListed.svelte';
  import Sidebar from './Sidebar.svelte';
  import { undoTrash } from './trash';
  import Welcome from './Welcome.svelte';

  let list = $state<DocumentList>();

  const { selection, listing } = $derived(library);
  const isNew = $derived(library.documents === 0 && !library.placeName);

  handleActions({ undo: () => undoTrash() });
</script>

<div class={['view', { new: isNew || library.documents === null }]}>
  <div class="sidebar"><Sidebar onleave={() => list?.focus()} /></div>
  {#if isNew}
    <div class="pane welcome"><Welcome /></div>
  {:else if library.documents !== null}
    <section class="list" aria-label="Document list">
      <ListHeader />
      {#if listing.total > 0}<DocumentList bind:this={list} />{/if}
    </section>
    <div class="pane">
      {#if selection.single !== undefined}
        <OpenDocument id={selection.single} />
      {:else if selection.size > 1}
        <ManySelected />
      {:else if listing.total > 0}
        <Empty icon={FileText} title="No document selected" text="Pick one from the list to read it." />
      {:else}
        <NothingListed />
      {/if}
    </div>
  {/if}
</div>

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template:
      'sidebar list pane' minmax(0, 1fr) / clamp(12rem, 15vw, 15rem) clamp(17.5rem, 21vw, 22rem)
      minmax(0, 1fr);
    min-width: 0;
  }
  .view > * {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .sidebar {
    grid-area: sidebar;
    border-right: var(--border);
  }
  .list {
    grid-area: list;
    border-right: var(--border);
    background: var(--panel);
  }
  .pane {
    grid-area: pane;
    background: var(--paper);
  }
  .welcome {
    overflow-y: auto;
  }
  /* The collections move above the list, which keeps the summary beside its source. */
  @media (max-width: 1180px) {
    .view {
      grid-template: 'sidebar pane' fit-content(32%) 'list pane' minmax(0, 1fr) / 16.5rem minmax(0, 1fr);
    }
    .list {
      border-top: var(--border);
    }
  }
  .view.new {
    grid-template: 'sidebar pane' minmax(0, 1fr) / clamp(12rem, 15vw, 15rem) minmax(0, 1fr);
  }
</style>
