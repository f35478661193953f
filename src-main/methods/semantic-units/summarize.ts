import type { Span } from '#shared/summary';
import type { Summarizer } from '../method';
import { fillLength, type Writer } from '../selection/length';
import { select } from '../selection/select';
import { weightOver } from './heat';
import { loadReader } from './reader';
import { shortenSentence } from './shorten';
import { weighUnits } from './weigh';

/** A safe cut is tried unless its words weigh this many times as much as its sentence's do. */
const HEAVY = 1.5;

export const summarizeByUnits: Summarizer = async (document, context) => {
  const { settings, modelPath, device, without } = context;
  const reader = await loadReader(modelPath, device);
  const model = reader.model.label;
  if (settings.paper)
    return { model, ...(await (await import('./paper')).summarizeAsPublished(reader, document, settings)) };

  const { content, heat } = await weighUnits(document, reader);
  const { kind, picker } = select(document, content, context);
  const weigh = (span: Span): number =>
    (1 + weightOver(heat, span)) * picker.worthOf(document.text.slice(span.start, span.end));
  const shorten: Writer = (index) =>
    shortenSentence(reader, document, index, (cut, sentence) => weigh(cut) < HEAVY * weigh(sentence));
  const sentences = await fillLength(
    document.sentences,
    picker,
    settings.length,
    without?.includes('shortening') ? undefined : shorten,
  );
  return { kind, model, sentences, units: heat };
};
