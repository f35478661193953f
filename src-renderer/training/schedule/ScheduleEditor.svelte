<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { PithError } from '#shared/errors';
  import { PRESETS } from '#shared/presets';
  import { parseSchedule, phaseEnds, type Schedule } from '#shared/schedule';
  import { pickFiles } from '../../bridge/local-files';
  import Button from '../../design/Button.svelte';
  import Field from '../../design/Field.svelte';
  import Menu from '../../design/Menu.svelte';
  import { exportFile } from '../../exporting/exporting';
  import { runs } from '../runs/runs.svelte';
  import Section from '../Section.svelte';
  import { checked, draft, undoably } from '../setup/draft.svelte';
  import { estimating } from '../setup/estimate.svelte';
  import FieldInput from './FieldInput.svelte';
  import { FIELD_GROUPS } from './fields';
  import MaskPreview from './MaskPreview.svelte';
  import Phases from './Phases.svelte';
  import Timeline from './Timeline.svelte';

  const MOST_BYTES = 1e6;
  const MOST_RUNS_OFFERED = 20;
  const PRESET_NOTES: Record<string, string> = {
    quick: 'minutes on two cores',
    standard: 'a night on a laptop',
    paper: 'as published, for a GPU',
  };

  let lastValid: Schedule | undefined;
  /** The previews stay while a field is half typed. */
  const previewed = $derived.by(() => {
    lastValid = checked.schedule ?? lastValid;
    return lastValid;
  });
  const measured = $derived(draft.branch?.size ?? estimating.size);
  const isGuessed = $derived(!measured && previewed?.phases.some(({ length }) => length.unit === 'epochs'));

  function load(schedule: Schedule, name: string): void {
    undoably(`Schedule of ${name} loaded`, () => (draft.schedule = structuredClone(schedule)));
  }

  const sources = $derived([
    Object.values(PRESETS).map((schedule) => ({
      label: schedule.name,
      note: PRESET_NOTES[schedule.name],
      run: () => load(schedule, `the ${schedule.name} preset`),
    })),
    runs.items
      .flatMap(({ name, setup }) =>
        setup.kind === 'semantic-units'
          ? { label: name, note: 'run', run: () => load(setup.schedule, `“${name}”`) }
          : [],
      )
      .slice(0, MOST_RUNS_OFFERED),
  ]);

  async function importSchedule(): Promise<void> {
    const [chosen] = await pickFiles('files');
    if (!chosen) return;
    const { path, file } = chosen;
    if (file.size > MOST_BYTES)
      throw new PithError('too-large', `${path} is over 1 MB, so it is no schedule.`);
    load(parseSchedule(await file.text(), path), path);
  }

  function exportSchedule(): Promise<void> | undefined {
    const { schedule } = checked;
    return schedule && exportFile({ kind: 'schedule', schedule }, schedule.name);
  }
</script>

<Section
  title="Schedule"
  hint={isGuessed ? 'The steps in an epoch are a guess until you estimate the run.' : undefined}
>
  {#snippet tools()}
    <input
      aria-label="Schedule name"
      aria-invalid={'schedule.name' in checked.problems}
      placeholder="Schedule name"
      dir="auto"
      maxlength="200"
      bind:value={draft.schedule.name}
    />
    {#if !draft.branch}<Menu groups={sources}>Start from<ChevronDown /></Menu>{/if}
    <Button icon={FileUp} label="Import a schedule" onclick={importSchedule} />
    <Button
      icon={FileDown}
      label="Export the schedule"
      disabled={!checked.schedule}
      onclick={exportSchedule}
    />
  {/snippet}
  {#if previewed}<Timeline
      schedule={previewed}
      ends={phaseEnds(previewed, measured ?? estimating.guessedSize)}
    />{/if}
</Section>
<Phases />
{#if previewed && checked.documents > 0}<MaskPreview
    schedule={previewed}
    collectionIds={checked.collectionIds}
  />{/if}
{#each Object.entries(FIELD_GROUPS) as [title, fields] (title)}
  <Section {title}>
    <div class="group">
      {#each fields as field (field.path)}
        <Field label={field.label} hint={field.meaning} problem={checked.problems[`schedule.${field.path}`]}>
          {#snippet children(aria)}<FieldInput {field} {...aria} />{/snippet}
        </Field>
      {/each}
    </div>
  </Section>
{/each}

<style>
  .group {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-4);
  }
</style>
