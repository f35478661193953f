import type { collectionCalls } from '#shared/calls/collections';
import * as collections from '../../library/collections';
import { countDocuments } from '../../library/documents';
import { selectIds } from '../../library/find';
import type { Context, Handlers } from './context';

export const collectionHandlers = ({ library, change }: Context): Handlers<typeof collectionCalls> => ({
  listCollections: () =>
    library.read(() => ({
      collections: collections.listCollections(library),
      documents: countDocuments(library),
      trashed: countDocuments(library, { trashed: true }),
    })),
  createCollection: ({ name }) => change(() => collections.createCollection(library, name)),
  renameCollection: ({ id, name }) => change(() => collections.renameCollection(library, id, name)),
  deleteCollection: ({ id }) => change(() => collections.deleteCollection(library, id)),
  addToCollection: ({ collectionId, selection }) =>
    change(() => collections.addToCollection(library, collectionId, selectIds(library, selection))),
  removeFromCollection: ({ collectionId, selection }) =>
    change(() => collections.removeFromCollection(library, collectionId, selectIds(library, selection))),
});
