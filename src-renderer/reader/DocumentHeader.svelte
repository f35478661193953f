<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Tag from '@lucide/svelte/icons/tag';
  import type { DocumentDetail } from '#shared/library';
  import { actionButton, handleActions } from '../app/actions';
  import { count, facts, fileName, languageName } from '../app/format';
  import Button from '../design/Button.svelte';
  import { renameDocument } from '../library/commands';
  import { library } from '../library/library.svelte';
  import SelectionActions from '../library/SelectionActions.svelte';
  import type { Reading } from './reading.svelte';

  let { document, reading }: { document: DocumentDetail; reading: Reading } = $props();

  const origin = $derived(
    document.source ? fileName(document.source) : document.credit ? 'Sample' : 'Pasted text',
  );

  handleActions({ rename: () => renameDocument(document), 'open-original': () => reading.openOriginal() });
</script>

<header>
  <div class="grow">
    <h2 id="document-title" title={document.title}><bdi>{document.title}</bdi></h2>
    <div class="row about">
      <p class="caption truncate" title={document.path ?? document.source}>
        {facts(count(document.words, 'word'), languageName(document.language))} ·
        <bdi>{origin}</bdi>
      </p>
      {#each document.tags as tag (tag)}
        <button class="chip" title="Show all with this tag" onclick={() => library.show({ place: { tag } })}>
          <Tag /><bdi class="truncate">{tag}</bdi>
        </button>
      {/each}
    </div>
  </div>
  {#if reading.hasOriginal}<Button
      icon={ExternalLink}
      label="Open the original"
      {...actionButton('open-original')}
    />{/if}
  {#if !document.trashed}<Button icon={Pencil} label="Rename" {...actionButton('rename')} />{/if}
  <SelectionActions {document} />
</header>

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: var(--border);
  }
  h2 {
    display: -webkit-box;
    margin-bottom: 2px;
    overflow: hidden;
    font: 600 clamp(1.0625rem, 1.5vw, var(--size-title)) / 1.35 var(--font-reading);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .about {
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: 4.5rem;
    overflow-y: auto;
  }
  p {
    margin-right: var(--space-1);
    font-variant-numeric: normal;
    line-height: 1.25rem;
  }
</style>
