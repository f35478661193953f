<!-- @component A path on the engine's machine: typed, or in the window also chosen from a native dialog. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PathQuestion } from '#shared/bridge';
  import { bridge } from '../bridge';
  import Button from '../design/Button.svelte';
  import Field from '../design/Field.svelte';
  import { libraries } from './libraries.svelte';

  let {
    label,
    path = $bindable(),
    browse,
  }: { label: string; path: string; browse?: PathQuestion } = $props();
  let typed = $state(untrack(() => path));

  function set(text: string): void {
    typed = text;
    // File managers put quotes around a copied path.
    const bare = text.trim().replace(/^(["'])(.+)\1$/, '$2');
    path = bare.replace(/^~(?=$|[\\/])/, (tilde) => libraries.known?.home ?? tilde);
  }
</script>

<div class="row">
  <div class="grow">
    <Field {label} hint={bridge.choosePaths ? undefined : 'A full path on the machine that runs pith serve'}>
      <input bind:value={() => typed, set} required pattern=".*\S.*" />
    </Field>
  </div>
  {#if browse && bridge.choosePaths}
    <Button onclick={async () => set((await bridge.choosePaths?.(browse))?.[0] ?? typed)}>Browse…</Button>
  {/if}
</div>

<style>
  .row {
    align-items: end;
  }
</style>
