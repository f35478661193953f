import type { documentCalls } from '#shared/calls/documents';
import { tidyTitle } from '../../formats/title';
import { tidyRuns } from '../../jobs/runs/ledger';
import { getDocument, renameDocument, setReference } from '../../library/documents';
import { findPage, selectIds } from '../../library/find';
import { listDocuments, listFacets } from '../../library/list';
import { addTag, deleteTag, removeTag, renameTag } from '../../library/tags';
import { setTrashed } from '../../library/trash';
import type { Context, Handlers } from './context';

export const documentHandlers = ({
  library,
  gate,
  errands,
  emit,
  change,
}: Context): Handlers<typeof documentCalls> => ({
  listDocuments: (page) => listDocuments(library, page),
  listDocumentIds: (page) => library.read(() => findPage(library, page).ids),
  listFacets: () => listFacets(library),
  getDocument: ({ id }) => getDocument(library, id),
  renameDocument: ({ id, title }) => change(() => renameDocument(library, id, tidyTitle(title))),
  setReference: ({ id, reference }) => change(() => setReference(library, id, reference)),

  tagDocuments: ({ selection, add = [], remove = [] }) =>
    change(() => {
      const ids = selectIds(library, selection);
      for (const tag of remove) removeTag(library, tag, ids);
      for (const tag of add) addTag(library, tag, ids);
    }),
  renameTag: ({ name, to }) => change(() => renameTag(library, name, to)),
  deleteTag: ({ name }) => change(() => void deleteTag(library, name)),

  trashDocuments: ({ selection }) =>
    change(() => ({ ids: setTrashed(library, selectIds(library, selection), true) })),
  restoreDocuments: ({ selection }) =>
    change(() => ({ ids: setTrashed(library, selectIds(library, selection), false) })),
  async emptyTrash({ selection = { scope: { trash: true } } }) {
    const ids = selectIds(library, selection);
    try {
      return { erased: await gate.lend(() => errands.alone()('files', 'emptyTrash', ids)) };
    } finally {
      // Even after a failure, the documents may be gone.
      emit({ type: 'library' });
      emit({ type: 'changed', list: 'ratings' });
      tidyRuns(library);
    }
  },
});
