<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Share from '@lucide/svelte/icons/share';
  import type { DocumentDetail } from '#shared/library';
  import type { Length } from '#shared/summary';
  import { actionButton, perform } from '../../app/actions';
  import { count, facts, languageName } from '../../app/format';
  import { navigation } from '../../app/navigation.svelte';
  import Button from '../../design/Button.svelte';
  import { library } from '../../library/library.svelte';
  import LengthField from '../../reader/LengthField.svelte';
  import { compare, settingsFor } from '../compare.svelte';
  import { unusedMethod } from '../contenders';
  import Heading from '../../design/Heading.svelte';

  const MOST_COLUMNS = 4;

  let {
    document,
    length,
    referenceWords,
  }: { document: DocumentDetail; length: Length; referenceWords: number } = $props();

  const { contenders, trail } = $derived(compare.document);
  const about = $derived(
    facts(
      count(document.words, 'word'),
      languageName(document.language),
      trail !== undefined && `Number ${trail.ids.indexOf(document.id) + 1} among the worst`,
    ),
  );

  async function showInLibrary(): Promise<void> {
    if (!document.collectionIds.includes(library.place.collectionId ?? 0)) library.place = {};
    await library.reveal(document.id);
    await navigation.show('library');
  }
</script>

<Heading title={document.title} {about}>
  <div class="icons">
    {#if trail}
      <Button
        icon={ArrowLeft}
        label="Back to the comparison"
        onclick={() => compare.go({ part: 'comparison', id: trail.comparisonId })}
      />
    {/if}
    <Button icon={ChevronUp} label="Previous document" {...actionButton('previous-document')} />
    <Button icon={ChevronDown} label="Next document" {...actionButton('next-document')} />
    <Button icon={Search} label="Choose a document" onclick={() => perform('search')} />
    <Button icon={BookOpen} label="Show in the library" onclick={showInLibrary} />
    <Button icon={Share} label="Export as CSV" onclick={() => perform('export')} />
  </div>
  {#if referenceWords > 0 && compare.document.length && !trail}
    <button class="chip" onclick={() => compare.change('document', { length: undefined })}>
      Match the reference
    </button>
  {/if}
  <LengthField {length} onchange={(length) => compare.change('document', { length })} />
  <Button
    icon={Plus}
    disabled={contenders.length >= MOST_COLUMNS}
    onclick={() =>
      compare.change('document', { contenders: [...contenders, settingsFor(unusedMethod(contenders))] })}
  >
    Add a summary
  </Button>
</Heading>

<style>
  .icons {
    display: flex;
  }
</style>
