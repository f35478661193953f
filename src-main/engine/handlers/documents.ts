import type { documentCalls } from '#shared/calls/documents';
import { tidyTitle } from '../../formats/title';
import { getDocument, renameDocument, setReference } from '../../library/documents';
import { findPage, selectIds } from '../../library/find';
import { listDocuments, listFacets } from '../../library/list';
import { addTag, deleteTag, removeTag, renameTag } from '../../library/tags';
import { erase, scrub, setTrashed } from '../../library/trash';
import type { Context, Handlers } from './context';

export const documentHandlers = ({ library, change }: Context): Handlers<typeof documentCalls> => ({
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
  emptyTrash({ selection = { scope: { trash: true } } }) {
    const erased = change(() => erase(library, selectIds(library, selection)));
    scrub(library);
    return { erased };
  },
});
