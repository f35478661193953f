import { BASELINES, type Kind, type Method, type Order } from '#shared/summary';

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
