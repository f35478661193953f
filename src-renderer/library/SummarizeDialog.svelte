<script lang="ts">
  import type { Selection } from '#shared/contract';
  import { DEFAULT_SETTINGS } from '#shared/summary';
  import { count } from '../app/format';
  import { call } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import { jobs } from '../jobs/jobs.svelte';
  import SettingsFields from '../reader/SettingsFields.svelte';
  import { library } from './library.svelte';

  let { selection, size }: { selection: Selection; size: number } = $props();
  let same = $state(false);
  let settings = $state.raw(DEFAULT_SETTINGS);

  async function submit(): Promise<void> {
    const { collectionId } = library.place;
    jobs.track(await call('summarize', { selection, settings: same ? settings : undefined, collectionId }));
  }
</script>

<Dialog
  title="Summarize {count(size, 'document')}"
  description="The work goes on in the background."
  action="Summarize"
  onsubmit={submit}
>
  <div role="radiogroup" aria-label="Settings">
    <label class="row">
      <input type="radio" name="same" bind:group={same} value={false} />Each with its own method and length
    </label>
    <label class="row">
      <input type="radio" name="same" bind:group={same} value={true} />All with these settings
    </label>
  </div>
  <SettingsFields
    open
    {settings}
    onchange={(changed) => {
      settings = changed;
      same = true;
    }}
  />
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
</style>
