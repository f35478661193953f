/** What selection knows of each sentence and each term. A feature is a column of numbers, and has a weight for each kind. */
import type { Corpus } from '../../text/corpus';
import type { Document } from '../../text/document';
import { profileOf } from '../../text/profiles';
import { indexTerms } from '../../text/terms';
import type { Place } from './layout';
import { likenessToEarlier, likenessToLater, sentenceVectors } from './vectors';

export type Columns = Record<string, ArrayLike<number>>;

export interface Features {
  sentences: Columns;
  terms: Columns;
}

/** A method's own signals, none below zero: phrase ranks, or unit weights. */
export type Content = Features;

interface Setting {
  places: Place[];
  corpus: Corpus;
  /** The summary's length. */
  words: number;
}

/** A corpus this small says half as much about a term as a large one. */
const SMALL_CORPUS = 10;

/** A summary of this many words, or fewer, is a headline. */
const HEADLINE = 16;

const near = (distance: number): number => 1 / (1 + distance);

/** Logarithms of the values over their mean, so that no feature grows with the document. */
function relative(values: ArrayLike<number>): number[] {
  const all = Array.from(values);
  const mean = all.reduce((sum, value) => sum + value, 0) / all.length || 1;
  return all.map((value) => Math.log(0.2 + value / mean));
}

const named = (group: string, columns: Columns): Columns =>
  Object.fromEntries(Object.entries(columns).map(([name, column]) => [`${group}.${name}`, column]));

function sentenceFeatures(document: Document, { places, corpus, words: wanted }: Setting): Columns {
  const index = indexTerms(document);
  const { cues } = profileOf(document.language);
  const column = (value: (place: Place, i: number) => number | boolean | undefined): number[] =>
    places.map((place, i) => Number(value(place, i) ?? 0));
  const has = (pattern: RegExp | undefined): number[] => column(({ lower }) => pattern?.test(lower));
  const aims = column(({ lower, weak }) => !weak && cues.aim?.test(lower));
  let aimsSoFar = 0;
  const total = places.at(-1)!.before + 1;
  const vectors = sentenceVectors(index, corpus);
  const [earlier, later] = [likenessToEarlier, likenessToLater].map((likeness) =>
    likeness(vectors, index.terms.length),
  );
  // A paper without headings may be an introduction alone, which also closes on its aim.
  const opening = ({ section }: Place): boolean => section === 'introduction' || section === undefined;
  const centrality = relative(earlier.map((value, i) => value + later[i]));

  return {
    ...named('position', {
      first: column(({ before }) => before === 0),
      headline: column(({ before }) => near(before) ** 2 * Math.min(1, (HEADLINE / wanted) ** 2)),
      start: column(({ before }) => near(before / 3)),
      depth: column(({ before }) => before / total),
      end: column(({ before }) => near((total - 1 - before) / 3)),
      opensParagraph: column((place) => place.opensParagraph),
      closesParagraph: column((place) => place.closesParagraph),
      afterHeading: column(({ sinceHeading }) => near(sinceHeading)),
      methods: column(({ section }) => section === 'methods'),
      results: column(({ section }) => section === 'results'),
      discussion: column(({ section }) => section === 'discussion'),
      conclusion: column(({ section }) => section === 'conclusion'),
      endOfIntroduction: column((place) => opening(place) && near(place.leftInSection / 2)),
      startOfMethods: column((place) => place.section === 'methods' && near(place.intoSection / 3)),
      startOfDiscussion: column((place) => place.section === 'discussion' && near(place.intoSection / 2)),
      startOfConclusion: column((place) => place.section === 'conclusion' && near(place.intoSection)),
      endOfDiscussion: column((place) => place.section === 'discussion' && near(place.leftInSection / 2)),
      echoedLater: column((_, i) => (later[i] - earlier[i]) / (later[i] + earlier[i] + 0.2)),
    }),
    ...named('centrality', { sentence: centrality }),
    ...named('wording', {
      length: column(({ words }) => Math.log((1 + words) / 25)),
      stopWords: index.sentences.map((ids) => ids.filter((id) => index.isStop[id]).length / (1 + ids.length)),
      personal: has(cues.personal),
      weak: column((place) => place.weak),
      heading: column((place) => place.heading),
      leans: column((place) => place.leans),
      aim: aims,
      firstAim: aims.map((aim) => aim && near(aimsSoFar++)),
      finding: has(cues.finding),
      quotation: has(/^["“«‘'—]|["“«].{40}/),
      question: has(/[?？]/),
      brackets: has(/[([（]/),
      figures: has(/\d/),
      statistics: has(/%|±|[=<]/),
    }),
  };
}

function termFeatures(document: Document, { places, corpus }: Setting): Columns {
  const { terms, counts, isStop, sentences } = indexTerms(document);
  const firstSeen = new Float64Array(terms.length);
  const inHeading = new Uint8Array(terms.length);
  /** The tenths of the document that hold each term, as bits. */
  const tenths = new Uint16Array(terms.length);
  for (let i = sentences.length - 1; i >= 0; i--) {
    for (const id of sentences[i]) {
      firstSeen[id] = places[i].before;
      tenths[id] |= 1 << Math.floor((10 * i) / sentences.length);
      if (places[i].heading) inHeading[id] = 1;
    }
  }
  const ofContent = (value: (id: number) => number | boolean): number[] =>
    terms.map((_, id) => (isStop[id] ? 0 : Number(value(id))));
  const trust = (corpus.documents - 1) / (corpus.documents - 1 + SMALL_CORPUS);
  const common = terms.map(
    (term) => Math.max(0, trust * (corpus.frequency(term) - 1)) / Math.max(1, corpus.documents - 1),
  );
  const bits = (number: number): number => (number === 0 ? 0 : 1 + bits(number & (number - 1)));

  return {
    ...named('position', { early: ofContent((id) => near(firstSeen[id] / 3)) }),
    ...named('centrality', {
      count: ofContent((id) => Math.log(counts[id])),
      once: ofContent((id) => counts[id] === 1),
      spread: ofContent((id) => Math.log(bits(tenths[id]))),
      stopCount: counts.map((count, id) => (isStop[id] ? Math.log(count) : 0)),
    }),
    ...named('wording', {
      stop: isStop.map(Number),
      common: ofContent((id) => Math.sqrt(common[id])),
      commonStop: common.map((share, id) => (isStop[id] ? share : 0)),
      number: ofContent((id) => terms[id] < 'a'),
      letter: terms.map((term) => Number(term.length === 1 && term < '\u0800')),
      inHeading: ofContent((id) => inHeading[id]),
    }),
  };
}

export function findFeatures(document: Document, content: Content, setting: Setting): Features {
  const own = (columns: Columns): Columns =>
    named(
      'content',
      Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, relative(column)])),
    );
  return {
    sentences: { ...own(content.sentences), ...sentenceFeatures(document, setting) },
    terms: { ...own(content.terms), ...termFeatures(document, setting) },
  };
}
