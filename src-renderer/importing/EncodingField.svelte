<script lang="ts">
  import Field from '../design/Field.svelte';

  const ENCODINGS = {
    'utf-8': 'Unicode',
    'utf-16le': 'Unicode',
    'utf-16be': 'Unicode',
    'windows-1252': 'Western',
    macintosh: 'Western',
    'windows-1250': 'Central European',
    'iso-8859-2': 'Central European',
    'windows-1257': 'Baltic',
    'windows-1251': 'Cyrillic',
    'koi8-r': 'Cyrillic',
    ibm866: 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1254': 'Turkish',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-874': 'Thai',
    'windows-1258': 'Vietnamese',
    gb18030: 'Chinese, simplified',
    big5: 'Chinese, traditional',
    shift_jis: 'Japanese',
    'euc-jp': 'Japanese',
    'euc-kr': 'Korean',
  };

  let { value = $bindable() }: { value?: string } = $props();
</script>

<Field label="Encoding">
  <select bind:value={() => value ?? '', (chosen) => (value = chosen || undefined)}>
    <option value="">Automatic</option>
    {#each Object.entries(ENCODINGS) as [name, script] (name)}<option value={name}>
        {script} ({name})
      </option>{/each}
  </select>
</Field>
