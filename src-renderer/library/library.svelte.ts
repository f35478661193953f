import type { EngineEvent, Scope, Sort } from '#shared/contract';
import { toFailure } from '#shared/errors';
import { sameName, type Collection, type Facets } from '#shared/library';
import { refresher } from '../app/refresher';
import { call } from '../bridge';
import { Listing } from './listing.svelte';
import { ListSelection } from './selection.svelte';

/** An entry of the sidebar. With nothing set, all documents. */
export interface Place {
  collectionId?: number;
  tag?: string;
  trash?: true;
}

export type Filters = Pick<Scope, 'summarized' | 'language' | 'format' | 'inSummaries' | 'tags'>;

/** What the Library view shows: the places, and the documents of the open one that match the search. */
class Library {
  collections = $state.raw<Collection[]>([]);
  facets = $state.raw<Facets>({ tags: [], languages: [], formats: [] });
  /** How many documents the whole library has; null until the engine has said. */
  documents = $state<number | null>(null);
  trashed = $state(0);
  /** Why the library cannot be read just now. */
  problem = $state('');
  place = $state.raw<Place>({});
  filters = $state.raw<Filters>({});
  query = $state('');
  /** Unset, the best match or the newest comes first. */
  sort = $state.raw<Sort>();
  /** Replaced when another list has loaded, so that the view never shows half of one. */
  selection = $state.raw(new ListSelection(new Listing({})));

  readonly collection = $derived(this.collections.find(({ id }) => id === this.place.collectionId));
  readonly placeName = $derived(this.place.trash ? 'Trash' : (this.collection?.name ?? this.place.tag));
  readonly isFiltered = $derived(Object.values(this.filters).some((value) => value !== undefined));
  readonly listing = $derived(this.selection.listing);

  readonly refresh = refresher(() => this.#reload());
  readonly #loadRows = refresher(() => this.listing.load());
  readonly #listSoon = refresher(() => this.#list(), 0);

  onEvent({ type }: EngineEvent): void {
    if (type !== 'job' && type !== 'stalled') void this.refresh();
  }

  scrolledTo(first: number, last: number): void {
    if (this.listing.scrolledTo(first, last)) void this.#loadRows();
  }

  /** Changes what is listed. */
  async show(change: Partial<Pick<Library, 'place' | 'filters' | 'query' | 'sort'>>): Promise<void> {
    Object.assign(this, change);
    await this.#listSoon();
  }

  /** Selects a document of the open collection or, failing that, of the library. */
  async reveal(id: number): Promise<void> {
    Object.assign(this, { query: '', filters: {}, place: { collectionId: this.place.collectionId } });
    await this.#list();
    const selection = new ListSelection(this.listing);
    await selection.find(id);
    await selection.settle();
    this.selection = selection;
  }

  #wanted(): Listing {
    const { tag, ...place } = this.place;
    const tags = tag === undefined ? this.filters.tags : [tag, ...(this.filters.tags ?? [])];
    return new Listing({ ...place, ...this.filters, tags, query: this.query.trim() || undefined }, this.sort);
  }

  async #list(): Promise<void> {
    const wanted = this.#wanted();
    const selection = wanted.key === this.listing.key ? this.selection : new ListSelection(wanted);
    await selection.listing.load();
    // Whoever found a document and then clears the search goes on reading it.
    if (this.listing.scope.query && !wanted.scope.query) await selection.find(this.selection.single);
    await selection.settle();
    if (wanted.key === this.#wanted().key) this.selection = selection;
  }

  async #reload(): Promise<void> {
    try {
      const [{ collections, documents, trashed }, facets] = await Promise.all([
        call('listCollections', {}),
        call('listFacets', {}),
      ]);
      Object.assign(this, { collections, trashed, facets });
      const { collectionId, tag } = this.place;
      const tagIsGone = tag !== undefined && !facets.tags.some(({ name }) => sameName(name, tag));
      if (tagIsGone || (collectionId && !this.collection)) this.place = {};
      await this.#list();
      this.documents = documents;
      this.problem = '';
    } catch (error) {
      const { code, message } = toFailure(error);
      // A collection that was deleted meanwhile is no fault of the library.
      if (code !== 'not-found') this.problem = message;
    }
  }
}

export const library = new Library();
