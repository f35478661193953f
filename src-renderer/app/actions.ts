/** Routes each action, from a key or a menu, to the component that can do it now. */
import type { LucideIcon } from '@lucide/svelte';
import { onMount } from 'svelte';
import { ACTIONS, type Action, type ActionInfo } from '#shared/actions';
import { dialogs } from '../design/dialogs.svelte';
import { isTyping, keyCaps, matchesKeys } from '../design/keys';
import type { MenuItem } from '../design/Menu.svelte';

type Handlers = Partial<Record<Action, () => unknown>>;

const mounted = new Set<Handlers>();

/** Offers these actions for as long as the calling component is mounted. */
export function handleActions(handlers: Handlers): void {
  onMount(() => {
    mounted.add(handlers);
    return () => mounted.delete(handlers);
  });
}

export function perform(action: Action): void {
  if (!dialogs.current) [...mounted].findLast((handlers) => action in handlers)?.[action]?.();
}

export function performKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || dialogs.current) return;
  const typing = isTyping(event) || document.activeElement?.closest('[role=menu]');
  const action = (Object.keys(ACTIONS) as Action[]).find((action) => {
    const { keys, notInText }: ActionInfo = ACTIONS[action];
    return keys.some((each) => matchesKeys(event, each) && !(typing && (notInText || each.length === 1)));
  });
  if (!action) return;
  // This also keeps the native menu's accelerator from doing it again.
  event.preventDefault();
  perform(action);
}

/** The properties of a button that does an action, with its keys in the tooltip. */
export function actionButton(action: Action): { title: string; onclick: () => void } {
  const { label, keys } = ACTIONS[action];
  const hint = keys.length > 0 ? ` (${keyCaps(keys[0]).join('+')})` : '';
  return { title: label.replace('…', '') + hint, onclick: () => perform(action) };
}

export function actionItem(action: Action, icon?: LucideIcon): MenuItem {
  return { icon, label: ACTIONS[action].label, keys: ACTIONS[action].keys[0], run: () => perform(action) };
}
