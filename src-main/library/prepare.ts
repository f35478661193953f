/** The costly part of adding a document. It needs no database, so workers do it. */
import { createHash } from 'node:crypto';
import type { DocumentDetail } from '#shared/library';
import { distinctTerms } from '../text/corpus';
import { identifyLanguage } from '../text/language';
import { countWords } from '../text/words';
import { indexText } from './search-text';

export type NewDocument = Pick<
  DocumentDetail,
  'title' | 'body' | 'outline' | 'format' | 'source' | 'path' | 'reference' | 'credit'
>;

export interface PreparedDocument extends NewDocument {
  /** Equal for bodies that differ only in white space or in how accents are composed. */
  fingerprint: string;
  language: string;
  words: number;
  /** JSON: its distinct terms. */
  terms: string;
  indexedBody: string;
}

/** The part that depends on the definitions of languages. */
export function readTerms(body: string): Pick<PreparedDocument, 'language' | 'terms'> {
  const language = identifyLanguage(body);
  return { language, terms: JSON.stringify([...distinctTerms(body, language)]) };
}

export function prepareDocument(document: NewDocument): PreparedDocument {
  // SQLite cannot store half a surrogate pair. The replacement is as long, so offsets hold.
  const body = document.body.replace(/\p{Cs}/gu, '\ufffd');
  const spaced = body.normalize().replace(/\s{2,}|[^\S ]/g, ' ');
  return {
    ...document,
    body,
    fingerprint: createHash('sha256').update(spaced.trim()).digest('hex'),
    ...readTerms(body),
    words: countWords(body),
    indexedBody: indexText(body),
  };
}
