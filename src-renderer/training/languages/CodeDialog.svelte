<script lang="ts">
  import { PithError } from '#shared/errors';
  import { languageSchema } from '#shared/language';
  import Dialog from '../../design/Dialog.svelte';
  import Field from '../../design/Field.svelte';
  import { languages } from './languages.svelte';

  let code = $state('');

  function submit(): Promise<void> {
    const { data, error } = languageSchema.shape.code.safeParse(code.trim());
    if (error) throw new PithError('invalid-request', `${error.issues[0].message}.`);
    return languages.open(data);
  }
</script>

<Dialog
  title="Add a language"
  description="It starts from what Pith knows of that language, if anything."
  action="Add"
  onsubmit={submit}
>
  <Field label="Code" hint="Such as am for Amharic, or om for Oromo.">
    <input bind:value={code} required maxlength="35" />
  </Field>
</Dialog>
