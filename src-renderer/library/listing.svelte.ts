import type { Scope, Sort } from '#shared/contract';
import type { DocumentRow } from '#shared/library';
import { call } from '../bridge';

/** Rows held on each side of those in view. More are fetched when half of them have been scrolled past. */
const MARGIN = 60;
const LARGEST_PAGE = 1000;

/** The documents of one scope. It holds only the rows around those in view, however many there are. */
export class Listing {
  total = $state(0);
  #page = $state.raw({ offset: 0, rows: [] as DocumentRow[] });
  #inView = { first: 0, last: 0 };

  constructor(
    readonly scope: Scope,
    readonly sort?: Sort,
  ) {}

  /** The same for listings of the same documents in the same order. */
  get key(): string {
    return JSON.stringify([this.scope, this.sort]);
  }

  row(index: number): DocumentRow | undefined {
    return this.#page.rows[index - this.#page.offset];
  }

  /** Undefined for a document that is not among the rows held. */
  indexOf(id: number): number | undefined {
    const index = this.#page.rows.findIndex((row) => row.id === id);
    return index < 0 ? undefined : index + this.#page.offset;
  }

  /** Notes which rows are in view, and returns whether that calls for a `load`. */
  scrolledTo(first: number, last: number): boolean {
    this.#inView = { first, last };
    return (
      !this.row(Math.max(0, first - MARGIN / 2)) || !this.row(Math.min(this.total - 1, last + MARGIN / 2))
    );
  }

  async load(): Promise<void> {
    const offset = Math.max(0, this.#inView.first - MARGIN);
    const limit = Math.min(LARGEST_PAGE, this.#inView.last + MARGIN + 1 - offset);
    const { total, rows } = await call('listDocuments', {
      scope: this.scope,
      sort: this.sort,
      offset,
      limit,
    });
    this.total = total;
    this.#page = { offset, rows };
  }

  /** The documents from one index to another, both included, whether or not their rows are held. */
  async ids(first: number, last: number): Promise<number[]> {
    const { offset, rows } = this.#page;
    if (this.row(first) && this.row(last))
      return rows.slice(first - offset, last + 1 - offset).map(({ id }) => id);
    return call('listDocumentIds', {
      scope: this.scope,
      sort: this.sort,
      offset: first,
      limit: last + 1 - first,
    });
  }
}
