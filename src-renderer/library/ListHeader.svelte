<script lang="ts">
  import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import TextQuote from '@lucide/svelte/icons/text-quote';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import { actionButton, handleActions } from '../app/actions';
  import { count } from '../app/format';
  import Button from '../design/Button.svelte';
  import Menu, { type MenuItem } from '../design/Menu.svelte';
  import { askExport, askSummarize } from './commands';
  import { filterGroups, sortItems } from './filters';
  import { library } from './library.svelte';
  import { deleteCollection, deleteTag, renameCollection, renameTag } from './places';
  import { emptyTrash } from './trash';

  const { collection, listing, place } = $derived(library);
  const filters = $derived(filterGroups());
  const active = $derived(filters.flat().filter(({ checked }) => checked));

  handleActions({
    'summarize-all': () => askSummarize({ scope: listing.scope }, listing.total),
    'export-all': () => askExport({ scope: listing.scope }, listing.total),
  });

  const placeItems = (noun: string, rename: () => void, remove: () => void): MenuItem[] => [
    { label: `Rename ${noun}…`, icon: Pencil, run: rename },
    { label: `Delete ${noun}…`, icon: Trash, danger: true, run: remove },
  ];
  const options = $derived.by(() => {
    const { tag } = place;
    if (collection)
      return placeItems(
        'collection',
        () => renameCollection(collection),
        () => deleteCollection(collection),
      );
    return tag
      ? placeItems(
          'tag',
          () => renameTag(tag),
          () => deleteTag(tag),
        )
      : undefined;
  });
</script>

<div class="bar">
  <h2 class="grow truncate" aria-live="polite">
    {count(listing.total, listing.scope.query ? 'result' : 'document')}
  </h2>
  <Menu icon={ListFilter} label="Filter" groups={filters} />
  <Menu icon={ArrowDownUp} label="Sort" groups={[sortItems()]} />
  {#if options}<Menu icon={Ellipsis} label="Rename or delete" groups={[options]} />{/if}
</div>
{#if library.isFiltered}
  <div class="filters">
    {#each active as { label, run }, index (index)}
      <button class="chip" aria-label="Remove filter: {label}" onclick={run}>
        <bdi class="truncate">{label}</bdi><X />
      </button>
    {:else}
      <button class="chip" onclick={() => library.show({ filters: {} })}>Clear filters<X /></button>
    {/each}
  </div>
{/if}
<div class="row actions">
  {#if place.trash}
    <Button icon={Trash} disabled={library.trashed === 0} onclick={emptyTrash}>Empty the trash…</Button>
  {:else}
    <Button icon={TextQuote} disabled={listing.total === 0} {...actionButton('summarize-all')}>
      Summarize all
    </Button>
    <Button icon={Share} disabled={listing.total === 0} {...actionButton('export-all')}>Briefing</Button>
  {/if}
</div>

<style>
  .bar {
    gap: 0;
  }
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    padding: 0 var(--space-4) var(--space-2);
  }
  .actions {
    padding: 0 var(--space-4) var(--space-2);
    border-bottom: var(--border);
  }
  .actions > :global(button) {
    flex: auto;
    padding: 0 var(--space-2);
  }
</style>
