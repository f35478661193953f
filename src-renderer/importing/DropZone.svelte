<!-- @component Makes the whole window a target for dropped files and folders. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { bridge } from '../bridge';
  import { dialogs } from '../design/dialogs.svelte';
  import Empty from '../design/Empty.svelte';
  import { library } from '../library/library.svelte';
  import { importPicked } from './importing';

  let over = $state(false);

  /** Left to itself, a browser would leave the page to show the file. */
  function claimFiles(event: DragEvent): DataTransfer | null {
    if (!event.dataTransfer?.types.includes('Files')) return null;
    event.preventDefault();
    return dialogs.current ? null : event.dataTransfer;
  }

  async function ondrop(event: DragEvent): Promise<void> {
    over = false;
    const drop = claimFiles(event);
    if (drop) await importPicked(await bridge.dropped(drop));
  }
</script>

<svelte:window
  ondragover={(event) => (over = claimFiles(event) !== null)}
  ondragleave={(event) => (over &&= event.relatedTarget !== null)}
  {ondrop}
/>

{#if over}
  <div>
    <Empty
      icon={Download}
      title="Drop to import"
      text="Files and folders go into {library.collection?.name ?? 'the library'}."
    />
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 30;
    inset: var(--space-3);
    display: flex;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: var(--paper);
    opacity: 0.95;
    pointer-events: none;
  }
</style>
