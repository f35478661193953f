<!-- @component Under the summaries: the source with one summary's passages, and the reference. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { DocumentDetail } from '#shared/library';
  import { count } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import { dialogs } from '../../design/dialogs.svelte';
  import type { Reading } from '../../reader/reading.svelte';
  import Source from '../../reader/Source.svelte';
  import SourceTools from '../../reader/SourceTools.svelte';
  import { letter } from './entries.svelte';
  import ReferenceDialog from './ReferenceDialog.svelte';

  interface Props {
    document: DocumentDetail;
    reading: Reading;
    column: number;
    referenceWords: number;
    open: boolean;
    reload: () => Promise<void>;
  }

  let { document, reading, column, referenceWords, open = $bindable(), reload }: Props = $props();

  const edit = (): Promise<void> => dialogs.open(ReferenceDialog, { document, onsaved: reload });
</script>

<div class={['drawer', { open }]}>
  <div class="bar">
    <h3>Source</h3>
    <p class="caption grow truncate">with the passages of {letter(column)}</p>
    {#if open}<SourceTools {reading} />{/if}
  </div>
  <div class="bar side">
    <h3>Reference</h3>
    <p class="caption grow truncate">{document.reference ? count(referenceWords, 'word') : ''}</p>
    {#if document.reference}<Button icon={Pencil} label="Edit the reference" onclick={edit} />
    {:else}<Button kind="quiet" icon={ClipboardPaste} onclick={edit}>Paste one…</Button>{/if}
    <Button
      icon={open ? ChevronDown : ChevronUp}
      label="Show the source and the reference"
      aria-expanded={open}
      onclick={() => (open = !open)}
    />
  </div>
  {#if open}
    <div class="source"><Source {reading} credit={document.credit} shown /></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="side reference" role="region" aria-label="Reference" tabindex="0">
      {#if document.reference}<p class="text" dir="auto" lang={document.language}>{document.reference}</p>
      {:else}<p class="soft">
          A reference is a summary that you trust. With one, each summary gets its ROUGE scores.
        </p>{/if}
    </div>
  {/if}
</div>

<style>
  .drawer {
    display: grid;
    flex: none;
    grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    border-top: 1px solid var(--line-strong);
  }
  .open {
    height: 32%;
  }
  .bar {
    height: 2.25rem;
  }
  .open .bar {
    border-bottom: var(--border);
  }
  .side {
    border-left: var(--border);
  }
  .source {
    position: relative;
  }
  .reference {
    padding: var(--space-4);
    overflow-y: auto;
  }
  .text {
    font: 0.9375rem / 1.5 var(--font-reading);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
