import { z } from 'zod';
import type { Collection } from '../library';
import { id, name, nothing, returns } from './call';
import { selection } from './documents';

export const collectionCalls = {
  /** `documents` counts the whole library and `trashed` its trash. No other count includes the trash. */
  listCollections: returns<{ collections: Collection[]; documents: number; trashed: number }>().for(nothing),
  createCollection: returns<Collection>().for(z.object({ name })),
  renameCollection: returns().for(z.object({ id, name })),
  /** Its documents stay in the library. */
  deleteCollection: returns().for(z.object({ id })),
  addToCollection: returns().for(z.object({ collectionId: id, selection })),
  removeFromCollection: returns().for(z.object({ collectionId: id, selection })),
};
