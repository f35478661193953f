<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import FileText from '@lucide/svelte/icons/file-text';
  import { actionButton } from '../app/actions';
  import Button from '../design/Button.svelte';
  import Empty from '../design/Empty.svelte';
  import SidebarLayout from '../design/SidebarLayout.svelte';
  import { library } from '../library/library.svelte';
  import { libraries } from '../storage/libraries.svelte';
  import ComparisonForm from './collection/ComparisonForm.svelte';
  import ComparisonPage from './collection/ComparisonPage.svelte';
  import { compare } from './compare.svelte';
  import OneDocument from './document/OneDocument.svelte';
  import { comparisons, ratings } from './lists';
  import RatingForm from './rating/RatingForm.svelte';
  import RatingPage from './rating/RatingPage.svelte';
  import Sidebar from './Sidebar.svelte';

  const { part, id } = $derived(compare.place);
  const comparison = $derived(comparisons.items.find((each) => part === 'comparison' && each.id === id));
  const rating = $derived(ratings.items.find((each) => part === 'rating' && each.id === id));
</script>

<SidebarLayout label="Compare" width="clamp(11rem, 15vw, 15rem)">
  {#snippet sidebar()}<Sidebar place={{ part, id: (comparison ?? rating)?.id }} />{/snippet}
  {#if comparison}
    {#key comparison.id}<ComparisonPage {comparison} />{/key}
  {:else if rating}
    {#key rating.id}<RatingPage {rating} />{/key}
  {:else if library.documents === 0}
    <Empty
      icon={FileText}
      title="Nothing to compare yet"
      text="Import some documents, then see which method or model summarizes them best."
    >
      <Button kind="primary" icon={Plus} {...actionButton('import-files')}>Import files</Button>
    </Empty>
  {:else if libraries.known && library.documents !== null && comparisons.loaded && ratings.loaded}
    {#if part === 'document'}<OneDocument />{:else if part === 'comparison'}<ComparisonForm
      />{:else}<RatingForm />{/if}
  {/if}
</SidebarLayout>
