/** The costly part of adding a document. It needs no database, so workers do it. */
import { createHash } from 'node:crypto';
import { distinctTerms } from '../text/corpus';
import { identifyLanguage } from '../text/language';
import { countWords } from '../text/words';
import { indexText } from './search-text';

export interface NewDocument {
  title: string;
  body: string;
  source: string | null;
  reference: string | null;
  credit: string | null;
}

export interface PreparedDocument extends NewDocument {
  /** Equal for bodies that differ only in white space or in how accents are composed. */
  fingerprint: string;
  language: string;
  words: number;
  /** JSON: its distinct terms. */
  terms: string;
  indexedBody: string;
}

/** SQLite cannot store half a surrogate pair. The replacement is as long, so offsets hold. */
const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, '\ufffd');

export function prepareDocument(document: NewDocument): PreparedDocument {
  const body = wellFormed(document.body);
  const language = identifyLanguage(body);
  return {
    title: wellFormed(document.title),
    body,
    source: document.source,
    reference: document.reference,
    credit: document.credit,
    fingerprint: createHash('sha256').update(body.normalize().replace(/\s+/g, ' ').trim()).digest('hex'),
    language,
    words: countWords(body),
    terms: JSON.stringify([...distinctTerms(body, language)]),
    indexedBody: indexText(body),
  };
}
