<!-- @component One screen of the view: a fixed heading with its actions, over content that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Heading from '../design/Heading.svelte';

  interface Props {
    title: string;
    caption: string;
    actions?: Snippet;
    /** Beside the content where there is room, and otherwise above it. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, caption, actions, aside, children }: Props = $props();
</script>

<article aria-label={title}>
  <Heading {title} about={caption}><div class="row">{@render actions?.()}</div></Heading>
  <div class={['body', { split: aside }]}>
    {#if aside}<div class="column aside">{@render aside()}</div>{/if}
    <div class="column">{@render children()}</div>
  </div>
</article>

<style>
  article {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }
  .body {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-6);
    padding: var(--space-4) var(--space-4) var(--space-6);
  }
  .aside {
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: var(--space-5);
    border-bottom: var(--border);
    background: var(--panel);
  }
  @container (min-width: 60rem) {
    .split {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
    }
    .split .column {
      overflow-y: auto;
    }
    .aside {
      order: 1;
      border-bottom: 0;
      border-left: var(--border);
    }
  }
</style>
