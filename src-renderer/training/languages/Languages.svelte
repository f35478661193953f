<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount } from 'svelte';
  import { languageSchema } from '#shared/language';
  import { count, facts, number } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import { dialogs } from '../../design/dialogs.svelte';
  import Menu from '../../design/Menu.svelte';
  import { exportFile } from '../../exporting/exporting';
  import Page from '../Page.svelte';
  import { check } from '../problems';
  import CodeDialog from './CodeDialog.svelte';
  import Definition from './Definition.svelte';
  import { languages } from './languages.svelte';
  import Preview from './Preview.svelte';

  onMount(() => languages.follow());

  const { code, definition, list, isChanged } = $derived(languages);
  const row = $derived(list?.languages.find((row) => row.code === code));
  const { valid, problems } = $derived(check(languageSchema, definition));
  const reindexing = $derived(list?.reindexing);
  const caption = $derived(
    facts(
      count(row?.documents ?? 0, 'document'),
      isChanged ? 'Unsaved changes' : row?.edited ? 'This library’s definition' : 'Pith’s own definition',
      reindexing ? `Indexing again: ${number(reindexing.finished)} of ${number(reindexing.total)}` : null,
    ),
  );

  const groups = $derived([
    [
      { label: 'Add a language…', icon: Plus, run: () => dialogs.open(CodeDialog, {}) },
      { label: 'Import definitions…', icon: FileUp, run: () => languages.import() },
      {
        label: 'Export the saved definition…',
        icon: FileDown,
        run: () => exportFile({ kind: 'languages', codes: [code] }, code),
      },
    ],
    row?.edited
      ? [
          {
            label: 'Go back to Pith’s definition…',
            icon: RotateCcw,
            danger: true,
            run: () => languages.reset(),
          },
        ]
      : [],
  ]);
</script>

<Page title="Languages" {caption}>
  {#snippet actions()}
    <select aria-label="Language" bind:value={() => code, (code) => languages.open(code)}>
      {#each languages.choices as { code, name } (code)}<option value={code}>{name} ({code})</option>{/each}
    </select>
    {#if isChanged}<Button onclick={() => languages.discard()}>Discard</Button>{/if}
    <Button kind="primary" disabled={!isChanged || !valid} onclick={() => valid && languages.save(valid)}>
      Save
    </Button>
    <Menu icon={Ellipsis} label="More actions" {groups} />
  {/snippet}
  {#if definition}
    {#key code}
      <div class="columns">
        <Definition {definition} {problems} stemmers={list?.stemmers ?? []} />
        <div class="preview"><Preview {code} language={valid} /></div>
      </div>
    {/key}
  {/if}
</Page>

<style>
  select {
    max-width: 14rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-6);
  }
  @container (min-width: 42rem) {
    .preview {
      position: sticky;
      top: var(--space-4);
    }
  }
</style>
