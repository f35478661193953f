<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Model } from '#shared/models';
  import { count, facts, languageName } from '../../app/format';
  import { call } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import Menu from '../../design/Menu.svelte';
  import { moment, short, size } from '../format';
  import { showRuns } from '../screen';
  import CheckMenu from './CheckMenu.svelte';
  import { deleteModel, exportModel, renameModel } from './commands';

  let { model }: { model: Model } = $props();

  const { fingerprint, name, shipped, runId, addedAt, provenance } = $derived(model);
  const language = $derived(languageName(model.language) || 'unidentified text');
  const counted = (value: number | undefined, noun: string): string => (value ? count(value, noun) : '');
  const groups = $derived([
    [
      !shipped && { label: 'Rename…', icon: Pencil, run: () => renameModel(model) },
      { label: 'Export…', icon: FileDown, run: () => exportModel(model) },
      runId !== null && { label: 'Show its run', icon: ChartLine, run: () => showRuns([runId]) },
    ].filter((item) => item !== false),
    shipped ? [] : [{ label: 'Delete…', icon: Trash, danger: true, run: () => deleteModel(model) }],
  ]);
</script>

<div class="grow">
  <div class="row">
    <strong class="truncate" title={name}><bdi>{name}</bdi></strong>
    {#if model.isDefault}<span class="chip default">Default for {language}</span>{:else}<span class="chip">
        {language}
      </span>{/if}
    {#if shipped}<span class="chip">Comes with Pith</span>{/if}
  </div>
  <p class="caption">
    {facts(
      `${short(model.parameters)} parameters`,
      size(model.bytes),
      counted(provenance.documents, 'document'),
      counted(provenance.sentences, 'sentence'),
      counted(provenance.steps, 'step'),
      counted(provenance.epochs, 'epoch'),
      addedAt !== null && moment(addedAt),
      fingerprint,
    )}
  </p>
</div>
{#if !model.isDefault}<Button onclick={() => call('setDefaultModel', { fingerprint })}>
    Make default
  </Button>{/if}
{#if model.kind === 'semantic-units'}<CheckMenu models={[model]} />{/if}
<Menu icon={Ellipsis} label="More actions for {name}" {groups} />

<style>
  strong {
    font-weight: 600;
  }
  .default {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
