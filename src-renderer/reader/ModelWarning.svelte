<!-- @component Says so when a Semantic Units summary was made by a model of another language. -->
<script lang="ts">
  import type { Summary } from '#shared/summary';
  import { languageName } from '../app/format';
  import { models } from '../app/live-list.svelte';
  import { unitsModels } from './methods';

  let { summary }: { summary: Summary } = $props();

  const model = $derived(
    unitsModels(models.items).find(({ fingerprint }) => summary.model?.includes(fingerprint)),
  );
  const [learned, given] = $derived([model?.language ?? 'und', summary.language].map(languageName));
</script>

{#if learned && given && learned !== given}
  <p class="caption wrong">This model learned {learned}, not {given}. Train one in the Training view.</p>
{/if}
