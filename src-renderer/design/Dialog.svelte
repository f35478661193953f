<!-- @component A modal form. It closes once `onsubmit` succeeds, and shows the failure if it does not. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { toFailure } from '#shared/errors';
  import Button from './Button.svelte';
  import { dialogs } from './dialogs.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    title: string;
    description?: string;
    /** The label of the button that submits. */
    action?: string;
    onsubmit?: () => unknown;
    danger?: boolean;
    wide?: boolean;
    children?: Snippet;
  }

  let { title, description, action, onsubmit, danger = false, wide = false, children }: Props = $props();
  let busy = $state(false);
  let problem = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const self = dialogs.current;
    try {
      await onsubmit?.();
      // It may have opened the next dialog.
      if (dialogs.current === self) dialogs.close();
    } catch (error) {
      problem = toFailure(error).message;
    }
    busy = false;
  }
</script>

<Dialog.Root open onOpenChange={dialogs.close}>
  <div class="scrim"></div>
  <!-- A stray click outside must not discard what was typed. -->
  <Dialog.Content preventScroll={false} interactOutsideBehavior={action ? 'ignore' : 'close'}>
    {#snippet child({ props })}
      <div {...props} class={['floating dialog', { wide }]}>
        <form onsubmit={submit}>
          <header>
            <Dialog.Title level={2}>{title}</Dialog.Title>
            {#if description}<Dialog.Description class="soft">{description}</Dialog.Description>{/if}
          </header>
          {@render children?.()}
          {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
          <footer class="row">
            {#if busy}<Spinner />{/if}
            <Button onclick={dialogs.close}>{action ? 'Cancel' : 'Close'}</Button>
            {#if action}<Button type="submit" kind={danger ? 'danger' : 'primary'} aria-busy={busy}>
                {action}
              </Button>{/if}
          </footer>
        </form>
      </div>
    {/snippet}
  </Dialog.Content>
</Dialog.Root>

<style>
  .scrim {
    position: fixed;
    z-index: 10;
    inset: 0;
    background: var(--scrim);
  }
  .dialog {
    position: fixed;
    top: 46%;
    left: 50%;
    width: min(28rem, 92vw);
    max-height: 88vh;
    overflow: auto;
    translate: -50% -50%;
  }
  .wide {
    width: min(44rem, 92vw);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-5);
  }
  header {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  header :global([data-dialog-title]) {
    font-size: var(--size-reading);
    font-weight: 600;
  }
  footer {
    justify-content: end;
  }
</style>
