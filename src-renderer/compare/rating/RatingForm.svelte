<script lang="ts">
  import type { Contender } from '#shared/comparisons';
  import { call } from '../../bridge';
  import Field from '../../design/Field.svelte';
  import LengthField from '../../reader/LengthField.svelte';
  import { compare } from '../compare.svelte';
  import Heading from '../../design/Heading.svelte';
  import { put, ratings } from '../lists';
  import PlanForm from '../PlanForm.svelte';

  let name = $state('');

  const { length } = $derived(compare.rating);

  async function start(request: { contenders: Contender[]; collectionId?: number }): Promise<void> {
    const started = await call('startRating', { ...request, length, name: name.trim() || undefined });
    put(ratings, started);
    compare.go({ part: 'rating', id: started.id });
  }
</script>

<Heading
  title="Blind rating"
  about="Pick the better of two unlabelled summaries, for as many pairs as you like. It needs no references."
/>
<PlanForm
  plan={compare.rating}
  fewest={2}
  most={4}
  action="Start rating"
  onchange={(change) => compare.change('rating', change)}
  {start}
>
  <Field label="Length">
    <LengthField {length} onchange={(length) => compare.change('rating', { length })} />
  </Field>
  <Field label="Name">
    <input bind:value={name} maxlength="200" dir="auto" placeholder="Optional, such as who rates" />
  </Field>
</PlanForm>
