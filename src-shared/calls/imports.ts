import { z } from 'zod';
import type { RowPreview } from '../formats';
import type { Job } from '../library';
import { id, name, nothing, path, returns } from './call';

/** See `ReadOptions`. */
export const readOptions = z.object({
  field: z.string().min(1).optional(),
  titleField: z.string().optional(),
  referenceField: z.string().optional(),
  encoding: z.string().min(1).optional(),
});

export const importCalls = {
  /** The columns and first rows of a CSV, TSV or JSONL file. */
  previewRows: returns<RowPreview>().for(readOptions.extend({ path })),
  /**
   * Files and folders. A file that has not changed since it was last imported is not read again, and a text
   * that the library has is not added again; either way, its documents join the collection.
   */
  importPaths: returns<Job>().for(
    readOptions.extend({ paths: z.array(path).min(1), collectionId: id.optional() }),
  ),
  importText: returns<{ id: number; duplicate: boolean }>().for(
    z.object({ text: z.string(), title: name.optional(), collectionId: id.optional() }),
  ),
  importSamples: returns<Job>().for(nothing),
};
