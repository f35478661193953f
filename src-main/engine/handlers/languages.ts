import { resolve } from 'node:path';
import type { languageCalls, LanguageRow } from '#shared/calls/languages';
import type { Language } from '#shared/language';
import { compareNames } from '#shared/library';
import { dropWork, findWork } from '../../jobs/queue';
import type { Library } from '../../library/connection';
import * as languages from '../../library/languages';
import { builtInLanguage, snowball } from '../../text/definitions';
import type { Context, Handlers } from './context';

export function getLanguage(library: Library, code: string): Language {
  return (
    languages.listDefinitions(library).find((language) => language.code === code) ?? builtInLanguage(code)
  );
}

function listRows(library: Library): LanguageRow[] {
  const counts = new Map(languages.countByLanguage(library).map(({ code, documents }) => [code, documents]));
  const own = new Map(languages.listDefinitions(library).map(({ code, name }) => [code, name]));
  return [...new Set([...own.keys(), ...counts.keys()])]
    .filter((code) => code !== 'und' || own.has(code))
    .map((code) => ({
      code,
      name: own.get(code) ?? builtInLanguage(code).name,
      edited: own.has(code),
      documents: counts.get(code) ?? 0,
    }))
    .sort((a, b) => b.documents - a.documents || compareNames(a.name, b.name));
}

export function languageHandlers({
  library,
  runner,
  errands,
  changeList,
}: Context): Handlers<typeof languageCalls> {
  /** `work` says whether it changed anything. Any definition can win or lose any document, so all are read again. */
  function redefine(work: () => boolean): void {
    // An import in hand would go on by the old definitions, and its documents would be missed.
    runner.interrupt();
    try {
      changeList('languages', () => {
        if (!work()) return;
        languages.useLanguagesOf(library);
        dropWork(library, { kind: 'reindex' });
        const targets = library.values<number>('SELECT id FROM documents');
        if (targets.length > 0) runner.add({ kind: 'reindex', targets, options: {} });
      });
    } finally {
      runner.refresh();
    }
  }

  const save = (all: Language[]): void =>
    redefine(() => all.filter((language) => languages.saveDefinition(library, language)).length > 0);

  return {
    listLanguages() {
      const job = findWork(library, 'reindex');
      return {
        languages: listRows(library),
        stemmers: [...new Set(['porter', ...snowball().algorithms()])].sort(),
        reindexing: job ? { finished: job.finished, total: job.total } : null,
      };
    },
    getLanguage: ({ code }) => getLanguage(library, code),
    saveLanguage: ({ language }) => save([language]),
    resetLanguage: ({ code }) => redefine(() => languages.deleteDefinition(library, code)),
    previewLanguage: (request) => errands.ask('text', 'previewLanguage', request),
    async importLanguages({ path }) {
      const all = await (await import('../../formats/languages')).readLanguages(resolve(path));
      save(all);
      return all;
    },
  };
}
