<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Boxes from '@lucide/svelte/icons/boxes';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Languages from '@lucide/svelte/icons/languages';
  import Plus from '@lucide/svelte/icons/plus';
  import NavItem from '../design/NavItem.svelte';
  import RunList from './runs/RunList.svelte';
  import { screen, type Place } from './screen';

  const PLACES: [Place, string, LucideIcon][] = [
    ['setup', 'New run', Plus],
    ['ablations', 'Ablations', FlaskConical],
    ['models', 'Models', Boxes],
    ['languages', 'Languages', Languages],
  ];
</script>

{#each PLACES as [place, name, icon] (place)}
  <NavItem
    {icon}
    {name}
    current={screen.place === place}
    tabbable={screen.place === place || (screen.place === 'runs' && place === 'setup')}
    onclick={() => (screen.place = place)}
  />
{/each}
<h2 class="eyebrow">Runs</h2>
<RunList />
