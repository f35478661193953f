<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Folder from '@lucide/svelte/icons/folder';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Tag from '@lucide/svelte/icons/tag';
  import Trash from '@lucide/svelte/icons/trash';
  import { sameName } from '#shared/library';
  import { actionButton, handleActions } from '../app/actions';
  import { number } from '../app/format';
  import Button from '../design/Button.svelte';
  import { arrowKeys } from '../design/keys';
  import NavItem from '../design/NavItem.svelte';
  import { library, type Place } from './library.svelte';
  import { createCollection } from './places';

  /** `onleave` is called when the keyboard asks to go from the search to its results. */
  let { onleave }: { onleave: () => void } = $props();
  let search: HTMLInputElement;

  handleActions({ 'new-collection': createCollection, search: () => search.select() });

  function isOpen({ collectionId, trash, tag = '' }: Place): boolean {
    const open = library.place;
    return collectionId === open.collectionId && trash === open.trash && sameName(tag, open.tag ?? '');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    onleave();
  }
</script>

{#snippet entry(icon: LucideIcon, name: string, documents: number, place: Place)}
  <NavItem
    {icon}
    {name}
    note={number(documents)}
    current={isOpen(place)}
    onclick={() => library.show({ place })}
  />
{/snippet}

<nav aria-label="Library">
  <div class="search" role="search">
    <Search />
    <input
      bind:this={search}
      bind:value={() => library.query, (query) => void library.show({ query })}
      {onkeydown}
      type="search"
      aria-label="Search documents"
      placeholder="Search"
      dir="auto"
      maxlength="1000"
    />
  </div>
  <div class="places" {@attach arrowKeys}>
    {@render entry(LibraryBig, 'All documents', library.documents ?? 0, {})}
    {@render entry(Trash, 'Trash', library.trashed, { trash: true })}
    <div class="row heading">
      <h2 class="eyebrow grow">Collections</h2>
      <Button icon={Plus} label="New collection" {...actionButton('new-collection')} />
    </div>
    {#each library.collections as { id, name, documents } (id)}{@render entry(Folder, name, documents, {
        collectionId: id,
      })}{/each}
    {#if library.facets.tags.length > 0}<div class="row heading"><h2 class="eyebrow">Tags</h2></div>{/if}
    {#each library.facets.tags as { name, documents } (name)}{@render entry(Tag, name, documents, {
        tag: name,
      })}{/each}
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .search {
    position: relative;
    margin: 0.4375rem var(--space-2);
  }
  .search :global(svg) {
    position: absolute;
    top: 0.4375rem;
    left: var(--space-2);
    color: var(--text-soft);
    pointer-events: none;
  }
  input {
    width: 100%;
    padding-left: var(--space-6);
  }
  .places {
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
  }
  .heading {
    height: var(--control);
    margin-top: var(--space-1);
    padding-left: var(--space-2);
  }
</style>
