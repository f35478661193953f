<script lang="ts">
  import { EXPORT_FILES, EXPORT_FORMATS } from '#shared/briefing';
  import { count } from '../app/format';
  import { call } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';
  import { copyBriefing, exportBriefing, type Briefing } from './exporting';

  const CHOICES = [...EXPORT_FORMATS, 'clipboard'] as const;

  let { briefing, size, title }: { briefing: Briefing; size: number; title: string } = $props();
  let choice = $state(CHOICES.find((each) => each === localStorage.getItem('export')) ?? 'docx');

  async function countUnsummarized({ selection }: Briefing): Promise<number> {
    if (!('scope' in selection) || selection.scope.summarized) return 0;
    const scope = { ...selection.scope, summarized: false };
    return (await call('listDocuments', { scope, offset: 0, limit: 1 })).total;
  }

  function submit(): Promise<void> {
    localStorage.setItem('export', choice);
    const titled = { ...briefing, title };
    return choice === 'clipboard' ? copyBriefing(titled) : exportBriefing(titled, choice);
  }
</script>

<Dialog
  title={size === 1 ? 'Export the summary' : `Export a briefing of ${count(size, 'document')}`}
  description="Each summary names its source, and its sentences their pages."
  action={choice === 'clipboard' ? 'Copy' : 'Export'}
  onsubmit={submit}
>
  <Field label="Title">
    <input bind:value={title} required pattern=".*\S.*" maxlength="200" dir="auto" />
  </Field>
  <div role="radiogroup" aria-label="Format">
    {#each CHOICES as each (each)}
      <label class="row">
        <input type="radio" name="format" value={each} bind:group={choice} />
        {#if each === 'clipboard'}
          Copy to the clipboard
        {:else}
          <span class="grow">{EXPORT_FILES[each].name}</span>
          <span class="caption">.{EXPORT_FILES[each].extension}</span>
        {/if}
      </label>
    {/each}
  </div>
  {#await countUnsummarized(briefing) then missing}
    {#if missing > 0}
      <p class="problem" role="status">
        {count(missing, 'document')} with no summary yet will be left out. “Summarize all” makes what is missing.
      </p>
    {/if}
  {/await}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  label {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:last-child {
    grid-column: 1 / -1;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  input[type='radio'] {
    outline-offset: 1px;
  }
</style>
