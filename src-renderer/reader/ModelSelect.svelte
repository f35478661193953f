<!-- @component Picks a Semantic Units model by its fingerprint. With none picked, a document gets the default. -->
<script lang="ts">
  import { facts, languageName } from '../app/format';
  import { models } from '../app/live-list.svelte';
  import { unitsModels } from './methods';

  let { model, onchange }: { model?: string; onchange: (model: string | undefined) => void } = $props();

  const choices = $derived(unitsModels(models.items));
</script>

<select
  aria-label="Model"
  title="The default model depends on the document’s language"
  bind:value={() => model ?? '', (model) => onchange(model || undefined)}
>
  <option value="">Default model</option>
  {#each choices as { fingerprint, name, language } (fingerprint)}
    <option value={fingerprint}>{facts(name, languageName(language))}</option>
  {/each}
  {#if model && !choices.some(({ fingerprint }) => fingerprint === model)}
    <option value={model}>{models.loaded ? `Deleted model ${model}` : model}</option>
  {/if}
</select>
