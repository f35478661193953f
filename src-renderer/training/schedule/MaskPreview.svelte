<!-- @component Examples from a real document, masked by the same code that masks them in training. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Schedule } from '#shared/schedule';
  import { drawMask, tokensOfUnit, type Mask } from '#shared/units';
  import { count, facts } from '../../app/format';
  import { call } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import { Latest } from '../latest.svelte';
  import Section from '../Section.svelte';

  const MOST_TO_PICK_FROM = 500;
  /** A short example often has nothing masked, so several are shown. */
  const TOKENS_SHOWN = 200;
  const MOST_EXAMPLES = 5;

  let { schedule, collectionIds }: { schedule: Schedule; collectionIds: number[] } = $props();
  let picked = $state(0);
  let draws = $state(0);
  /** Another choice of collections goes back to their first document. */
  let documentId = $derived<number | undefined>(void collectionIds.join());

  const preview = new Latest(
    () => ({ collectionIds, vocabularySize: schedule.model.vocabularySize, documentId }),
    (request) => call('previewTokens', request),
  );

  const index = $derived(Math.min(picked, schedule.phases.length - 1));
  // Single values, so that an edit to any other field leaves the draw as it is.
  const { inputLength, maskRate } = $derived(schedule.phases[index]);
  const { size, stride } = $derived(schedule.model.window);

  const { examples: source } = $derived(schedule);

  function maskOf(tokens: string[]): Mask & { texts: string[]; touched: boolean[] } {
    const window = { size, stride, aggregation: 'avg' } as const;
    const mask = drawMask(tokens.length, window, maskRate, Math.random);
    const touched = tokens.map(() => false);
    for (const [unit, masked] of mask.units.entries())
      if (masked) touched.fill(true, ...tokensOfUnit(unit, tokens.length, window));
    return { ...mask, texts: tokens, touched };
  }

  const examples = $derived.by(() => {
    void draws;
    const tokens = preview.result?.tokens ?? [];
    const fitting = Math.floor(Math.min(tokens.length, TOKENS_SHOWN) / inputLength);
    const length = source === 'opening' ? 1 : Math.max(1, Math.min(fitting, MOST_EXAMPLES));
    return Array.from({ length }, (_, at) => maskOf(tokens.slice(at * inputLength, (at + 1) * inputLength)));
  });

  function ofAll(key: keyof Mask, noun: string): string {
    const flags = examples.flatMap((example) => example[key]);
    return `${flags.filter(Boolean).length} of ${count(flags.length, noun)}`;
  }

  async function pickAnother(): Promise<void> {
    const any = <T,>(items: T[]): T | undefined => items[Math.floor(Math.random() * items.length)];
    const scope = { collectionId: any(collectionIds) };
    const ids = await call('listDocumentIds', { scope, offset: 0, limit: MOST_TO_PICK_FROM });
    documentId = any(ids.filter((id) => id !== preview.result?.documentId)) ?? documentId;
  }
</script>

<Section title="Masking preview">
  {#snippet tools()}
    {#if preview.waiting}<Spinner />{/if}
    <select aria-label="Phase to preview" bind:value={() => index, (index) => (picked = index)}>
      {#each schedule.phases.keys() as index (index)}<option value={index}>Phase {index + 1}</option>{/each}
    </select>
    <Button onclick={pickAnother}>Another document</Button>
    <Button icon={Dices} onclick={() => draws++}>Draw again</Button>
  {/snippet}
  {#if preview.result}
    <figure>
      {#each examples as { texts, tokens, touched }, example (example)}
        <!-- prettier-ignore -->
        <blockquote dir="auto">{#each texts as text, at (at)}{#if tokens[at]}<mark>{text}</mark>{:else}<span class={{ touched: touched[at] }}>{text}</span>{/if}{/each}</blockquote>
      {/each}
      <figcaption class="caption">
        <bdi>{preview.result.title}</bdi> ·
        {facts(
          count(examples.length, 'example'),
          `${ofAll('units', 'unit')} masked`,
          `${ofAll('tokens', 'token')} hidden`,
        )}
      </figcaption>
    </figure>
    <p class="caption">
      <mark>Hidden</mark> tokens are in no visible unit. <span class="touched">Tinted</span> ones are in a masked
      unit and a visible one.
    </p>
  {:else}
    <p class="soft">{preview.problem || 'Learning a vocabulary from a sample of the documents…'}</p>
  {/if}
</Section>

<style>
  figure {
    padding: var(--space-3) var(--space-4);
    border: var(--border);
    border-radius: var(--radius);
    background: var(--panel);
  }
  blockquote {
    margin-bottom: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: var(--border);
    font: var(--size-reading) / 1.7 var(--font-reading);
    overflow-wrap: anywhere;
  }
  mark {
    background: var(--accent);
    color: var(--on-accent);
  }
  .touched {
    background: var(--mention);
    color: var(--text);
  }
</style>
