import { resolve } from 'node:path';
import type { importCalls } from '#shared/calls/imports';
import { emptyOutline } from '#shared/outline';
import { listFiles } from '../../formats/folders';
import { checkBody } from '../../formats/limits';
import { openingOf, tidyTitle } from '../../formats/title';
import { labelOf, SAMPLES } from '../../jobs/kinds/import';
import { addDocuments } from '../../library/add';
import { useLanguagesOf } from '../../library/languages';
import type { Context, Handlers } from './context';

export const importHandlers = ({ library, change, startJob }: Context): Handlers<typeof importCalls> => ({
  previewRows: async ({ path, ...options }) =>
    (await import('../../formats/read')).previewRows(path, options),

  async importPaths({ paths, collectionId, ...options }) {
    const roots = paths.map((path) => resolve(path));
    const targets = [...new Set(await listFiles(roots))];
    return startJob(() => ({
      kind: 'import',
      label: labelOf(roots),
      targets,
      collectionId,
      options,
    }));
  },

  async importText({ text: body, title, collectionId = null }) {
    checkBody(body);
    const { prepareDocument } = await import('../../library/prepare');
    useLanguagesOf(library);
    const prepared = prepareDocument({
      title: tidyTitle(title ?? openingOf(body)),
      body,
      outline: emptyOutline(),
      format: 'text',
      source: null,
      path: null,
      reference: null,
      credit: null,
    });
    return change(() => addDocuments(library, [prepared], collectionId)[0]);
  },

  importSamples: () =>
    startJob(() => ({ kind: 'import', label: 'Samples', targets: [SAMPLES], options: {} })),
});
