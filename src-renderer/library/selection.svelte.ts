/* eslint-disable svelte/prefer-svelte-reactivity -- the set is replaced whole, never changed */
import type { Selection } from '#shared/contract';
import type { Listing } from './listing.svelte';

/** Which documents of a listing are selected, and where the keyboard is in it. */
export class ListSelection {
  cursor = $state(0);
  /** Where a range starts. */
  #anchor = 0;
  #ids = $state.raw<ReadonlySet<number> | 'all'>(new Set());
  /** Counts changes, so that a slow one cannot overwrite a later one. */
  #turn = 0;

  constructor(readonly listing: Listing) {}

  get size(): number {
    return this.#ids === 'all' ? this.listing.total : this.#ids.size;
  }

  /** The selected document, if there is exactly one. */
  get single(): number | undefined {
    if (this.size !== 1) return undefined;
    return this.#ids === 'all' ? this.listing.row(0)?.id : [...this.#ids][0];
  }

  /** As the engine takes it. */
  get request(): Selection {
    return this.#ids === 'all' ? { scope: this.listing.scope } : { ids: [...this.#ids] };
  }

  has(id: number): boolean {
    return this.#ids === 'all' || this.#ids.has(id);
  }

  set(ids: number[] | 'all'): void {
    this.#turn++;
    this.#ids = ids === 'all' ? ids : new Set(ids);
  }

  moveCursor(index: number): number {
    return (this.cursor = Math.max(0, Math.min(this.listing.total - 1, index)));
  }

  only(index: number): Promise<void> {
    this.#anchor = this.moveCursor(index);
    return this.extend(this.#anchor);
  }

  extend(index: number): Promise<void> {
    const ends = [this.#anchor, this.moveCursor(index)];
    return this.#setWhenKnown(this.listing.ids(Math.min(...ends), Math.max(...ends)));
  }

  toggle(index: number): Promise<void> {
    this.#anchor = this.moveCursor(index);
    return this.#setWhenKnown(this.#toggled(this.#anchor));
  }

  /** Selects a document, however far down the listing it is, if it is there at all. */
  async find(id?: number): Promise<void> {
    const { listing } = this;
    if (id === undefined || listing.total === 0) return;
    const index = listing.indexOf(id) ?? (await listing.ids(0, listing.total - 1)).indexOf(id);
    if (index < 0) return;
    this.cursor = this.#anchor = index;
    this.set([id]);
  }

  /** After a reload: follows the selected document to its new row, or selects one if none is. */
  async settle(): Promise<void> {
    const index = this.single === undefined ? undefined : this.listing.indexOf(this.single);
    if (index !== undefined) this.cursor = this.#anchor = index;
    else if (this.size === 0 && this.listing.total > 0) await this.only(this.cursor);
  }

  /** The selected documents have left the list: selects the one that took their place. */
  async selectSuccessor(): Promise<void> {
    await this.listing.load();
    this.set([]);
    await this.settle();
  }

  async #toggled(index: number): Promise<number[]> {
    const [id] = await this.listing.ids(index, index);
    const ids = this.#ids === 'all' ? await this.listing.ids(0, this.listing.total - 1) : [...this.#ids];
    return this.has(id) ? ids.filter((other) => other !== id) : [...ids, id];
  }

  async #setWhenKnown(coming: Promise<number[]>): Promise<void> {
    const turn = ++this.#turn;
    const ids = await coming;
    if (turn === this.#turn) this.set(ids);
  }
}
