import type { Model } from '#shared/models';
import { BASELINES, type Decoding, type Kind, type Method, type Order, type Settings } from '#shared/summary';

export const METHOD_INFO: Record<Method, { label: string; hint: string }> = {
  'noun-phrase': { label: 'Noun-phrase graph', hint: 'Picks the sentences with the most central phrases' },
  'semantic-units': { label: 'Semantic Units', hint: 'A small model keeps the ideas that weigh the most' },
  lead: { label: 'Lead', hint: 'Takes the first sentences' },
  lexrank: { label: 'LexRank', hint: 'Picks the sentences most like the rest' },
  textrank: { label: 'TextRank', hint: 'Picks the sentences that share the most words with the rest' },
  pacsum: { label: 'PacSum', hint: 'Picks the sentences that later ones follow up' },
  random: { label: 'Random', hint: 'Draws sentences by chance' },
};

export const KIND_LABELS: Record<Kind, string> = {
  news: 'News',
  paper: 'Paper',
  report: 'Report',
  transcript: 'Transcript',
};

export const ORDER_LABELS: Record<Order, string> = { source: 'Source order', orderbert: 'orderBERT' };

export const isBaseline = (method: Method): boolean => (BASELINES as readonly Method[]).includes(method);

export const usualOrder = ({ method, paper }: Settings): Order =>
  method === 'noun-phrase' && paper ? 'orderbert' : 'source';

export const unitsModels = (models: Model[]): Model[] =>
  models.filter(({ kind }) => kind === 'semantic-units');

/** A setting with a `max` is a whole number from 1; λ is any positive number. */
export const DECODING_FIELDS: Record<
  keyof Decoding,
  { name: string; symbol?: string; hint: string; max?: number }
> = {
  keptTokens: {
    name: 'Kept tokens',
    symbol: 't',
    hint: 'Sentences are kept until they hold this many tokens',
    max: 500,
  },
  lambda: { name: 'Divisor', symbol: 'λ', hint: 'A unit’s score is divided by this in the second round' },
  topK: {
    name: 'Sample top',
    symbol: 'k',
    hint: 'Each token is sampled from this many of the likeliest',
    max: 100,
  },
  cutAt: { name: 'Cut at', symbol: 'l', hint: 'The summary is cut at this many words', max: 400 },
  rounds: { name: 'Rounds', hint: 'With one round, the first reconstruction is the summary', max: 2 },
};

export const DECODING_KEYS = Object.keys(DECODING_FIELDS) as (keyof Decoding)[];

export function decodingLabel(key: keyof Decoding): string {
  const { name, symbol } = DECODING_FIELDS[key];
  return symbol ? `${name} (${symbol})` : name;
}
