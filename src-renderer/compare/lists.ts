import { LiveList } from '../app/live-list.svelte';
import { bridge, call } from '../bridge';

export const comparisons = new LiveList('comparisons', () => call('listComparisons', {}));
export const ratings = new LiveList('ratings', () => call('listRatings', {}));

bridge.subscribe((event) => {
  if (event.type === 'comparison') put(comparisons, event.comparison);
});

/** Replaces the item with this id, or adds it as the newest. */
export function put<Item extends { id: number }>(list: LiveList<Item>, item: Item): void {
  list.items = [item, ...list.items.filter(({ id }) => id !== item.id)].sort((a, b) => b.id - a.id);
}
