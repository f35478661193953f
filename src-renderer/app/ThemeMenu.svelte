<script lang="ts">
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import Menu from '../design/Menu.svelte';
  import { theme } from './theme.svelte';

  const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' };

  const items = $derived(
    Object.entries(THEMES).map(([name, label]) => ({
      label,
      checked: theme.chosen === name,
      run: () => theme.choose(name),
    })),
  );
</script>

<Menu icon={SunMoon} label="Appearance" groups={[items]} />
