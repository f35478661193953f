<script lang="ts">
  import Files from '@lucide/svelte/icons/files';
  import Share from '@lucide/svelte/icons/share';
  import TextQuote from '@lucide/svelte/icons/text-quote';
  import { actionButton, handleActions } from '../app/actions';
  import { count } from '../app/format';
  import Button from '../design/Button.svelte';
  import Empty from '../design/Empty.svelte';
  import { copyBriefing } from '../exporting/exporting';
  import { askExport, askSummarize } from './commands';
  import { library } from './library.svelte';
  import SelectionActions from './SelectionActions.svelte';

  const { request, size } = $derived(library.selection);

  handleActions({
    summarize: () => askSummarize(request, size),
    export: () => askExport(request, size),
    'copy-summary': () => copyBriefing({ selection: request, sort: library.listing.sort }),
  });
</script>

<Empty icon={Files} title="{count(size, 'document')} selected" text="Choose what to do with all of them.">
  {#if !library.listing.scope.trash}
    <div class="row">
      <Button kind="primary" icon={TextQuote} {...actionButton('summarize')}>Summarize…</Button>
      <Button icon={Share} {...actionButton('export')}>Export a briefing…</Button>
    </div>
  {/if}
  <SelectionActions />
</Empty>

<style>
  div {
    justify-content: center;
    width: 100%;
  }
</style>
