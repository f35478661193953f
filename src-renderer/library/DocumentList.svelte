<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { handleActions } from '../app/actions';
  import { holdsCommand, matchesKeys } from '../design/keys';
  import DocumentItem from './DocumentItem.svelte';
  import { library } from './library.svelte';
  import { trashSelected } from './trash';

  /** In pixels. Rows of one height let the list jump anywhere without measuring. */
  const ROW = 92;

  let list = $state<VListHandle>();
  let height = $state(0);
  let scrolled = $state(0);
  let frame: HTMLElement;

  const { selection, listing } = $derived(library);
  const slots = $derived(new Array<undefined>(listing.total));

  export function focus(): void {
    frame.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  $effect(() => {
    const [first, last] = [Math.floor(scrolled / ROW), Math.ceil((scrolled + height) / ROW)];
    void listing;
    untrack(() => library.scrolledTo(first, last));
  });

  $effect(() => {
    void selection;
    untrack(() => list?.scrollToIndex(selection.cursor, { align: 'center' }));
  });

  function go(index: number, how: 'only' | 'extend' | 'moveCursor' = 'only'): void {
    void selection[how](index);
    list?.scrollToIndex(selection.cursor, { align: 'nearest' });
  }

  handleActions({
    'next-document': () => go(selection.cursor + 1),
    'previous-document': () => go(selection.cursor - 1),
  });

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.floor(height / ROW);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    if (event.key in steps) {
      go(
        selection.cursor + steps[event.key],
        event.shiftKey ? 'extend' : holdsCommand(event) ? 'moveCursor' : 'only',
      );
    } else if (event.key === ' ') void selection.toggle(selection.cursor);
    else if (event.key === 'Escape') go(selection.cursor);
    else if (event.key === 'Delete' || event.key === 'Backspace') void trashSelected();
    else if (matchesKeys(event, 'CmdOrCtrl+A')) selection.set('all');
    else return;
    event.preventDefault();
  }

  function click(event: MouseEvent, index: number): void {
    void selection[event.shiftKey ? 'extend' : holdsCommand(event) ? 'toggle' : 'only'](index);
  }
</script>

<div class="frame" bind:this={frame} bind:clientHeight={height} style:--row="{ROW}px">
  <VList
    bind:this={list}
    data={slots}
    itemSize={ROW}
    keepMounted={[selection.cursor]}
    onscroll={(offset) => (scrolled = offset)}
    role="listbox"
    tabindex={0}
    aria-label="Documents"
    aria-multiselectable="true"
    aria-activedescendant="document-{selection.cursor}"
    {onkeydown}
  >
    <!-- eslint-disable-next-line @typescript-eslint/no-unused-vars -->
    {#snippet children(_slot, index)}
      {const row = $derived(listing.row(index))}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has both) -->
      <div
        id="document-{index}"
        role="option"
        class={{ cursor: index === selection.cursor }}
        aria-selected={row !== undefined && selection.has(row.id)}
        aria-posinset={index + 1}
        aria-setsize={listing.total}
        aria-label={row ? undefined : 'Loading'}
        onclick={(event) => click(event, index)}
      >
        {#if row}<DocumentItem {row} />{/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .frame {
    flex: 1;
    min-height: 0;
    user-select: none;
  }
  .frame :global([role='listbox']) {
    outline: none;
  }
  [role='option'] {
    display: flex;
    flex-direction: column;
    gap: 1px;
    height: var(--row);
    padding: var(--space-2) var(--space-4);
    overflow: hidden;
    border-bottom: var(--border);
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
  }
  :global(:focus-visible) .cursor {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
