<!-- @component The form that starts a comparison or a rating: which documents, and which contenders. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { Contender } from '#shared/comparisons';
  import { toFailure } from '#shared/errors';
  import type { Settings } from '#shared/summary';
  import { count } from '../app/format';
  import { models } from '../app/live-list.svelte';
  import Button from '../design/Button.svelte';
  import { dialogs } from '../design/dialogs.svelte';
  import Field from '../design/Field.svelte';
  import Spinner from '../design/Spinner.svelte';
  import { library } from '../library/library.svelte';
  import { METHOD_INFO, unitsModels } from '../reader/methods';
  import { settingsFor, USUAL_LENGTH, type Plan } from './compare.svelte';
  import ContenderFields from './ContenderFields.svelte';
  import { toContenders, unusedMethod } from './contenders';
  import VaryDialog from './VaryDialog.svelte';

  interface Props {
    plan: Plan;
    fewest: number;
    most: number;
    action: string;
    onchange: (change: Pick<Partial<Plan>, 'contenders' | 'collectionId'>) => void;
    start: (request: { contenders: Contender[]; collectionId?: number }) => Promise<void>;
    /** More fields, beside the choice of documents. */
    children: Snippet;
  }

  let { plan, fewest, most, action, onchange, start, children }: Props = $props();
  let busy = $state(false);
  let problem = $state('');

  const { contenders: all, length = USUAL_LENGTH } = $derived(plan);
  const contenders = $derived(toContenders(all, models.items));
  const collectionId = $derived(library.collections.find(({ id }) => id === plan.collectionId)?.id);
  const otherModels = $derived(
    unitsModels(models.items).filter(({ fingerprint }) => !all.some(({ model }) => model === fingerprint)),
  );

  const set = (contenders: Settings[]): void => onchange({ contenders });

  function add(more: Settings[]): void {
    if (all.length + more.length > most) throw new Error(`That would make more than ${most} contenders.`);
    set([...all, ...more]);
  }

  /** The default model is among them, by name. */
  function addModels(): void {
    const kept = all.filter(({ method, model, paper }) => method !== 'semantic-units' || model || paper);
    const added = otherModels.map(({ fingerprint }) => ({
      ...settingsFor('semantic-units'),
      model: fingerprint,
    }));
    set([...kept, ...added].slice(0, most));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ''];
    await start({ contenders, collectionId }).catch((error) => (problem = toFailure(error).message));
    busy = false;
  }
</script>

<form {onsubmit}>
  <div class="body">
    <div class="options">
      <Field label="Documents">
        <select bind:value={() => collectionId ?? 0, (id) => onchange({ collectionId: id || undefined })}>
          <option value={0}>The whole library · {count(library.documents ?? 0, 'document')}</option>
          {#each library.collections as { id, name, documents } (id)}
            <option value={id}>{name} · {count(documents, 'document')}</option>
          {/each}
        </select>
      </Field>
      {@render children()}
    </div>

    <div class="row tools">
      <h3 class="grow">Contenders</h3>
      {#if otherModels.length > 1 && all.length + otherModels.length <= most}
        <Button onclick={addModels}>Add every model</Button>
      {/if}
      <Button disabled={all.length >= most} onclick={() => dialogs.open(VaryDialog, { add })}>
        Vary an inference setting…
      </Button>
      <Button icon={Plus} disabled={all.length >= most} onclick={() => add([settingsFor(unusedMethod(all))])}>
        Add a contender
      </Button>
    </div>
    <ul aria-label="Contenders">
      {#each contenders as { label, settings }, index (index)}
        {const { label: plain, hint } = $derived(METHOD_INFO[settings.method])}
        <li aria-label={label}>
          <ContenderFields {all} {index} {fewest} {length} onchange={set} />
          <p class="caption"><bdi>{label === plain ? hint : label}</bdi></p>
        </li>
      {/each}
    </ul>
  </div>
  <footer class="row">
    <Button type="submit" kind="primary" aria-busy={busy}>{action}</Button>
    {#if busy}<Spinner />{/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </footer>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .body {
    padding: var(--space-4);
    overflow-y: auto;
  }
  .body > * {
    max-width: 62rem;
  }
  .options,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--space-3);
  }
  .tools {
    flex-wrap: wrap;
    margin: var(--space-5) 0 var(--space-3);
  }
  li {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    padding: var(--space-3);
    border: var(--border);
    border-radius: var(--radius-large);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  footer {
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
</style>
