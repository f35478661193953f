/** Which view is shown. It is kept in the address, so that a reload stays in it. */
import type { Component } from 'svelte';
import { VIEW_NAMES, type View } from '#shared/actions';

const LOADERS = import.meta.glob<Component>('../*/View.svelte', { import: 'default' });

class Navigation {
  view = $state(VIEW_NAMES.find((view) => location.hash === `#${view}`) ?? VIEW_NAMES[0]);
  /** The last view stays on screen until the next has loaded. */
  component = $state.raw<Component>();

  async show(view: View): Promise<void> {
    this.view = view;
    history.replaceState(null, '', `#${view}`);
    const component = await LOADERS[`../${view}/View.svelte`]();
    if (view === this.view) this.component = component;
  }
}

export const navigation = new Navigation();

void navigation.show(navigation.view);
