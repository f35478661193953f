<!-- @component Two unlabelled summaries over their source, and the three ways to vote. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Choice } from '#shared/comparisons';
  import Button from '../../design/Button.svelte';
  import { dialogs } from '../../design/dialogs.svelte';
  import Empty from '../../design/Empty.svelte';
  import { matchesKeys } from '../../design/keys';
  import Keys from '../../design/Keys.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import { Reading } from '../../reader/reading.svelte';
  import Source from '../../reader/Source.svelte';
  import AlignedText from '../AlignedText.svelte';
  import { alignWording } from '../wording';
  import type { Voting } from './voting.svelte';

  const VOTES: { choice: Choice; label: string; key: string; cap: string }[] = [
    { choice: 'left', label: 'Left is better', key: 'ArrowLeft', cap: '←' },
    { choice: 'tie', label: 'About the same', key: 'ArrowDown', cap: '↓' },
    { choice: 'right', label: 'Right is better', key: 'ArrowRight', cap: '→' },
  ];

  let { voting }: { voting: Voting } = $props();

  function onkeydown(event: KeyboardEvent): void {
    const vote = VOTES.find(({ key }) => matchesKeys(event, key));
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (!vote || event.defaultPrevented || dialogs.current || within('[role=menu], .floating')) return;
    // In a text that scrolls, the down arrow goes on scrolling.
    if (vote.choice === 'tie' && within('[role=region]')) return;
    event.preventDefault();
    if (!event.repeat) void voting.vote(vote.choice);
  }
</script>

<svelte:window {onkeydown} />

{#if voting.shown}
  {const { pair, document } = $derived(voting.shown)}
  {const sides = $derived([pair.left, pair.right])}
  {const shared = $derived(alignWording(sides.map((sentences) => sentences.map((text) => ({ text })))))}
  <div
    class="ballot"
    role="group"
    aria-label="Ballot"
    aria-busy={voting.busy}
    tabindex="-1"
    {@attach (ballot) => ballot.focus()}
  >
    {#key pair.pairId}
      <div class="pair">
        {#each sides as sentences, side (side)}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
          <div
            role="region"
            aria-label="{side ? 'Right' : 'Left'} summary"
            tabindex="0"
            lang={document.language}
          >
            {#each sentences as text, index (index)}<p dir="auto">
                <AlignedText
                  {text}
                  spans={shared[side][index]}
                  mark={() => ({ title: 'In both summaries' })}
                />
              </p>{/each}
          </div>
        {/each}
      </div>
    {/key}
    <div class="votes">
      {#each VOTES as { choice, label, key, cap } (choice)}
        <Button aria-keyshortcuts={key} onclick={() => voting.vote(choice)}>
          {label}<span aria-hidden="true"><Keys keys={cap} /></span>
        </Button>
      {/each}
    </div>
    <div class="bar">
      <h3>Source</h3>
      <p class="grow truncate soft" aria-live="polite"><bdi>{document.title}</bdi></p>
    </div>
    <div class="source">
      {#key document.id}
        <!-- The document's own summary is left unmarked, as it may be one of the two. -->
        <Source
          reading={new Reading(() => ({ ...document, summary: null }))}
          credit={document.credit}
          shown
        />
      {/key}
    </div>
  </div>
{:else if voting.problem}
  <Empty icon={CircleAlert} title="The next pair cannot be shown" text={voting.problem} danger>
    <Button onclick={() => voting.advance()}>Try again</Button>
  </Empty>
{:else}
  <p class="row soft waiting"><Spinner />Summarizing…</p>
{/if}

<style>
  .ballot {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 3fr) auto auto minmax(0, 2fr) / minmax(0, 1fr);
    min-height: 0;
    outline: none;
    background: var(--panel);
  }
  .pair {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
    padding: var(--space-4) var(--space-4) 0;
    transition: opacity var(--quick);
  }
  [aria-busy='true'] .pair {
    opacity: 0.55;
  }
  .pair > div {
    padding: var(--space-4);
    overflow-y: auto;
    border: var(--border);
    border-radius: var(--radius-large);
    background: var(--paper);
    font: var(--size-reading) / 1.55 var(--font-reading);
    overflow-wrap: anywhere;
  }
  .pair p + p {
    margin-top: var(--space-2);
  }
  .votes {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    justify-items: center;
    padding: var(--space-3) var(--space-4);
  }
  .bar {
    height: 2.25rem;
    border-block: var(--border);
  }
  .bar,
  .source {
    position: relative;
    background: var(--paper);
  }
  .waiting {
    margin: auto;
  }
</style>
