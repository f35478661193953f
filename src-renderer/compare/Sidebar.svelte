<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import Columns from '@lucide/svelte/icons/columns-2';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Folder from '@lucide/svelte/icons/folder';
  import Scale from '@lucide/svelte/icons/scale';
  import { count } from '../app/format';
  import NavItem from '../design/NavItem.svelte';
  import { compare, type Place } from './compare.svelte';
  import { percent } from './figures';
  import { comparisons, ratings } from './lists';

  const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
  const TIME = new Intl.DateTimeFormat('en', { timeStyle: 'short', hourCycle: 'h23' });

  let { place: open }: { place: Place } = $props();

  const when = (time: number): string => (DAY.format(time) === DAY.format() ? TIME : DAY).format(time);
</script>

{#snippet entry(icon: LucideIcon, name: string, place: Place, note?: string)}
  <NavItem
    {icon}
    {name}
    {note}
    current={place.part === open.part && place.id === open.id}
    onclick={() => compare.go(place)}
  />
{/snippet}

{@render entry(Columns, 'One document', { part: 'document' })}
{@render entry(Folder, 'A collection', { part: 'comparison' })}
{@render entry(EyeOff, 'Blind rating', { part: 'rating' })}
{#if comparisons.items.length > 0}<h2 class="eyebrow">Comparisons</h2>{/if}
{#each comparisons.items as { id, name, state, finished, total, createdAt } (id)}
  {@render entry(
    ChartBar,
    name,
    { part: 'comparison', id },
    state === 'done' ? when(createdAt) : percent(finished / total),
  )}
{/each}
{#if ratings.items.length > 0}<h2 class="eyebrow">Ratings</h2>{/if}
{#each ratings.items as { id, name, votes } (id)}
  {@render entry(Scale, name, { part: 'rating', id }, count(votes, 'vote'))}
{/each}
