<script lang="ts">
  import type { Rating, Standing } from '#shared/comparisons';
  import { count, number } from '../../app/format';
  import Figure from '../Figure.svelte';
  import { interval, percent, sideOf, type Side } from '../figures';
  import IntervalPlot from '../IntervalPlot.svelte';
  import Verdict from '../Verdict.svelte';

  const EVEN = 0.5;
  const VERDICTS: Record<Side, string> = {
    above: 'Wins most pairs',
    below: 'Loses most pairs',
    level: 'Too close to tell',
  };

  let { rating, finished }: { rating: Rating; finished: boolean } = $props();

  const rate = ({ winRate }: Standing): number => winRate?.mean ?? -1;
  const standings = $derived(rating.standings.toSorted((a, b) => rate(b) - rate(a)));
  const points = $derived(
    standings.flatMap(({ label, winRate }) =>
      winRate ? { label, estimate: winRate, side: sideOf(winRate, EVEN) } : [],
    ),
  );
</script>

<div class="standings">
  <section>
    <h3>{finished ? 'No pair is left' : 'The results so far'}</h3>
    <p class="soft">
      A tie counts as half a win, and the intervals are 95% Wilson intervals.
      {#if rating.skipped > 0}
        Passed over: {count(rating.skipped, 'pair')} whose summaries were the same, or could not both be made.
      {/if}
    </p>
    <table aria-label="Win rates">
      <thead class="caption">
        <tr>
          <th scope="col">Contender</th>
          {#each ['Wins', 'Ties', 'Losses', 'Win rate'] as name (name)}<th scope="col" class="figure">
              {name}
            </th>{/each}
          <th scope="col">Verdict</th>
        </tr>
      </thead>
      <tbody>
        {#each standings as { label, wins, ties, losses, winRate }, index (index)}
          {const side = $derived(winRate ? sideOf(winRate, EVEN) : 'level')}
          <tr>
            <th scope="row"><bdi>{label}</bdi></th>
            {#each [wins, ties, losses] as votes, column (column)}<Figure value={number(votes)} />{/each}
            <Figure
              value={winRate ? percent(winRate.mean) : '–'}
              note={winRate ? interval(winRate, percent) : undefined}
            />
            <td><Verdict text={winRate ? VERDICTS[side] : 'No votes yet'} {side} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if points.length > 0}
      <IntervalPlot
        title="Win rates"
        {points}
        write={percent}
        reach={[0, 1]}
        mark={{ label: 'Even', value: EVEN }}
      />
    {/if}
  </section>
</div>

<style>
  .standings {
    padding: var(--space-4);
    overflow-y: auto;
  }
  section {
    max-width: 52rem;
  }
  table {
    margin-block: var(--space-4);
    font-variant-numeric: normal;
  }
  .figure {
    text-align: end;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  tr > :last-child {
    padding-left: var(--space-5);
  }
</style>
