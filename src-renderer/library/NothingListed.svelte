<!-- @component Says why the list is empty, and offers the next step. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Trash from '@lucide/svelte/icons/trash';
  import { actionButton } from '../app/actions';
  import Button from '../design/Button.svelte';
  import Empty from '../design/Empty.svelte';
  import { library } from './library.svelte';

  const { query, trash } = $derived(library.listing.scope);
  const wanted = $derived(
    [query && `“${query}”`, library.isFiltered && 'the filters'].filter(Boolean).join(' and '),
  );
</script>

{#if wanted}
  <Empty
    icon={SearchX}
    title="No matches"
    text="Nothing in {library.placeName ?? 'the library'} matches {wanted}."
  >
    {#if library.placeName}<Button onclick={() => library.show({ place: {} })}>
        Look in all documents
      </Button>{/if}
    {#if library.isFiltered}<Button onclick={() => library.show({ filters: {} })}>
        Clear the filters
      </Button>{/if}
    {#if query}<Button onclick={() => library.show({ query: '' })}>Clear the search</Button>{/if}
  </Empty>
{:else if trash}
  <Empty
    icon={Trash}
    title="The trash is empty"
    text="Documents wait here until you restore or erase them."
  />
{:else}
  <Empty
    icon={FolderOpen}
    title="This collection is empty"
    text="Drop files here, or select some under All documents and add them."
  >
    <Button {...actionButton('import-files')}>Import files</Button>
  </Empty>
{/if}
