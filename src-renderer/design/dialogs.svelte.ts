/** The one modal dialog that may be open. */
import type { Component } from 'svelte';

let current = $state.raw<{ component: Component; props: object; onclose: () => void } | null>(null);

export const dialogs = {
  get current() {
    return current;
  },
  /** Resolves when it has closed, however that came about. */
  open<Props extends object>(component: Component<Props>, props: NoInfer<Props>): Promise<void> {
    dialogs.close();
    return new Promise((onclose) => (current = { component: component as Component, props, onclose }));
  },
  close(): void {
    current?.onclose();
    current = null;
  },
};
