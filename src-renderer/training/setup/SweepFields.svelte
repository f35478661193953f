<script lang="ts">
  import Field from '../../design/Field.svelte';
  import { exact } from '../format';
  import { FIELD_GROUPS, fieldsOfPhase, valueAt } from '../schedule/fields';
  import Section from '../Section.svelte';
  import CollectionTicks from './CollectionTicks.svelte';
  import { checked, draft } from './draft.svelte';
  import { VARIED } from './sweep-form';

  const groups = $derived({
    ...FIELD_GROUPS,
    'Every phase': fieldsOfPhase('*'),
    ...Object.fromEntries(
      draft.schedule.phases.map((_, index) => [`Phase ${index + 1}`, fieldsOfPhase(index)]),
    ),
  });

  function choose(vary: string): void {
    const choices = Object.values(groups)
      .flat()
      .find(({ path }) => path === vary)?.choices;
    const now = valueAt(draft.schedule, vary.replace('*', '0'));
    const values = VARIED[vary]?.values ?? choices?.join(', ') ?? (typeof now === 'number' ? exact(now) : '');
    Object.assign(draft.sweep, { vary, values });
  }
</script>

<Section title="Sweep" hint="Queues one run for each value.">
  <Field label="Vary">
    <select bind:value={() => draft.sweep.vary, choose}>
      <option value="">Nothing: one run</option>
      {#each Object.entries(VARIED) as [value, varied] (value)}<option {value}>{varied?.label}</option>{/each}
      {#each Object.entries(groups) as [label, fields] (label)}
        <optgroup {label}>
          {#each fields as { path, label } (path)}<option value={path}>{label}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </Field>
  {#if draft.sweep.vary === 'collection'}
    <CollectionTicks label="A run for each of these collections" bind:ids={draft.sweep.collectionIds} />
    {#if checked.sweep?.problem}<p class="caption wrong">{checked.sweep.problem}</p>{/if}
  {:else if draft.sweep.vary}
    <Field label="Values" hint="Separate them with commas." problem={checked.sweep?.problem}>
      {#snippet children(aria)}<input bind:value={draft.sweep.values} maxlength="1000" {...aria} />{/snippet}
    </Field>
  {/if}
  {#if checked.sweep?.valid}
    <ul class="row" aria-label="Runs of the sweep">
      {#each checked.sweep.labels as label, index (index)}<li class="chip">
          <bdi class="truncate">{label}</bdi>
        </li>{/each}
    </ul>
  {/if}
</Section>

<style>
  ul {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
