<script lang="ts">
  import Tag from '@lucide/svelte/icons/tag';
  import TextQuote from '@lucide/svelte/icons/text-quote';
  import type { DocumentRow } from '#shared/library';
  import { count, facts, FORMAT_NAMES, languageName } from '../app/format';
  import Marked from '../design/Marked.svelte';

  let { row }: { row: DocumentRow } = $props();
</script>

<p class="title truncate" dir="auto" title={row.title}>{row.title}</p>
<p class="excerpt" dir="auto"><Marked text={row.excerpt} spans={row.matches} /></p>
<p class="row facts">
  <span class="truncate">
    {facts(
      FORMAT_NAMES[row.format],
      count(row.words, 'word'),
      row.language !== 'en' && languageName(row.language),
    )}
  </span>
  {#if row.tags.length > 0}<span class="row tags">
      <Tag /><bdi class="truncate">{row.tags.join(', ')}</bdi>
    </span>{/if}
  {#if row.summarized}<span class="row summarized" role="img" aria-label="Summarized" title="Summarized">
      <TextQuote />
    </span>{/if}
</p>

<style>
  .title {
    flex: none;
    font-weight: 600;
  }
  .excerpt {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--size-small);
    line-height: 1.4;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .excerpt :global(mark) {
    border-radius: 2px;
    background: var(--mention);
    color: var(--text);
  }
  .facts {
    margin-top: auto;
    color: var(--text-soft);
    font-size: 0.6875rem;
  }
  .tags {
    flex: 1;
    gap: var(--space-1);
    min-width: 1.5rem;
  }
  .summarized {
    margin-left: auto;
    color: var(--accent);
  }
  .facts :global(svg) {
    width: 0.8125rem;
    height: 0.8125rem;
  }
</style>
