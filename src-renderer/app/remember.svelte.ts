import { untrack } from 'svelte';
import { libraries } from '../storage/libraries.svelte';

/**
 * Reactive state that outlasts a reload. It holds ids, so each library has its own, and it is restored only once
 * `libraries.known` is set.
 */
export function remembered<T extends object>(name: string, initial: T): T {
  const state = $state(initial);
  $effect.root(() => {
    const key = $derived(libraries.known && `${name} ${libraries.known.current}`);
    $effect.pre(() => {
      if (!key) return;
      untrack(() => Object.assign(state, JSON.parse(localStorage.getItem(key) ?? '{}')));
      $effect(() => localStorage.setItem(key, JSON.stringify(state)));
    });
  });
  return state;
}
