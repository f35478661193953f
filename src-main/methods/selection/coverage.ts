/**
 * Chooses sentences as a set. Features give each term the number of times that a good summary would use it;
 * a sentence is worth the uses that it adds to those chosen before it, for its length. Repeats add little.
 */
import Queue from 'tinyqueue';
import { tally, termsOf } from '../../text/corpus';
import type { Document } from '../../text/document';
import { indexTerms } from '../../text/terms';
import { countWords } from '../../text/words';
import type { Columns, Features } from './features';
import type { Place } from './layout';
import type { Picker } from './length';

export interface Weights {
  features: Record<string, number>;
  /** How many of a good summary's words are expected to come from the document, for each word of its length. */
  reuse: number;
  /** A sentence's worth is divided by its length to this power… */
  lengthPower: number;
  /** …and multiplied by its own features' weight to this power. */
  priorPower: number;
  /** How much less, as a logarithm, a sentence is worth where its part of the document has had its share. */
  spread: number;
}

/** Taken from a sentence's worth, as a logarithm. Each is far beyond any difference of content. */
const [REPEATING, LEANING, WEAK] = [10, 20, 40];
/** A sentence repeats a chosen one that has this share of its content terms. */
const REPEAT_SHARE = 0.75;
const FOCUS_TERM = Math.log(4);
const FOCUS_SENTENCE = 1.5;
/** A document is spread over in parts of at least this many words. */
const PART_WORDS = 1000;
const USUAL_SENTENCE = 25;
/** Where sentences are counted, a short one saves nothing: it costs this many words, and has to be worth its place. */
const COUNTED = { words: 28, priorPower: 0.6 };
/** A sentence that would pass the length by this many words gives way to a shorter one. */
const OVERSHOOT = 5;
/** Where sentences are shortened, one is tried if it would fit without this share of its words. */
const SHORTENING = 0.35;

const fits = (words: number, room: number): boolean => words < room + Math.min(room, OVERSHOOT);

export function weigh(columns: Columns, count: number, { features }: Weights): Float64Array {
  const sums = new Float64Array(count);
  for (const [name, column] of Object.entries(columns)) {
    const weight = features[name];
    if (weight) for (let i = 0; i < count; i++) sums[i] += weight * column[i];
  }
  return sums;
}

/** Each term's share of a good summary's words: every occurrence adds the exponential of its two weights. */
export function termShares(
  sentences: number[][],
  ofSentence: Float64Array,
  ofTerm: Float64Array,
): Float64Array {
  const shares = new Float64Array(ofTerm.length);
  sentences.forEach((words, i) => {
    const rate = Math.exp(ofSentence[i]);
    for (const id of words) shares[id] += rate;
  });
  let total = 0;
  for (let id = 0; id < shares.length; id++) total += shares[id] *= Math.exp(ofTerm[id]);
  return shares.map((share) => share / total);
}

export interface Coverage extends Picker {
  /** What a text would add to the summary so far, for each of its words. */
  worthOf(text: string): number;
}

interface Request {
  words: number;
  /** Whether it is sentences that are counted, with `words` as an estimate. */
  counted?: boolean;
  focus?: string;
  shortens?: boolean;
}

export function createCoverage(
  document: Document,
  { places, features, weights }: { places: Place[]; features: Features; weights: Weights },
  { words: wanted, counted, focus = '', shortens }: Request,
): Coverage {
  const { ids, terms, isStop, sentences } = indexTerms(document);
  const idsOf = (text: string): number[] =>
    termsOf(text, document.language).flatMap((term) => ids.get(term) ?? []);
  const priors = weigh(features.sentences, sentences.length, weights);
  const ofTerm = weigh(features.terms, terms.length, weights);
  const topic = new Set(idsOf(focus).filter((id) => !isStop[id]));
  for (const id of topic) ofTerm[id] += FOCUS_TERM;
  const onTopic = sentences.map((words) =>
    topic.size === 0 ? 0 : FOCUS_SENTENCE * Math.sqrt(new Set(words.filter((id) => topic.has(id))).size),
  );

  // A term's uses are taken as geometric: the chance of one more is the same after each.
  const shares = termShares(
    sentences,
    priors.map((prior, i) => prior + onTopic[i]),
    ofTerm,
  );
  const again = shares.map((share) => 1 - 1 / (1 + share * wanted * weights.reuse));
  const nextUse = again.slice();
  const use = (words: number[]): number => {
    let gain = 0;
    for (const id of words) {
      gain += nextUse[id];
      nextUse[id] *= again[id];
    }
    return gain;
  };
  const gainOf = (words: number[]): number => {
    const saved = words.map((id) => nextUse[id]);
    const gain = use(words);
    words.forEach((id, i) => (nextUse[id] = saved[i]));
    return gain;
  };

  const total = places.reduce((sum, { words }) => sum + words, 0);
  const parts = Math.max(1, Math.floor(Math.min(total / PART_WORDS, wanted / USUAL_SENTENCE)));
  const partOf = (i: number): number =>
    Math.floor((parts * document.sentences[i].start) / document.text.length);
  const filled = new Float64Array(parts);
  const taken = new Set<number>();
  /** For each content term, the last few chosen sentences that hold it. */
  const holders: number[][] = [];
  const contentOf = (i: number): Set<number> => new Set(sentences[i].filter((id) => !isStop[id]));
  const repeats = (i: number): boolean => {
    const content = contentOf(i);
    const shared = tally([...content].flatMap((id) => holders[id] ?? []));
    return [...shared.values()].some((count) => count >= REPEAT_SHARE * content.size);
  };
  const handicap = (i: number): number => {
    if (places[i].weak) return WEAK;
    if (places[i].awaits || (places[i].leans && !taken.has(i - 1))) return LEANING;
    return taken.size > 0 && repeats(i) ? REPEATING : 0;
  };
  // A sentence longer than the summary is all of it, and then costs as in an F-score.
  const logCost = (words: number): number =>
    weights.lengthPower * Math.log(Math.min(words, wanted)) + Math.log(Math.max(1, (1 + words / wanted) / 2));
  const worth = (i: number): number =>
    Math.log(gainOf(sentences[i]) + 1e-9) -
    logCost(Math.max(sentences[i].length + 1, counted ? COUNTED.words : 0)) +
    (counted ? COUNTED.priorPower : weights.priorPower) * priors[i] +
    onTopic[i] -
    (weights.spread * filled[partOf(i)] * parts) / wanted -
    handicap(i);

  // Worth only falls as the summary grows, so a sentence is weighed again only when it comes to the top.
  const queue = new Queue(
    sentences.map((_, index) => ({ index, worth: worth(index) })),
    (a, b) => b.worth - a.worth || a.index - b.index,
  );
  const offered = new Set<number>();
  const isWanted = (i: number, room: number): boolean => {
    if (room === Infinity) return true;
    // In the last words, a poor sentence that fits is no better than none.
    if (room <= USUAL_SENTENCE && handicap(i) > 0) return false;
    return fits(countWords(document.sentences[i].text) * (shortens ? 1 - SHORTENING : 1), room);
  };
  return {
    fits,
    next(room) {
      for (let top = queue.pop(); top; top = queue.pop()) {
        const { index } = top;
        if (offered.has(index)) continue;
        const now = worth(index);
        if (now < top.worth) queue.push({ index, worth: now });
        else if (isWanted(index, room)) return offered.add(index) && index;
      }
    },
    take(index, text) {
      use(idsOf(text));
      filled[partOf(index)] += sentences[index].length;
      taken.add(index);
      for (const id of contentOf(index)) holders[id] = [index, ...(holders[id] ?? []).slice(0, 7)];
      // The one case in which worth rises.
      if (places[index + 1]?.leans) queue.push({ index: index + 1, worth: worth(index + 1) });
    },
    worthOf: (text) => gainOf(idsOf(text)) / Math.max(1, countWords(text)),
  };
}
