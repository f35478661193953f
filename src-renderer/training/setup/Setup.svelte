<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy } from 'svelte';
  import { MODEL_KIND_NAMES, MODEL_KINDS, type ModelKind } from '#shared/models';
  import { count, number } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import Field from '../../design/Field.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import Note from '../Note.svelte';
  import Page from '../Page.svelte';
  import { track } from '../runs/runs.svelte';
  import ScheduleEditor from '../schedule/ScheduleEditor.svelte';
  import { showRuns } from '../screen';
  import { checked, draft, edit } from './draft.svelte';
  import Estimate from './Estimate.svelte';
  import FilesField from './FilesField.svelte';
  import NumberField from './NumberField.svelte';
  import RunFields from './RunFields.svelte';
  import { launchOf, type Files } from './start';
  import SweepFields from './SweepFields.svelte';

  const PURPOSES: Record<ModelKind, string> = {
    'semantic-units': 'Learns to summarize from your documents alone, with no reference summaries.',
    parser:
      'Learns a language’s grammar from a treebank, so that the noun-phrase graph can use its full rules.',
    orderbert: 'Fine-tunes a BERT model on your documents, to put a summary’s sentences in order.',
  };
  const TREEBANKS = { name: 'CoNLL-U treebanks', extensions: ['conllu', 'gz'] };

  let files = $state<Files>({});
  let busy = $state(false);
  onDestroy(() => Object.values(files).forEach((chosen) => chosen?.release()));

  const launch = $derived(launchOf(files));
  const isUnits = $derived(draft.kind === 'semantic-units');
  const runs = $derived((isUnits && checked.sweep?.labels.length) || 1);

  const showMistake = (): void => document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();

  async function start(): Promise<void> {
    if (typeof launch === 'string' || busy) return;
    busy = true;
    const started = [await launch().finally(() => (busy = false))].flat();
    started.forEach(track);
    edit({});
    showRuns(started.map(({ id }) => id));
  }
</script>

<Page title={draft.branch ? 'New branch' : 'New run'} caption={PURPOSES[draft.kind]}>
  {#snippet actions()}
    <p class="row caption" aria-live="polite">
      {#if Object.keys(checked.problems).length > 0}<Button
          kind="quiet"
          icon={CircleAlert}
          onclick={showMistake}
        >
          {launch}
        </Button>{:else if typeof launch === 'string'}<CircleAlert />{launch}{/if}
    </p>
    <select aria-label="Kind of model" bind:value={draft.kind} disabled={Boolean(draft.branch)}>
      {#each MODEL_KINDS as kind (kind)}<option value={kind}>{MODEL_KIND_NAMES[kind]}</option>{/each}
    </select>
    <Button kind="primary" disabled={typeof launch === 'string'} aria-busy={busy} onclick={start}>
      {#if busy}<Spinner />{:else}<Play />{/if}Start {runs > 1 ? count(runs, 'run') : 'run'}
    </Button>
  {/snippet}
  {#snippet aside()}
    <RunFields />
    {#if isUnits && !draft.branch}<Estimate /><SweepFields />{/if}
  {/snippet}

  {#if draft.branch}
    <Note
      icon={GitBranch}
      text="Goes on from step {number(draft.branch.step)} of “{draft.branch
        .name}”, with its corpus and seed. The network and the phases that have ended stay as they are."
    >
      <Button onclick={() => edit({})}>Start afresh instead</Button>
    </Note>
  {/if}
  {#if isUnits}
    <ScheduleEditor />
  {:else if draft.kind === 'parser'}
    <FilesField
      question={{ kind: 'files', title: 'Treebank', many: true, filter: TREEBANKS }}
      hint="CoNLL-U files, as Universal Dependencies publishes them. They may be gzipped."
      bind:chosen={files.treebanks}
    />
    <FilesField
      question={{ kind: 'files', title: 'Held-out treebank', filter: TREEBANKS }}
      hint="Scored after each epoch. Without one, every twentieth sentence is held out."
      bind:chosen={files.heldOut}
    />
    <div class="fields">
      <NumberField name="epochs" label="Epochs" hint="Passes over the treebank." />
      <Field
        label="Language code"
        hint="Left empty, it is identified from the treebank’s words."
        problem={checked.problems.language}
      >
        {#snippet children(aria)}<input bind:value={draft.language} placeholder="ru" {...aria} />{/snippet}
      </Field>
    </div>
  {:else}
    <FilesField
      question={{ kind: 'folder', title: 'BERT folder' }}
      hint="A folder with config.json, vocab.txt and model.safetensors. Its language should be that of your documents."
      bind:chosen={files.base}
    />
    <div class="fields">
      <NumberField
        name="steps"
        label="Steps"
        hint="Each is one batch of consecutive, reversed and unrelated pairs of sentences."
      />
    </div>
  {/if}
</Page>

<style>
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  }
</style>
