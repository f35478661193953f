<script lang="ts">
  import type { DocumentRow } from '#shared/library';
  import { count, number } from '../../app/format';
  import { refresher } from '../../app/refresher';
  import { call } from '../../bridge';
  import Dialog from '../../design/Dialog.svelte';
  import { dialogs } from '../../design/dialogs.svelte';
  import { arrowKeys } from '../../design/keys';
  import DocumentItem from '../../library/DocumentItem.svelte';

  const LISTED = 40;

  let { onpick }: { onpick: (id: number) => void } = $props();
  let query = $state('');
  let found = $state.raw<{ total: number; rows: DocumentRow[] }>();
  let list: HTMLElement;

  const find = (): Promise<NonNullable<typeof found>> =>
    call('listDocuments', { scope: { query: query.trim() || undefined }, offset: 0, limit: LISTED });
  const search = refresher(async () => void (found = await find()), 0);
  void search();

  function pick(row?: DocumentRow): void {
    if (!row) return;
    onpick(row.id);
    dialogs.close();
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') pick((await find()).rows[0]);
    else list.querySelector('button')?.focus();
  }
</script>

<Dialog title="Choose a document" wide>
  <input
    bind:value={query}
    oninput={search}
    {onkeydown}
    type="search"
    aria-label="Search documents"
    placeholder="Search"
    dir="auto"
    maxlength="1000"
  />
  <ul bind:this={list} aria-label="Documents" {@attach arrowKeys}>
    {#each found?.rows ?? [] as row, index (row.id)}
      <li>
        <button type="button" data-item tabindex={index === 0 ? 0 : -1} onclick={() => pick(row)}>
          <DocumentItem {row} />
        </button>
      </li>
    {/each}
  </ul>
  <p class="caption" aria-live="polite">
    {#if found && found.total > LISTED}The first {LISTED} of {number(found.total)}. Search to find the others.
    {:else if found}{count(found.total, 'document')}{/if}
  </p>
</Dialog>

<style>
  ul {
    height: 48vh;
    overflow-y: auto;
    border: var(--border);
    border-radius: var(--radius);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-bottom: var(--border);
  }
  button:hover {
    background: var(--hover);
  }
</style>
