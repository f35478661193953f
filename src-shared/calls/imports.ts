import { z } from 'zod';
import type { Job, RowsPreview } from '../library';
import { id, name, nothing, path, returns } from './call';

/** How to read files. The fields are the columns or keys of a file of one document a row. */
export const readOptions = z.object({
  /** Holds the text. By default, `text`. */
  field: z.string().min(1).optional(),
  /** By default, `title`; without one, a document is called by its opening words. */
  titleField: z.string().min(1).optional(),
  /** Holds the reference summary. By default, `summary`. */
  referenceField: z.string().min(1).optional(),
  /** Such as `windows-1251`. Unset, it is recognized from the bytes. */
  encoding: z.string().min(1).optional(),
});

export const importCalls = {
  /** The columns and first rows of a CSV, TSV or JSONL file. */
  previewRows: returns<RowsPreview>().for(readOptions.pick({ encoding: true }).extend({ path })),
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
