/** What each sentence is and where it stands, read from the text alone. */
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

const LONGEST_HEADING = 16;
const SHORTEST_SENTENCE = 5;
const LONGEST_SENTENCE = 90;

export const datelineLength = (sentence: string): number => DATELINE.exec(sentence)?.[0].length ?? 0;

export interface Place {
  lower: string;
  words: number;
  heading: boolean;
  /** Unfit to stand in a summary: a heading, a caption, a dateline, a fragment or a row of a table. */
  weak: boolean;
  /** It opens on a pronoun, and so needs the sentence before it. */
  leans: boolean;
  opensParagraph: boolean;
  closesParagraph: boolean;
  opensTurn: boolean;
  /** The last heading's role, where a heading so far has had one. */
  section?: Section;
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
  const punctuated = closed.filter(Boolean).length > 0.25 * sentences.length;

  let section: Section | undefined;
  let [before, sinceHeading, intoSection] = [0, 0, 0];
  const places = sentences.map((sentence, i): Place => {
    const lower = sentence.text.toLowerCase();
    const words = terms.sentences[i].length;
    const opensParagraph = i === 0 || breaksAfter[i - 1];
    const heading = punctuated && opensParagraph && breaksAfter[i] && !closed[i] && words <= LONGEST_HEADING;
    if (heading) {
      const title = lower.replace(NUMBERING, '');
      const role = words <= 6 ? SECTIONS.find((name) => cues[name]?.test(title)) : undefined;
      if (role && role !== section) [section, intoSection] = [role, 0];
      sinceHeading = 0;
    }
    const figures = terms.sentences[i].filter((id) => terms.terms[id] < 'a').length;
    const weak =
      heading ||
      words < SHORTEST_SENTENCE ||
      words > LONGEST_SENTENCE ||
      (punctuated && !closed[i] && words <= LONGEST_HEADING) ||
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
      leans: i > 0 && (cues.anaphor?.test(lower) ?? false),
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
