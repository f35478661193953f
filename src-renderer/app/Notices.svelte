<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import X from '@lucide/svelte/icons/x';
  import Button from '../design/Button.svelte';
  import { notices } from './notices.svelte';
</script>

<div class="notices" role="status">
  {#each notices.shown as notice (notice)}
    {const { text, problem, offer } = $derived(notice)}
    <div class={['floating row', { bad: problem }]}>
      {#if problem}<CircleAlert />{:else}<CircleCheck />{/if}
      <p class="grow">{text}</p>
      {#if offer}
        <Button
          onclick={() => {
            void offer.run();
            notices.dismiss(notice);
          }}
        >
          {offer.label}
        </Button>
      {/if}
      <Button icon={X} label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 20;
    right: var(--space-5);
    bottom: var(--space-5);
    display: grid;
    justify-items: end;
    gap: var(--space-2);
  }
  .row {
    max-width: 28rem;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    color: var(--accent);
  }
  .bad {
    color: var(--danger);
  }
  p {
    padding: var(--space-1) 0;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
