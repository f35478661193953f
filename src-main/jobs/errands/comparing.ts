import type { Comparison, Entry } from '#shared/comparisons';
import type { Request } from '#shared/contract';
import { PithError, toFailure } from '#shared/errors';
import { DEFAULT_SETTINGS, type KeyPhrase, type Length, type Settings } from '#shared/summary';
import { referenceLength, scoreSummary } from '../../evaluation/evaluate';
import { measureSummary } from '../../evaluation/intrinsic';
import { requireCollection } from '../../library/collections';
import type { Library } from '../../library/connection';
import { findReference, findText, getFacts } from '../../library/documents';
import { openCorpus } from '../../library/frequencies';
import type { DefaultModel } from '../../library/models';
import { getRatingTerms, type Pair } from '../../library/ratings';
import { chooseDocuments } from '../../library/runs';
import { summarizeWith, wasTrainedOn } from '../summarize';

export async function compareDocument(
  library: Library,
  { documentId, contenders, length, collectionId }: Request<'compareDocument'>,
): Promise<Entry[]> {
  getFacts(library, documentId);
  if (collectionId) requireCollection(library, collectionId);
  const { body } = findText(library, documentId)!;
  const reference = findReference(library, documentId);
  const corpus = openCorpus(library, collectionId ?? null);
  let phrases: KeyPhrase[] | undefined;

  async function enter(settings: Settings): Promise<Entry> {
    const summary = await summarizeWith(library, { body, settings: { ...settings, length }, corpus });
    delete summary.graph;
    phrases ??= (await summarizeWith(library, { body, settings: DEFAULT_SETTINGS, corpus })).graph!.phrases;
    const scored = reference ? scoreSummary(summary.sentences, reference) : null;
    return {
      summary,
      intrinsic: measureSummary(summary, body, phrases),
      rouge: scored && { rouge1: scored.rouge1, rouge2: scored.rouge2, rougeL: scored.rougeL },
      trainedOn: await wasTrainedOn(library, { body, settings }),
    };
  }

  const entries: Entry[] = [];
  for (const { settings } of contenders)
    entries.push(await enter(settings).catch((error: unknown) => ({ failure: toFailure(error) })));
  return entries;
}

/** Which documents a comparison scores, and at what length. */
export async function planComparison(
  library: Library,
  request: Request<'startComparison'> & { defaults: DefaultModel[] },
): Promise<{ documentIds: number[]; length: Length; leftOut: Comparison['leftOut'] }> {
  const { collectionId, contenders, includeTrained, defaults } = request;
  const leftOut = { unreferenced: 0, trainedOn: 0 };
  const references = new Map<number, string>();
  const learners = includeTrained
    ? []
    : contenders.filter(({ settings }) => settings.method === 'semantic-units');

  async function isKnown(id: number): Promise<boolean> {
    const body = learners.length > 0 ? (findText(library, id)?.body ?? '') : '';
    for (const { settings } of learners)
      if (await wasTrainedOn(library, { body, settings, defaults })) return true;
    return false;
  }

  for (const id of chooseDocuments(library, { collectionIds: collectionId ? [collectionId] : [] })) {
    const reference = findReference(library, id);
    if (!reference) leftOut.unreferenced++;
    else if (await isKnown(id)) leftOut.trainedOn++;
    else references.set(id, reference);
  }
  if (references.size === 0 && leftOut.trainedOn > 0) {
    throw new PithError(
      'invalid-request',
      'A model was trained on every one of these documents that has a reference. Use others, or include them anyway',
    );
  }
  if (references.size === 0)
    throw new PithError('missing-field', 'None of these documents has a reference summary to score against');
  const length = request.length ?? referenceLength([...references.values()]);
  return { documentIds: [...references.keys()], length, leftOut };
}

/** Null if there is nothing to choose between. A model that cannot be used is no fault of the pair, and throws. */
export async function writePair(
  library: Library,
  { ratingId, documentId, left, right }: Pair & { ratingId: number },
): Promise<Pair['sentences']> {
  const { contenders, length, defaults, collectionId } = getRatingTerms(library, ratingId);
  const body = findText(library, documentId)?.body ?? '';
  const corpus = openCorpus(library, collectionId);
  const sides: string[][] = [];
  for (const side of [left, right]) {
    const settings = { ...contenders[side].settings, length };
    const summary = await summarizeWith(library, { body, settings, corpus, defaults }).catch(
      (error: unknown) => {
        if (!['no-text', 'internal'].includes(toFailure(error).code)) throw error;
      },
    );
    if (!summary?.sentences.length) return null;
    sides.push(summary.sentences.map(({ text }) => text));
  }
  return sides[0].join(' ') === sides[1].join(' ') ? null : [sides[0], sides[1]];
}
