<!-- @component What a definition makes of a sample: at first, the opening of a document in its language. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Language } from '#shared/language';
  import { count, facts, languageName } from '../../app/format';
  import { call } from '../../bridge';
  import { Latest } from '../latest.svelte';
  import Section from '../Section.svelte';

  const OPENING = 500;

  /** `language` is unset while a field is wrong. */
  let { code, language }: { code: string; language?: Language } = $props();
  let text = $state('');

  onMount(async () => {
    const [id] = await call('listDocumentIds', { scope: { language: code }, offset: 0, limit: 1 });
    if (id === undefined) return;
    const { body } = await call('getDocument', { id });
    text ||=
      body.length > OPENING ? body.slice(0, OPENING).replace(/\s\S{0,30}$|[\uD800-\uDBFF]$/, '') : body;
  });

  const preview = new Latest(
    () => language && { language, text },
    (request) => call('previewLanguage', request),
  );
  const { identified, sentences } = $derived(preview.result ?? { identified: code, sentences: [] });
  const name = $derived(identified === code ? language?.name : languageName(identified));
</script>

<Section title="Preview" hint="Stop words are grey, and each other word has its stem beneath.">
  <textarea
    aria-label="Sample text"
    placeholder="Type or paste a few sentences"
    rows="5"
    maxlength="20000"
    dir="auto"
    bind:value={text}></textarea>
  {#if preview.problem}<p class="problem" role="alert">{preview.problem}</p>{/if}
  {#if sentences.length > 0}
    <p class={['caption', { wrong: identified !== code }]} aria-live="polite">
      {facts(
        count(sentences.length, 'sentence'),
        name ? `identified as ${name}` : 'not identified as any language',
      )}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ol aria-label="Sentences" aria-busy={preview.waiting} tabindex="0">
      {#each sentences as { text, words }, index (index)}
        <li dir="auto" lang={code}>
          <p>{text}</p>
          <div>
            {#each words as { word, stem, stop }, index (index)}
              <span class={{ stop }}>
                {word}{#if !stop}<small class="caption">{stem}</small>{/if}
              </span>
            {/each}
          </div>
        </li>
      {/each}
    </ol>
  {/if}
</Section>

<style>
  textarea,
  li p {
    font: 0.9375rem / 1.5 var(--font-reading);
    overflow-wrap: anywhere;
  }
  ol {
    max-height: max(16rem, 100vh - 24rem);
    overflow-y: auto;
  }
  li {
    padding: var(--space-3) 0;
    border-top: var(--border);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
  span {
    padding: 2px 0.375rem;
    border-radius: 4px;
    background: var(--accent-wash);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .stop {
    background: var(--hover);
    color: var(--text-soft);
  }
  small {
    display: block;
  }
</style>
