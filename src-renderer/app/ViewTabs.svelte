<script lang="ts">
  import { VIEW_NAMES, VIEWS } from '#shared/actions';
  import { actionButton, handleActions } from './actions';
  import { navigation } from './navigation.svelte';

  handleActions(Object.fromEntries(VIEW_NAMES.map((view) => [`show-${view}`, () => navigation.show(view)])));
</script>

<nav class="row grow" aria-label="Views">
  {#each VIEW_NAMES as view (view)}
    <button aria-current={view === navigation.view && 'page'} {...actionButton(`show-${view}`)}>
      {VIEWS[view]}
    </button>
  {/each}
</nav>

<style>
  nav {
    gap: var(--space-1);
    margin-left: var(--space-4);
  }
  button {
    height: var(--control);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    color: var(--text-soft);
    font-weight: 550;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='page'] {
    background: var(--line);
    color: var(--text);
  }
</style>
