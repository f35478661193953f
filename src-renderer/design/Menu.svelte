<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';

  export interface MenuItem {
    label: string;
    icon?: LucideIcon;
    keys?: string;
    danger?: boolean;
    /** Makes the item a tick box. */
    checked?: boolean;
    /** Shown at its end, such as a count. */
    note?: string;
    run(): unknown;
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import Keys from './Keys.svelte';

  /** `groups` are divided by lines. The other properties go to the button that opens the menu. */
  let { groups, ...button }: { groups: MenuItem[][] } & ComponentProps<typeof Button> = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<Button {...button} {...props} />{/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal to="#layers">
    <DropdownMenu.Content
      class="floating menu"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each groups.filter((items) => items.length > 0) as items, group (group)}
        {#if group > 0}<DropdownMenu.Separator />{/if}
        {#each items as item, index (index)}
          {const Icon = $derived(item.checked ? Check : item.icon)}
          <DropdownMenu.Item onSelect={item.run} textValue={item.label}>
            {#snippet child({ props })}
              <div
                {...props}
                {...item.checked === undefined
                  ? {}
                  : { role: 'menuitemcheckbox', 'aria-checked': item.checked }}
                class={['row item', { danger: item.danger }]}
              >
                <span class="icon">
                  {#if Icon}<Icon />{/if}
                </span>
                <span class="label truncate"><bdi>{item.label}</bdi></span>
                {#if item.note}<span class="caption truncate note">{item.note}</span>{/if}
                {#if item.keys}<span aria-hidden="true"><Keys keys={item.keys} /></span>{/if}
              </div>
            {/snippet}
          </DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    min-width: 11rem;
    max-width: 26rem;
    max-height: var(--bits-dropdown-menu-content-available-height);
    padding: var(--space-1);
    overflow-y: auto;
  }
  :global(.menu [data-dropdown-menu-separator]) {
    margin: var(--space-1) calc(-1 * var(--space-1));
    border-top: var(--border);
  }
  .item {
    height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline: none;
    cursor: pointer;
  }
  .item[data-highlighted] {
    background: var(--accent-wash);
  }
  .icon {
    display: flex;
    flex: none;
    width: 1rem;
    opacity: 0.75;
  }
  .note {
    flex-shrink: 100;
    min-width: 1rem;
    text-align: end;
  }
  .label {
    flex: 1 1 auto;
    padding-inline-end: var(--space-3);
  }
  .danger {
    color: var(--danger);
  }
</style>
