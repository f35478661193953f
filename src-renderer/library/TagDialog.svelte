<!-- @component Changes the tags of the selected documents. A tag that is left alone stays as each has it. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Selection } from '#shared/contract';
  import { sameName } from '#shared/library';
  import { count } from '../app/format';
  import { call } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';
  import { library } from './library.svelte';

  /** `tags` is given for one document. Of many, it is not known which have a tag. */
  let { selection, size, tags }: { selection: Selection; size: number; tags?: string[] } = $props();
  let typed = $state('');
  const changes = new SvelteMap<string, boolean>();

  const has = (name: string): boolean =>
    changes.get(name) ?? tags?.some((tag) => sameName(tag, name)) ?? false;
  const changedTo = (wanted: boolean): string[] =>
    [...changes.keys()].filter((name) => changes.get(name) === wanted);

  function submit(): Promise<null> {
    const fresh = typed.split(/[,،，、]/).filter((name) => name.trim());
    return call('tagDocuments', { selection, add: [...changedTo(true), ...fresh], remove: changedTo(false) });
  }
</script>

<Dialog title={tags ? 'Tags' : `Tags of ${count(size, 'document')}`} action="Save" onsubmit={submit}>
  <Field label="New tags" hint="Separate them with commas.">
    <input bind:value={typed} maxlength="200" dir="auto" />
  </Field>
  {#if library.facets.tags.length > 0}
    <div role="group" aria-label="Tags in the library">
      {#each library.facets.tags as { name } (name)}
        <label class="row">
          <input
            type="checkbox"
            checked={has(name)}
            indeterminate={!tags && !changes.has(name)}
            onchange={({ currentTarget }) => changes.set(name, currentTarget.checked)}
          />
          <bdi class="truncate">{name}</bdi>
        </label>
      {/each}
    </div>
    {#if !tags}<p class="caption">
        A tick gives the tag to all, an empty box takes it from all, a dash changes nothing.
      </p>{/if}
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    max-height: 14rem;
    overflow-y: auto;
  }
</style>
