<!-- @component Keeps one document loaded and up to date. The last stays on screen until the next has come. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { onMount } from 'svelte';
  import type { DocumentDetail } from '#shared/library';
  import { refresher } from '../app/refresher';
  import { bridge } from '../bridge';
  import Empty from '../design/Empty.svelte';
  import Reader from './Reader.svelte';

  let { id }: { id: number } = $props();
  let document = $state.raw<DocumentDetail>();
  let problem = $state('');
  let tab = $state<'source' | 'graph'>('source');
  let moreSettings = $state(false);
  let open = true;

  const reload = refresher(async () => {
    if (!open) return;
    const reply = await bridge.call('getDocument', { id });
    problem = 'failure' in reply ? reply.failure.message : '';
    if ('failure' in reply) return;
    // An unchanged summary keeps its identity, so that the graph is not laid out again.
    const [before, after] = [document?.summary, reply.result.summary];
    const unchanged = before && before.id === after?.id && before.createdAt === after.createdAt;
    // So does the outline, since a document's body never changes.
    const { outline } = document?.id === reply.result.id ? document : reply.result;
    document = { ...reply.result, outline, summary: unchanged ? before : after };
  }, 60);

  /** A long import reports changes all the time, and a book is a lot to fetch for each. */
  const reloadSparingly = refresher(async () => {
    await reload();
    await new Promise((resolve) => setTimeout(resolve, 400));
  }, 0);

  $effect(() => {
    void id;
    void reload();
  });

  onMount(() => {
    const unsubscribe = bridge.subscribe((event) => {
      if (event.type === 'summarized' && event.documentIds.includes(id)) void reload();
      if (event.type === 'library' || event.type === 'ready') void reloadSparingly();
    });
    return () => {
      open = false;
      unsubscribe();
    };
  });
</script>

{#if problem}
  <Empty icon={CircleAlert} title="This document cannot be opened" text={problem} danger />
{:else if document}
  {#key document.id}<Reader {document} stale={document.id !== id} bind:tab bind:moreSettings />{/key}
{/if}
