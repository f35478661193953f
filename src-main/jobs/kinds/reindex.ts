/** Each item is a document, to be identified and indexed again by the library's definitions of languages. */
import { SUMMARIZING_LIMITS } from '../../limits';
import { findIndexed, storeIndexed, type Indexed } from '../../library/languages';
import type { Kind } from './kind';

export const reindexKind: Kind<number, object, Indexed> = {
  limits: SUMMARIZING_LIMITS,

  async *run({ target: id }, _, library) {
    const before = findIndexed(library, id);
    if (!before) return yield {};
    const { language, terms } = (await import('../../library/prepare')).readTerms(before.body);
    if (language === before.language && terms === before.terms) return yield {};
    yield { result: { id, language, terms }, characters: terms.length };
  },

  store(library, documents) {
    if (documents.length > 0) storeIndexed(library, documents);
    return {
      succeeded: documents.length,
      duplicates: 0,
      events: documents.length > 0 ? [{ type: 'library' }] : [],
    };
  },

  report: () => [{ type: 'changed', list: 'languages' }],
};
