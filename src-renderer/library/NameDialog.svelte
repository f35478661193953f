<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';

  type Props = {
    title: string;
    action: string;
    name?: string;
    longest?: number;
    onsubmit: (name: string) => unknown;
  };

  let { title, action, name = '', longest = 200, onsubmit }: Props = $props();
</script>

<Dialog {title} {action} onsubmit={() => onsubmit(name)}>
  <Field label="Name">
    <input
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
      required
      pattern=".*\S.*"
      maxlength={longest}
      dir="auto"
    />
  </Field>
</Dialog>
