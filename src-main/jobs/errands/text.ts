import type { Request } from '#shared/contract';
import { PithError } from '#shared/errors';
import type { LanguagePreview } from '#shared/language';
import type { TokenPreview } from '#shared/runs';
import { bodiesOf, sampleOf } from '../../library/bodies';
import type { Library } from '../../library/connection';
import { findText, getFacts } from '../../library/documents';
import { chooseDocuments } from '../../library/runs';
import { previewLanguage as preview } from '../../text/preview';
import { createTokenizer } from '../../text/subwords';
import { learnVocabulary } from '../../text/vocabulary';

const PREVIEW_TOKENS = 2048;
const SAMPLE_WORDS = 150_000;
const LONGEST_SAMPLED = 1_000_000;

export function previewLanguage(
  _: Library,
  { language, text }: Request<'previewLanguage'>,
): Promise<LanguagePreview> {
  return preview(language, text);
}

export function previewTokens(library: Library, request: Request<'previewTokens'>): TokenPreview {
  const ids = chooseDocuments(library, request);
  const documentId = request.documentId ?? ids[0];
  if (documentId === undefined) throw new PithError('not-found', 'There is no document to preview');
  const { title } = getFacts(library, documentId);
  const { body } = findText(library, documentId)!;
  const sample = bodiesOf(library, ids.length > 0 ? sampleOf(library, ids, SAMPLE_WORDS) : [documentId]);
  const vocabulary = learnVocabulary(
    Array.from(sample, (text) => text.slice(0, LONGEST_SAMPLED)),
    request.vocabularySize,
  );
  const ends = createTokenizer(vocabulary).encode(body, PREVIEW_TOKENS).ends.slice(0, PREVIEW_TOKENS);
  return { documentId, title, tokens: ends.map((end, i) => body.slice(ends[i - 1] ?? 0, end)) };
}
