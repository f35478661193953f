<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { facts } from '../../app/format';
  import Figure from '../Figure.svelte';
  import {
    duration,
    interval,
    isLead,
    percent,
    pValue,
    ROUGE_KEYS,
    score,
    sideOfLead,
    signed,
    verdict,
  } from '../figures';
  import Verdict from '../Verdict.svelte';
  import { COLUMN_NAMES, estimateOf, type Column, type ScoredRow, type Sort } from './columns';

  /** `picked` is the `index` of the row whose worst documents are listed. */
  let {
    rows,
    sort = $bindable(),
    picked = $bindable(),
  }: { rows: ScoredRow[]; sort: Sort; picked: number } = $props();

  const Arrow = $derived(sort.descending ? ArrowDown : ArrowUp);

  function sortBy(by: Column): void {
    sort = { by, descending: by === sort.by ? !sort.descending : by !== 'label' && by !== 'time' };
  }
</script>

<div>
  <table aria-label="Scores">
    <thead>
      <tr>
        {#each Object.keys(COLUMN_NAMES) as Column[] as column (column)}
          <th
            scope="col"
            aria-sort={column === sort.by ? (sort.descending ? 'descending' : 'ascending') : undefined}
          >
            <button class="row" onclick={() => sortBy(column)}>{COLUMN_NAMES[column]}<Arrow /></button>
          </th>
        {/each}
        <th scope="col">Verdict</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.index)}
        {const { words, generated, againstLead } = $derived(row.evaluation)}
        <tr class={{ picked: row.index === picked }}>
          <th scope="row">
            <button
              title="List its worst documents"
              aria-pressed={row.index === picked}
              onclick={() => (picked = row.index)}
            >
              <bdi>{row.label}</bdi>
            </button>
            {#if generated > 0}<p class="caption">{percent(generated)} of sentences reworded</p>{/if}
          </th>
          {#each ROUGE_KEYS as key (key)}
            {const estimate = $derived(estimateOf(row, key))}
            <Figure
              value={score(estimate.mean)}
              note={interval(estimate)}
              best={rows.every(({ evaluation }) => evaluation[key] <= estimate.mean)}
            />
          {/each}
          <Figure value={score(words)} />
          <Figure value={row.milliseconds === null ? '–' : duration(row.milliseconds)} />
          {#if isLead(row)}<Figure value="–" />
          {:else}<Figure
              value={signed(againstLead.mean)}
              note={facts(interval(againstLead, signed), pValue(againstLead.p))}
            />{/if}
          <td><Verdict text={verdict(row)} side={sideOfLead(row)} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table {
    font-variant-numeric: normal;
  }
  thead th {
    color: var(--text-soft);
    font-size: var(--size-small);
    white-space: nowrap;
  }
  thead button {
    gap: 2px;
  }
  thead th:not(:first-child) button {
    flex-direction: row-reverse;
    margin-left: auto;
  }
  thead button:hover,
  [aria-sort] {
    color: var(--text);
  }
  thead :global(svg) {
    width: 0.75rem;
  }
  thead th:not([aria-sort]) :global(svg) {
    visibility: hidden;
  }
  button {
    outline-offset: 1px;
  }
  tbody th {
    min-width: 8rem;
    font-weight: 550;
    overflow-wrap: anywhere;
  }
  tbody p {
    font-size: 0.6875rem;
    font-weight: 400;
  }
  tbody button:hover {
    color: var(--accent);
  }
  tr > :last-child {
    padding-inline: var(--space-3) 0;
  }
  tbody tr {
    height: 3rem;
  }
  .picked {
    background: var(--panel);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>
