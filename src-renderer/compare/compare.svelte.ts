/** What the Compare view shows, and what its forms hold. A reload keeps it. */
import { DEFAULT_SETTINGS, type Length, type Method, type Settings } from '#shared/summary';
import { navigation } from '../app/navigation.svelte';
import { remembered } from '../app/remember.svelte';

/** With no `id`, a comparison or a rating is the form for a new one. */
export interface Place {
  part: 'document' | 'comparison' | 'rating';
  id?: number;
}

/** What is compared, and on what. With no `length`, the references give it. */
export interface Plan {
  contenders: Settings[];
  length?: Length;
  collectionId?: number;
}

interface Shown {
  place: Place;
  document: Plan & {
    id?: number;
    /** Where the document was opened from: a row of a comparison, and its worst documents. */
    trail?: { comparisonId: number; row: number; ids: number[] };
  };
  comparison: Plan & { includeTrained?: boolean };
  rating: Plan & { length: Length };
}

export const USUAL_LENGTH: Length = { unit: 'words', value: 100 };

export const settingsFor = (method: Method): Settings => ({ ...DEFAULT_SETTINGS, method });

const planOf = (...methods: Method[]): Plan => ({ contenders: methods.map(settingsFor) });

const FIRST: Shown = {
  place: { part: 'document' },
  document: planOf('noun-phrase', 'semantic-units', 'lead'),
  comparison: planOf('noun-phrase', 'semantic-units', 'lead', 'lexrank', 'random'),
  rating: { ...planOf('noun-phrase', 'semantic-units', 'lead'), length: { unit: 'words', value: 60 } },
};

class Compare {
  readonly #shown = remembered('compare', FIRST);

  readonly place = $derived(this.#shown.place);
  readonly document = $derived(this.#shown.document);
  readonly comparison = $derived(this.#shown.comparison);
  readonly rating = $derived(this.#shown.rating);

  go(place: Place): void {
    this.#shown.place = place;
  }

  change<Part extends Place['part']>(part: Part, change: Partial<Shown[Part]>): void {
    Object.assign(this.#shown[part], $state.snapshot(change));
  }

  /** Changes a part, and shows it. */
  open<Part extends Place['part']>(part: Part, change: Partial<Shown[Part]>): void {
    this.change(part, change);
    this.go({ part });
  }

  /** A comparison's length is left behind with its worst documents. */
  choose(id: number, collectionId?: number): void {
    const { trail, length } = this.document;
    this.open('document', { id, collectionId, trail: undefined, length: trail ? undefined : length });
  }

  /** The reader's settings come first, beside those that were compared last. */
  async fromLibrary(id: number, settings: Settings, collectionId?: number): Promise<void> {
    const { contenders } = this.document;
    const same = contenders.findIndex(({ method }) => method === settings.method);
    const others = contenders.filter((_, index) => index !== same).slice(0, 3);
    this.change('document', { contenders: [settings, ...others] });
    this.choose(id, collectionId);
    await navigation.show('compare');
  }
}

export const compare = new Compare();
