<script lang="ts">
  import { ACTIONS, type ActionInfo } from '#shared/actions';
  import Dialog from '../design/Dialog.svelte';
  import Keys from '../design/Keys.svelte';

  const GROUPS: Record<string, ActionInfo[]> = {
    Anywhere: Object.values(ACTIONS).filter(({ keys }) => keys.length > 0),
    'In the list of documents': [
      { label: 'Move', keys: ['↑', '↓', 'Home', 'End'] },
      { label: 'Extend the selection', keys: ['Shift+↑', 'Shift+↓'] },
      { label: 'Move without selecting', keys: ['CmdOrCtrl+↑', 'CmdOrCtrl+↓'] },
      { label: 'Select or deselect', keys: ['Space'] },
      { label: 'Select all', keys: ['CmdOrCtrl+A'] },
      { label: 'Move to the trash', keys: ['Delete'] },
    ],
    'Among collections, sentences and phrases': [
      { label: 'Move', keys: ['↑', '↓', '←', '→'] },
      { label: 'Pick', keys: ['Enter'] },
    ],
    'In a blind rating': [
      { label: 'Vote for a side', keys: ['←', '→'] },
      { label: 'Vote for a tie', keys: ['↓'] },
    ],
  };
</script>

<Dialog title="Keyboard shortcuts" wide>
  {#each Object.entries(GROUPS) as [heading, actions] (heading)}
    <section>
      <h3 class="eyebrow">{heading}</h3>
      <dl>
        {#each actions as { label, keys } (label)}
          <div class="row">
            <dt class="grow">{label.replace('…', '')}</dt>
            <dd class="row">
              {#each keys as each, index (each)}{#if index > 0}<span class="caption">or</span>{/if}<Keys
                  keys={each}
                />{/each}
            </dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</Dialog>

<style>
  dl {
    columns: 2;
    column-gap: var(--space-6);
    margin-top: var(--space-1);
  }
  dl > div {
    height: 1.75rem;
    border-top: var(--border);
    break-inside: avoid;
  }
  dd {
    gap: var(--space-1);
  }
</style>
