<!-- @component Keeps the compared document loaded. Until one is chosen, it is the one open in the Library view. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { onMount } from 'svelte';
  import type { DocumentDetail } from '#shared/library';
  import { handleActions } from '../../app/actions';
  import { refresher } from '../../app/refresher';
  import { bridge } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import { dialogs } from '../../design/dialogs.svelte';
  import Empty from '../../design/Empty.svelte';
  import { library } from '../../library/library.svelte';
  import { compare } from '../compare.svelte';
  import DocumentPicker from './DocumentPicker.svelte';
  import SideBySide from './SideBySide.svelte';

  let document = $state.raw<DocumentDetail>();
  let problem = $state('');

  const id = $derived(compare.document.id ?? library.selection.single);

  const reload = refresher(async () => {
    if (id === undefined) return;
    const reply = await bridge.call('getDocument', { id });
    problem = 'failure' in reply ? reply.failure.message : '';
    document = 'result' in reply ? reply.result : undefined;
  }, 60);

  $effect(() => {
    void id;
    void reload();
  });

  onMount(() => bridge.subscribe(({ type }) => type === 'ready' && void reload()));

  const pick = (): Promise<void> => dialogs.open(DocumentPicker, { onpick: (id) => compare.choose(id) });

  async function step(by: 1 | -1): Promise<void> {
    const { listing } = library;
    const ids =
      compare.document.trail?.ids ?? (listing.total > 0 ? await listing.ids(0, listing.total - 1) : []);
    compare.change('document', { id: ids[ids.indexOf(id ?? 0) + by] ?? id });
  }

  handleActions({ search: pick, 'next-document': () => step(1), 'previous-document': () => step(-1) });
</script>

{#if document}
  <SideBySide {document} {reload} />
{:else if problem || id === undefined}
  <Empty
    icon={FileText}
    title="No document chosen"
    text={problem || 'Choose one to see its summaries side by side.'}
  >
    <Button kind="primary" onclick={pick}>Choose a document…</Button>
  </Empty>
{/if}
