<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  let { words = $bindable(), ...rest }: HTMLTextareaAttributes & { words: string[] } = $props();
  let typed = $state('');

  /** Line ends divide them, as do the commas of the Latin, Arabic, Ethiopic and East Asian scripts. */
  const read = (text: string): string[] =>
    text
      .split(/[\n,،፣、，]/)
      .map((word) => word.trim())
      .filter(Boolean);

  const shown = $derived(read(typed).join() === words.join() ? typed : words.join(', '));
</script>

<textarea dir="auto" {...rest} bind:value={() => shown, (text) => (words = read((typed = text)))}></textarea>
