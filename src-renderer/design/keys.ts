/** Key combinations, written as Electron's accelerators, and the arrow keys within a group of controls. */
const MAC = navigator.userAgent.includes('Mac');
const CAPS: Record<string, string> = MAC ? { CmdOrCtrl: '⌘', Shift: '⇧', Enter: '↩' } : { CmdOrCtrl: 'Ctrl' };

export const keyCaps = (keys: string): string[] => keys.split('+').map((key) => CAPS[key] ?? key);

export const holdsCommand = (event: KeyboardEvent | MouseEvent): boolean =>
  MAC ? event.metaKey : event.ctrlKey;

export function matchesKeys(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+');
  const key = parts.at(-1) ?? '';
  // A layout with no Latin letters has them by position. Whether punctuation needs Shift varies by layout.
  const pressed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
  const shiftAgrees = !/^[A-Z]/.test(key) || event.shiftKey === parts.includes('Shift');
  return (
    pressed.toUpperCase() === key.toUpperCase() &&
    shiftAgrees &&
    holdsCommand(event) === parts.includes('CmdOrCtrl') &&
    !event.altKey
  );
}

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=range])')
  );
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** An attachment: arrow keys move the focus among the `data-item` elements inside, so Tab stops at only one. */
export function arrowKeys(group: HTMLElement): () => void {
  function move(event: KeyboardEvent): void {
    const items = [...group.querySelectorAll<HTMLElement>('[data-item]')];
    const index = items.indexOf(event.target as HTMLElement);
    if (index < 0 || !(event.key in STEPS)) return;
    event.preventDefault();
    items[Math.max(0, Math.min(items.length - 1, index + STEPS[event.key]))].focus();
  }
  group.addEventListener('keydown', move);
  return () => group.removeEventListener('keydown', move);
}
