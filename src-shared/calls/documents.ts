import { z } from 'zod';
import { SORT_KEYS, type DocumentDetail, type DocumentRow, type Facets } from '../library';
import { id, name, nothing, returns } from './call';

/** The documents that meet every condition given. With none, the whole library without its trash. */
export const scope = z.object({
  collectionId: id.optional(),
  /** Words and "quoted phrases" that must all occur in the title, body or summary. No character is an operator. */
  query: z.string().max(1000).optional(),
  /** Looks for the query in summaries alone. */
  inSummaries: z.boolean().optional(),
  /** A document must have all of these. */
  tags: z.array(name).max(20).optional(),
  /** One of the values that `listFacets` gives. */
  language: name.optional(),
  format: name.optional(),
  summarized: z.boolean().optional(),
  /** The trash instead of the library. */
  trash: z.boolean().optional(),
});

export const sort = z.object({ by: z.enum(SORT_KEYS), descending: z.boolean() });

/** What a bulk action works on: some documents, or all of a scope but a few. */
export const selection = z.union([
  z.object({ ids: z.array(id).min(1) }),
  z.object({ scope, except: z.array(id).optional() }),
]);

const page = z.object({ scope, sort: sort.optional(), offset: z.int().nonnegative() });

export const documentCalls = {
  /** Without `sort`, the best match comes first in a search, and otherwise the newest. */
  listDocuments: returns<{ total: number; rows: DocumentRow[] }>().for(
    page.extend({ limit: z.int().min(1).max(1000) }),
  ),
  /** The ids alone, for selecting a range of rows that are not loaded. */
  listDocumentIds: returns<number[]>().for(page.extend({ limit: z.int().min(1) })),
  /** What the library can be filtered by. */
  listFacets: returns<Facets>().for(nothing),
  /** Documents in the trash can be read too. */
  getDocument: returns<DocumentDetail>().for(z.object({ id })),
  renameDocument: returns().for(z.object({ id, title: z.string().trim().min(1).max(300) })),
  /** What a good summary would say, for scoring against. Null or blank text removes it. */
  setReference: returns().for(z.object({ id, reference: z.string().max(1_000_000).nullable() })),

  /** A tag exists while a document has it. Names that differ only in letter case are one tag. */
  tagDocuments: returns().for(
    z.object({ selection, add: z.array(name).optional(), remove: z.array(name).optional() }),
  ),
  /** Renaming a tag to the name of another merges the two. */
  renameTag: returns().for(z.object({ name, to: name })),
  deleteTag: returns().for(z.object({ name })),

  /** Gives the documents that it moved. To undo it, pass them to `restoreDocuments`. */
  trashDocuments: returns<{ ids: number[] }>().for(z.object({ selection })),
  /** Documents come back with their summaries, tags and collections. */
  restoreDocuments: returns<{ ids: number[] }>().for(z.object({ selection })),
  /** Erases the trash, or the selected part of it, from the database file, its log and its index. */
  emptyTrash: returns<{ erased: number }>().for(z.object({ selection: selection.optional() })),
};
