<script lang="ts">
  import Field from '../../design/Field.svelte';
  import NumberText from '../NumberText.svelte';
  import { checked, draft } from './draft.svelte';

  let { name, label, hint }: { name: 'percent' | 'seed' | 'epochs' | 'steps'; label: string; hint?: string } =
    $props();
</script>

<Field {label} {hint} problem={checked.problems[name]}>
  {#snippet children(aria)}<NumberText bind:value={draft[name]} {...aria} />{/snippet}
</Field>
