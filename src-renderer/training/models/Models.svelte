<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { MODEL_KIND_NAMES, MODEL_KINDS, type ModelKind } from '#shared/models';
  import { models } from '../../app/live-list.svelte';
  import Button from '../../design/Button.svelte';
  import Page from '../Page.svelte';
  import Section from '../Section.svelte';
  import { edit } from '../setup/draft.svelte';
  import { importModels } from './commands';
  import ModelItem from './ModelItem.svelte';

  const USES: Record<ModelKind, string> = {
    'semantic-units': 'Weighs the parts of a document, and shortens its sentences.',
    parser: 'Finds noun phrases and their relations. A language with none gets approximate phrases.',
    orderbert: 'Puts a summary’s sentences in order.',
  };
</script>

<Page
  title="Models"
  caption="A document gets the default model of its language, unless its settings name another."
>
  {#snippet actions()}<Button icon={FileUp} onclick={importModels}>Import a model…</Button>{/snippet}
  {#each MODEL_KINDS as kind (kind)}
    <Section title={MODEL_KIND_NAMES[kind]} hint={USES[kind]}>
      {#snippet tools()}<Button kind="quiet" onclick={() => edit({ kind })}>Train one</Button>{/snippet}
      <ul>
        {#each models.items.filter((model) => model.kind === kind) as model (model.fingerprint)}
          <li class="row"><ModelItem {model} /></li>
        {:else}
          {#if models.loaded}<li class="soft">None yet.</li>{/if}
        {/each}
      </ul>
    </Section>
  {/each}
</Page>

<style>
  ul {
    border: var(--border);
    border-radius: var(--radius-large);
  }
  li {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  }
  li + li {
    border-top: var(--border);
  }
</style>
