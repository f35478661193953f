/** What each sentence is and where it stands, read from the text alone. */
import { tally } from '../../text/corpus';
import type { Document } from '../../text/document';
import { SECTIONS, type Section } from '../../text/languages/built-in';
import { profileOf } from '../../text/profiles';
import { indexTerms } from '../../text/terms';

/** As in "LONDON (Reuters) - ", "(AP) " and "ROME -- ". */
const DATELINE = new RegExp(
  [
    String.raw`[\p{L}\p{M} .,'’-]{0,50}\( ?[\p{L}.' ]{2,25} ?\) ?(?:--|[—–-]) `,
    String.raw`(?:\p{Lu}[\p{L}.,]+ ){0,4}\(\p{Lu}{2,}\)(?=[\p{Lu}"“])`,
    String.raw`(?:(?:\p{Lu}[\p{L}.]+,? ){1,2}(?<=, )(?:\p{Lu}\p{L}+ ){1,2})?\(\p{Lu}[\p{L}.]+\) (?=[\p{Lu}"“])`,
    String.raw`\p{Lu}[\p{Lu} .]{2,30}(?:, [\p{L} .]{2,20})? ?(?:--|[—–]) ?(?=\p{Lu}|["“])`,
  ]
    .map((pattern) => `^${pattern}`)
    .join('|'),
  'u',
);
const SPEAKER = /^\p{Lu}[\p{L}\p{N} .'’()-]{0,40}[:：]\s/u;
const CLOSED = /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}"'\s\d,[–-]*$/u;
const NUMBERING = /^(?:[\d.]+|[ivx]+\.)?\s*/;

/** A question, or the lead-in to a list. */
const AWAITS = /[?？؟:：]["”’]?$/;
const MID_SENTENCE = /(?:[,;:，；：、]|\s\p{Ll}{1,3})$/u;
const SUBSECTION = /^\d+\.\d[\d.]*\s+\p{Lu}/u;
const ADDRESS = /(?:https?:\/\/|www\.)\S+/g;
const RUN_IN_HEADING = /^[\p{L} ]{4,20}(?=[:：])/u;

const LONGEST_HEADING = 16;
const LONGEST_SUBSECTION = 10;
const LONGEST_TITLE = 40;
/** Short lines that end alike this often are a form's, such as signatures. */
const MOST_ALIKE = 5;
const SHORT_LINE = 45;
/** A text with this many full stops is prose among tables or lists, however many rows those have. */
const ENOUGH_STOPS = 10;
const SHORTEST_SENTENCE = 5;
const LONGEST_SENTENCE = 90;

export const datelineLength = (sentence: string): number => DATELINE.exec(sentence)?.[0].length ?? 0;

export interface Place {
  lower: string;
  words: number;
  heading: boolean;
  /** Unfit to stand in a summary: a heading, a caption, a dateline, a fragment or a row of a table. */
  weak: boolean;
  /** It opens on a pronoun or within a quotation, and so needs the sentence before it. */
  leans: boolean;
  /** It needs the sentence after it. */
  awaits: boolean;
  opensParagraph: boolean;
  closesParagraph: boolean;
  opensTurn: boolean;
  /** The role that the headings give it. Unset, it is in the document's opening. */
  section?: Section | 'body';
  /** How many sentences that are not weak come before it: in the document, since any heading, and in its section. */
  before: number;
  sinceHeading: number;
  intoSection: number;
  /** How many come after it in its section. */
  leftInSection: number;
}

export function readLayout(document: Document): Place[] {
  const { text, sentences, language } = document;
  const { cues } = profileOf(language);
  const terms = indexTerms(document);
  const breaksAfter = sentences.map(
    ({ end }, i) => i + 1 === sentences.length || /[\n\r]/.test(text.slice(end, sentences[i + 1].start)),
  );
  const closed = sentences.map((sentence) => CLOSED.test(sentence.text.slice(-24)));
  // Slides, chat and some scripts have no full stops, and are not all fragments for that.
  const punctuated = closed.filter(Boolean).length > Math.min(0.25 * sentences.length, ENOUGH_STOPS);
  const cased = sentences.filter(({ text }) => /^\P{L}*\p{Lu}/u.test(text)).length > 0.8 * sentences.length;

  const endings = sentences.map(
    ({ text }, i) => text.length <= SHORT_LINE && terms.sentences[i].slice(-3).join(),
  );
  const alike = tally(endings);
  const roleOf = (title = ''): Section | undefined =>
    SECTIONS.find((name) => cues[name]?.test(title.replace(NUMBERING, '')));

  let section: Place['section'];
  let [before, sinceHeading, intoSection] = [0, 0, 0];
  const places = sentences.map((sentence, i): Place => {
    const lower = sentence.text.toLowerCase();
    const words = terms.sentences[i].length;
    const opensParagraph = i === 0 || breaksAfter[i - 1];
    const isLabel =
      punctuated &&
      !closed[i] &&
      words <= (MID_SENTENCE.test(sentence.text.slice(-4)) ? LONGEST_HEADING : LONGEST_TITLE);
    const heading =
      opensParagraph &&
      ((isLabel && breaksAfter[i]) || (words <= LONGEST_SUBSECTION && SUBSECTION.test(sentence.text)));
    const runIn = opensParagraph && roleOf(RUN_IN_HEADING.exec(lower)?.[0]);
    if (heading || runIn) {
      // Methods, results and discussions have subheadings. Other parts end at the next heading.
      const ends = intoSection >= 3 && ['introduction', 'conclusion', undefined].includes(section);
      const role = runIn || (words <= 6 && roleOf(lower)) || (ends ? 'body' : section);
      if (role !== section) [section, intoSection] = [role, 0];
      sinceHeading = 0;
    }
    const figures = terms.sentences[i].filter((id) => terms.terms[id] < 'a').length;
    const weak =
      heading ||
      words < SHORTEST_SENTENCE ||
      words > LONGEST_SENTENCE ||
      isLabel ||
      (endings[i] !== false && alike.get(endings[i])! > MOST_ALIKE) ||
      (cased && /^(?:• )?\p{Ll}+\s/u.test(sentence.text)) ||
      sentence.text.replace(ADDRESS, '').length < 0.6 * sentence.text.length ||
      figures > words * 0.55 ||
      sentence.text.length - datelineLength(sentence.text) < 12 ||
      (cues.caption?.test(lower) ?? false);
    const place = {
      lower,
      words,
      heading,
      weak,
      opensParagraph,
      section,
      before,
      sinceHeading,
      intoSection,
      leans: i > 0 && (/^[^“]*”/.test(lower) || (cues.anaphor?.test(lower) ?? false)),
      awaits: AWAITS.test(sentence.text.slice(-2)),
      closesParagraph: breaksAfter[i],
      opensTurn: opensParagraph && SPEAKER.test(sentence.text),
      leftInSection: 0,
    };
    if (!weak) [before, sinceHeading, intoSection] = [before + 1, sinceHeading + 1, intoSection + 1];
    return place;
  });
  for (let i = places.length - 2; i >= 0; i--) {
    const next = places[i + 1];
    if (next.section === places[i].section) places[i].leftInSection = next.leftInSection + Number(!next.weak);
  }
  return places;
}
