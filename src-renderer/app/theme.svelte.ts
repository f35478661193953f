import { MediaQuery } from 'svelte/reactivity';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
let chosen = $state('');

export const theme = {
  /** "system", "light" or "dark". */
  get chosen() {
    return chosen;
  },
  /** For what is drawn on a canvas, which style sheets do not reach. */
  get dark() {
    return chosen === 'system' ? systemIsDark.current : chosen === 'dark';
  },
  choose(name: string): void {
    chosen = document.documentElement.dataset.theme = name;
    localStorage.setItem('theme', name);
  },
};

theme.choose(localStorage.getItem('theme') ?? 'system');
