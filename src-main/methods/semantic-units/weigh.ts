/** The default weights of units: the attention that each gets in reconstruction, and how often it recurs. */
import type { UnitWeight } from '#shared/summary';
import { countUnits } from '#shared/units';
import { floats, ints } from '../../neural/values';
import type { Document } from '../../text/document';
import { perDocument } from '../models';
import type { Content } from '../selection/features';
import { heatMap } from './heat';
import { meanBySentence, sentencesOfUnits, toPassages, type Passage } from './passages';
import { readRow, type Reader, type Reading } from './reader';

/** Each unit is compared with at most this many, from all over the document, so that time grows with its length. */
const COMPARED = 1280;

export const weighUnits = perDocument(
  async (document: Document, reader: Reader): Promise<{ content: Content; heat: UnitWeight[] }> => {
    const { width, window } = reader.model.shape;
    const passages = toPassages(document, reader);
    const perRow = countUnits(reader.length, window);

    const sampled = Math.min(passages.length, Math.max(1, Math.floor(COMPARED / perRow)));
    const room = Math.max(COMPARED, perRow);
    const [others, otherSentences, present] = [floats([room, width]), ints([room]), floats([room, 1])];
    const readings = new Map<Passage, Reading>();
    for (let i = 0; i < sampled; i++) {
      const passage = passages[Math.floor((i * passages.length) / sampled)];
      readings.set(passage, await readRow(reader, { tokens: passage.tokens }));
      others.data.set(readings.get(passage)!.units, i * perRow * width);
      otherSentences.data.set(sentencesOfUnits(passage), i * perRow);
      present.data.fill(1, i * perRow, i * perRow + passage.units.length);
    }

    const [attention, similar]: ArrayLike<number>[][] = [[], []];
    const [units, sentences] = [floats([perRow, width]), ints([perRow, 1])];
    for (const passage of passages) {
      const reading = readings.get(passage) ?? (await readRow(reader, { tokens: passage.tokens }));
      units.data.set(reading.units);
      sentences.data.set(sentencesOfUnits(passage));
      const { counts } = await reader.programs.countSimilar.run({
        units,
        sentences,
        others,
        otherSentences,
        present,
      });
      attention.push(reading.attention);
      // A unit that recurs ten times is not ten times as central.
      similar.push(Array.from(counts.data, Math.log1p));
    }

    const bySentence = (values: ArrayLike<number>[]): Float64Array =>
      meanBySentence(passages, values, document.sentences.length);
    return {
      content: {
        sentences: { attention: bySentence(attention), similarUnits: bySentence(similar) },
        terms: {},
      },
      heat: heatMap(
        document,
        passages,
        similar.map((counts, p) => Array.from(attention[p], (value, unit) => value * (0.2 + counts[unit]))),
      ),
    };
  },
);
