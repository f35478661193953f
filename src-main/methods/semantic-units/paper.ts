/** Section 3.3 of the paper, as written: reconstruct, filter sentences by attention, and decode again. */
import { DEFAULT_DECODING, type Settings, type Summary, type SummarySentence } from '#shared/summary';
import { createRandom } from '../../neural/random';
import { tally } from '../../text/corpus';
import type { Document } from '../../text/document';
import { profileOf } from '../../text/profiles';
import { splitSentences } from '../../text/sentences';
import { countWords } from '../../text/words';
import { perDocument } from '../models';
import { wordsWanted } from '../selection/length';
import { generate, ROWS, topK } from './generate';
import { heatMap } from './heat';
import { meanBySentence, sentencesOfUnits, toPassages, type Passage } from './passages';
import { readRow, type Reader } from './reader';

const encodeUnits = async (reader: Reader, { tokens }: Passage): Promise<Float32Array> =>
  (await readRow(reader, { tokens })).units;

/** The first round. In both, a document that is longer than the model's input is decoded a passage at a time. */
const reconstruct = perDocument(
  async (document: Document, reader: Reader): Promise<{ passages: Passage[]; scores: Float64Array[] }> => {
    const passages = toPassages(document, reader);
    const scores: Float64Array[] = [];
    for (let first = 0; first < passages.length; first += ROWS) {
      const prompts = [];
      for (const passage of passages.slice(first, first + ROWS))
        prompts.push({ units: await encodeUnits(reader, passage), tokens: passage.tokens.length });
      for (const { attention } of await generate(reader, prompts, topK(1, createRandom())))
        scores.push(attention);
    }
    return { passages, scores };
  },
);

/** The sentences with the highest mean scores, until their tokens exceed t. */
function filterSentences(
  passages: Passage[],
  scores: Float64Array[],
  count: number,
  keptTokens: number,
): Set<number> {
  const means = meanBySentence(passages, scores, count);
  const lengths = tally(passages.flatMap(({ sentences }) => sentences));
  const kept = new Set<number>();
  let tokens = 0;
  for (const sentence of [...means.keys()].sort((a, b) => means[b] - means[a])) {
    if (tokens > keptTokens) break;
    kept.add(sentence);
    tokens += lengths.get(sentence) ?? 0;
  }
  return kept;
}

/** Tokens as sentences, each tied to the source sentence that most of its tokens attended to. */
function linkSentences(
  document: Document,
  { tokenizer }: Reader,
  tokens: number[],
  sources: number[],
): SummarySentence[] {
  const text = tokenizer.decode(tokens);
  const ends = tokens.map((_, i) => tokenizer.decode(tokens.slice(0, i + 1)).length);
  return splitSentences(text, profileOf(document.language)).map(({ start, end }) => {
    const votes = tally(sources.filter((_, i) => ends[i] > start && ends[i] <= end));
    const source = document.sentences[[...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? sources[0]];
    const written = text.slice(start, end);
    return { ...source, text: written, ...(written !== source.text && { generated: true }) };
  });
}

export async function summarizeAsPublished(
  reader: Reader,
  document: Document,
  settings: Settings,
): Promise<Pick<Summary, 'sentences' | 'units'>> {
  const { keptTokens, lambda, rounds, ...decoding } = { ...DEFAULT_DECODING, ...settings.decoding };
  // A length in words or percent stands in for l, so that methods can be compared at equal length.
  const counted = settings.length.unit === 'sentences';
  const cutAt =
    settings.decoding?.cutAt ??
    (counted ? decoding.cutAt : Math.max(1, Math.round(wordsWanted(document.sentences, settings.length))));
  const { width } = reader.model.shape;
  const { passages, scores } = await reconstruct(document, reader);
  const kept =
    rounds === 2 ? filterSentences(passages, scores, document.sentences.length, keptTokens) : undefined;

  const sample = topK(decoding.topK, createRandom(settings.seed));
  const wordsIn = (tokens: number[]): number => countWords(reader.tokenizer.decode(tokens));
  const [tokens, sources]: number[][] = [[], []];
  for (const [p, passage] of passages.entries()) {
    const owners = sentencesOfUnits(passage);
    const row = [...owners.keys()].filter((unit) => kept?.has(owners[unit]) ?? true);
    if (row.length === 0) continue;
    const encoded = await encodeUnits(reader, passage);
    const units = new Float32Array(row.length * width);
    row.forEach((unit, i) => units.set(encoded.subarray(unit * width, (unit + 1) * width), i * width));
    const prompt = {
      units,
      bias: kept && row.map((unit) => scores[p][unit] / lambda),
      tokens: passage.sentences.filter((sentence) => kept?.has(sentence) ?? true).length,
    };
    const [written] = await generate(reader, [prompt], sample);
    tokens.push(...written.tokens);
    sources.push(...written.focus.map((unit) => owners[row[unit]]));
    if (wordsIn(tokens) > cutAt) break;
  }
  while (wordsIn(tokens) > cutAt) tokens.pop();
  return {
    sentences: linkSentences(document, reader, tokens, sources),
    units: heatMap(document, passages, scores),
  };
}
