<!-- @component Asks which columns of a table to import, over its first rows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReadOptions, RowPreview } from '#shared/formats';
  import { count, fileName } from '../app/format';
  import { bridge } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';
  import EncodingField from './EncodingField.svelte';

  const ROLES = [
    ['field', 'Text'],
    ['titleField', 'Title'],
    ['referenceField', 'Reference summary'],
  ] as const;

  interface Props {
    path: string;
    /** How many more tables are waiting. */
    others: number;
    given: ReadOptions;
    onsubmit: (options: ReadOptions, forAll: boolean) => Promise<void>;
  }

  let { path, others, given, onsubmit }: Props = $props();
  let encoding = $state(untrack(() => given.encoding));
  let chosen = $state({ field: '', titleField: '', referenceField: '' });
  let forAll = $state(false);
  let preview = $state.raw<RowPreview>();
  let problem = $state('');

  $effect(() => void load(encoding));

  async function load(asked?: string): Promise<void> {
    const answer = await bridge.call('previewRows', { path, field: given.field, encoding: asked });
    if (asked !== encoding) return;
    problem = 'failure' in answer ? answer.failure.message : '';
    preview = 'result' in answer ? answer.result : undefined;
    for (const [role] of ROLES)
      if (!preview?.columns.includes(chosen[role])) chosen[role] = preview?.[role] ?? '';
  }
</script>

<Dialog
  title="Choose the columns"
  description="Each row of {fileName(path)} becomes one document."
  action="Import"
  onsubmit={() => onsubmit({ ...chosen, encoding }, forAll)}
  wide
>
  <div class="fields">
    {#each ROLES as [role, label] (role)}
      <Field {label}>
        <select bind:value={chosen[role]} required={role === 'field'}>
          <option value="">{role === 'field' ? 'Choose…' : 'None'}</option>
          {#each preview?.columns ?? [] as column, index (index)}<option>{column}</option>{/each}
        </select>
      </Field>
    {/each}
    <EncodingField bind:value={encoding} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="preview" role="region" aria-label="First rows" tabindex="0">
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if preview}
      {const { columns, rows } = $derived(preview)}
      <table>
        <thead>
          <tr>
            {#each columns as column, index (index)}
              <th class={{ used: Object.values(chosen).includes(column) }}><bdi>{column}</bdi></th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, index (index)}
            <tr>
              {#each row as cell, index (index)}
                <td class={['truncate', { used: Object.values(chosen).includes(columns[index]) }]} dir="auto">
                  {cell}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
  {#if others > 0}
    <label class="row">
      <input type="checkbox" bind:checked={forAll} />The same for {count(others, 'more table')}
    </label>
  {/if}
</Dialog>

<style>
  .preview {
    height: 12rem;
    overflow: auto;
    border: var(--border);
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: var(--size-small);
  }
  .problem {
    margin: var(--space-3);
  }
  th {
    white-space: nowrap;
  }
  td {
    max-width: 16rem;
  }
  .used {
    background: var(--accent-wash);
    color: var(--text);
  }
</style>
