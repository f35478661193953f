<script lang="ts">
  import { ABLATIONS, type Ablation } from '#shared/sweeps';
  import Button from '../../design/Button.svelte';
  import { compareDecoding } from '../models/compare';
  import Page from '../Page.svelte';
  import Section from '../Section.svelte';
  import { edit } from './draft.svelte';
  import PaperTable from './PaperTable.svelte';
  import { formOf } from './sweep-form';

  function setUp({ name, sweep }: Ablation): void {
    if (sweep.vary === 'decoding') void compareDecoding(sweep);
    else edit({ kind: 'semantic-units', name, sweep: formOf(sweep) });
  }
</script>

<Page
  title="Ablations"
  caption="The Semantic Units paper’s experiments, to repeat on your documents. Its figures are for CNN/Daily Mail."
>
  <ul>
    {#each ABLATIONS as ablation (ablation.name)}
      <li>
        <Section title={ablation.name} hint={ablation.question}>
          {#snippet tools()}
            <Button onclick={() => setUp(ablation)}>
              {ablation.sweep.vary === 'decoding' ? 'Compare, with no run' : 'Set up the sweep'}
            </Button>
          {/snippet}
          <PaperTable {ablation} />
        </Section>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
  }
  li {
    padding: var(--space-4);
    border: var(--border);
    border-radius: var(--radius-large);
  }
</style>
