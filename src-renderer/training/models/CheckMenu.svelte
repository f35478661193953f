<!-- @component The next step for Semantic Units models: the three ways to learn whether they beat Lead. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Scale from '@lucide/svelte/icons/scale';
  import type { Model } from '#shared/models';
  import Menu from '../../design/Menu.svelte';
  import { compareWithLead } from './compare';

  /** Lead is the fourth. */
  const MOST_SIDE_BY_SIDE = 3;

  let { models, kind }: { models: Model[]; kind?: 'primary' } = $props();

  const ways = $derived(
    [
      {
        label: 'Score a collection',
        note: 'needs references',
        run: () => compareWithLead('comparison', models),
      },
      { label: 'Rate blind', note: 'needs a reader', run: () => compareWithLead('rating', models) },
      { label: 'Read side by side', note: 'one document', run: () => compareWithLead('document', models) },
    ].slice(0, models.length > MOST_SIDE_BY_SIDE ? 1 : undefined),
  );
</script>

<Menu icon={Scale} {kind} groups={[ways]}>Check against Lead<ChevronDown /></Menu>
