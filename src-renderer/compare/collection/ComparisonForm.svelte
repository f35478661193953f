<script lang="ts">
  import type { Contender } from '#shared/comparisons';
  import { toFailure } from '#shared/errors';
  import { call } from '../../bridge';
  import LengthField from '../../reader/LengthField.svelte';
  import { compare, USUAL_LENGTH } from '../compare.svelte';
  import Heading from '../../design/Heading.svelte';
  import { comparisons, put } from '../lists';
  import PlanForm from '../PlanForm.svelte';

  const { length, includeTrained = false } = $derived(compare.comparison);

  async function start(request: { contenders: Contender[]; collectionId?: number }): Promise<void> {
    const started = await call('startComparison', { ...request, length, includeTrained }).catch((error) => {
      const { code, message } = toFailure(error);
      throw code === 'missing-field'
        ? new Error(`${message}. Import a table with a column of them, or use blind rating.`)
        : error;
    });
    // Its events may have overtaken the reply.
    if (!comparisons.items.some(({ id }) => id === started.id)) put(comparisons, started);
    compare.go({ part: 'comparison', id: started.id });
  }
</script>

<Heading
  title="Compare on a collection"
  about="Scores each contender against the documents’ reference summaries, and tests it against Lead."
/>
<PlanForm
  plan={compare.comparison}
  fewest={1}
  most={50}
  action="Compare"
  onchange={(change) => compare.change('comparison', change)}
  {start}
>
  <div role="group" aria-labelledby="length-label">
    <span id="length-label">Length</span>
    <div class="row">
      <label class="row">
        <input
          type="checkbox"
          bind:checked={
            () => !length, (mean) => compare.change('comparison', { length: mean ? undefined : USUAL_LENGTH })
          }
        />
        References’ mean
      </label>
      {#if length}<LengthField
          {length}
          onchange={(length) => compare.change('comparison', { length })}
        />{/if}
    </div>
  </div>
  <div role="group" aria-labelledby="trained-label">
    <span id="trained-label">Documents that a model was trained on</span>
    <label class="row">
      <input
        type="checkbox"
        bind:checked={
          () => !includeTrained, (leave) => compare.change('comparison', { includeTrained: !leave })
        }
      />
      Leave them out
    </label>
  </div>
</PlanForm>

<style>
  [role='group'] {
    display: grid;
    grid-template-rows: auto var(--control);
    align-content: start;
    gap: var(--space-1);
    white-space: nowrap;
  }
  span {
    font-weight: 500;
  }
</style>
