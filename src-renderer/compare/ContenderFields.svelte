<!-- @component The settings of one of several contenders, and the button that removes it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Kind, Length, Settings } from '#shared/summary';
  import Button from '../design/Button.svelte';
  import SettingsFields from '../reader/SettingsFields.svelte';

  interface Props {
    all: Settings[];
    index: number;
    fewest: number;
    length: Length;
    inferred?: Kind;
    onchange: (all: Settings[]) => void;
  }

  let { all, index, fewest, length, inferred, onchange }: Props = $props();
</script>

<div>
  <SettingsFields
    sharedLength
    settings={{ ...all[index], length }}
    {inferred}
    onchange={(settings) => onchange(all.with(index, settings))}
  >
    <Button
      icon={X}
      label="Remove"
      disabled={all.length <= fewest}
      onclick={() => onchange(all.toSpliced(index, 1))}
    />
  </SettingsFields>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
