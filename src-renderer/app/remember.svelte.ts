/** Reactive state that outlasts a reload. It holds ids, so each library has its own. */
import { untrack } from 'svelte';

const waiting: { name: string; state: object }[] = [];

/** Call it as a module loads. The state is `initial` until `recall`. */
export function remembered<T extends object>(name: string, initial: T): T {
  const state = $state(initial);
  waiting.push({ name, state });
  return state;
}

/** Restores what was stored for a library, and stores each change from then on. Later calls do nothing. */
export function recall(library: string): void {
  for (const { name, state } of waiting.splice(0)) {
    const key = `${name} ${library}`;
    untrack(() => Object.assign(state, JSON.parse(localStorage.getItem(key) ?? '{}')));
    $effect.root(() => {
      $effect(() => localStorage.setItem(key, JSON.stringify(state)));
    });
  }
}
