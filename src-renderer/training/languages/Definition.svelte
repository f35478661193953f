<script lang="ts">
  import type { Language } from '#shared/language';
  import Field from '../../design/Field.svelte';
  import type { Problems } from '../problems';
  import Section from '../Section.svelte';
  import { languages } from './languages.svelte';
  import WordList from './WordList.svelte';

  type KeysOf<Value> = { [Key in keyof Language]: Language[Key] extends Value ? Key : never }[keyof Language];

  let { definition, problems, stemmers }: { definition: Language; problems: Problems; stemmers: string[] } =
    $props();

  const problemOf = (key: string): string | undefined =>
    Object.entries(problems).find(([path]) => path.split('.')[0] === key)?.[1];
</script>

{#snippet text(key: KeysOf<string>, label: string, hint?: string)}
  <Field {label} {hint} problem={problemOf(key)}>
    {#snippet children(aria)}
      <input
        dir="auto"
        {...aria}
        bind:value={() => definition[key], (value) => languages.change({ [key]: value })}
      />
    {/snippet}
  </Field>
{/snippet}

{#snippet list(key: KeysOf<string[]>, label: string, hint: string, rows = 3)}
  <Field {label} {hint} problem={problemOf(key)}>
    {#snippet children(aria)}
      <WordList
        {rows}
        {...aria}
        bind:words={() => definition[key], (words) => languages.change({ [key]: words })}
      />
    {/snippet}
  </Field>
{/snippet}

<div class="definition">
  <Section title="Sentences">
    {@render text(
      'endings',
      'Sentence endings',
      'Characters that end a sentence. The usual ones of every script, such as ? and ።, do already.',
    )}
    {@render list(
      'abbreviations',
      'Abbreviations',
      'A sentence goes on after these. Leave off their last full stop, and put commas between.',
    )}
  </Section>
  <Section title="Words" hint="Scripts without spaces are divided into words by Unicode’s dictionaries.">
    {@render list(
      'stopWords',
      'Stop words',
      'Common words that say nothing of the topic. They also identify the language.',
      5,
    )}
    {@render text(
      'joiners',
      'Joining characters',
      'These count as letters inside a word, as an apostrophe may.',
    )}
  </Section>
  <Section title="Stemming" hint="Lets the forms of one word count as the same.">
    <Field label="Stemmer" hint="A Snowball algorithm.">
      <select bind:value={() => definition.stemmer, (stemmer) => languages.change({ stemmer })}>
        <option value="">None</option>
        {#each stemmers as stemmer (stemmer)}<option>{stemmer}</option>{/each}
      </select>
    </Field>
    <div class="fields">
      {@render list('prefixes', 'Prefixes', 'The longest is cut from a word.', 2)}
      {@render list('suffixes', 'Suffixes', 'Likewise, if enough of a stem is left.', 2)}
    </div>
  </Section>
  <Section title="Identification">
    {@render text('name', 'Name')}
    {@render text(
      'letters',
      'Letters',
      'A text is in this language if enough of its words hold these letters, or are stop words.',
    )}
  </Section>
</div>

<style>
  .definition {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
  }
</style>
