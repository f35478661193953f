<script lang="ts">
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import Menu from '../design/Menu.svelte';

  const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' };

  let theme = $state(localStorage.getItem('theme') ?? 'system');

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem('theme', theme);
  });

  const items = $derived(
    Object.entries(THEMES).map(([name, label]) => ({
      label,
      checked: theme === name,
      run: () => (theme = name),
    })),
  );
</script>

<Menu icon={SunMoon} label="Appearance" groups={[items]} />
