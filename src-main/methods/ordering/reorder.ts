import type { SummarySentence } from '#shared/summary';
import type { Resources } from '../method';
import { loadOrderModel, type OrderModel } from './model';

/** Only this many of the earliest remaining sentences are tried next, so that time grows with a summary's length. */
const CANDIDATES = 12;

/** Algorithm 3: from the first sentence, always append the one most likely to follow. Gives indexes. */
export async function chain(texts: string[], { follows }: Pick<OrderModel, 'follows'>): Promise<number[]> {
  const remaining = [...texts.keys()];
  const order = remaining.splice(0, 1);
  while (remaining.length > 1) {
    const pivot = texts[order[order.length - 1]];
    const odds = await follows(remaining.slice(0, CANDIDATES).map((index) => [pivot, texts[index]]));
    order.push(...remaining.splice(odds.indexOf(Math.max(...odds)), 1));
  }
  return [...order, ...remaining];
}

/** In a language that no model at hand was trained on, the sentences keep their order. */
export async function reorder(
  sentences: SummarySentence[],
  language: string,
  { orderPath, device }: Resources,
): Promise<SummarySentence[]> {
  let model = orderPath ? await loadOrderModel(orderPath, device) : undefined;
  if (model?.language !== language)
    model = language === 'en' ? await loadOrderModel(undefined, device) : undefined;
  if (!model) return sentences;
  return (
    await chain(
      sentences.map(({ text }) => text),
      model,
    )
  ).map((index) => sentences[index]);
}
