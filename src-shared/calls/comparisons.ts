import { z } from 'zod';
import {
  CHOICES,
  type BlindPair,
  type Comparison,
  type DocumentScore,
  type Entry,
  type Rating,
} from '../comparisons';
import { settingsSchema } from '../settings-schema';
import type { Length } from '../summary';
import { id, name, nothing, returns } from './call';

const lengthSchema = (settingsSchema as unknown as z.ZodObject<{ length: z.ZodType<Length, Length> }>).shape
  .length;
const contenders = z.array(z.object({ label: name, settings: settingsSchema }));

/** IDF comes from the collection, if one is given, else from the library. */
export const documentComparison = z.object({
  documentId: id,
  /** One is allowed, so that a view can ask for each column alone. */
  contenders: contenders.min(1).max(4),
  length: lengthSchema,
  collectionId: id.optional(),
});

/** Each of these exports as CSV: see `exportFile`. */
export const comparisonCalls = {
  /** An entry for each contender. Nothing is stored, and the document keeps its own summary. */
  compareDocument: returns<Entry[]>().for(documentComparison),

  /** Scores a collection, or the whole library, in the background. It fails if no document can be scored. */
  startComparison: returns<Comparison>().for(
    z.object({
      collectionId: id.optional(),
      /** Each is tested against Lead, whether or not Lead is among them. */
      contenders: contenders.min(1).max(50),
      /** Unset, the references' mean number of words. */
      length: lengthSchema.optional(),
      includeTrained: z.boolean().optional(),
    }),
  ),
  /** Newest first. `comparison` events keep the list up to date. */
  listComparisons: returns<Comparison[]>().for(nothing),
  /** The documents of one of `rows`, lowest ROUGE-1 first. */
  listScores: returns<DocumentScore[]>().for(
    z.object({
      id,
      row: z.int().nonnegative(),
      offset: z.int().nonnegative(),
      limit: z.int().min(1).max(1000),
    }),
  ),
  /** Also cancels one that is running. */
  deleteComparison: returns().for(z.object({ id })),

  /** Every two contenders meet on every document, in a shuffled order and on random sides. */
  startRating: returns<Rating>().for(
    z.object({
      name: name.optional(),
      collectionId: id.optional(),
      contenders: contenders.min(2).max(4),
      length: lengthSchema,
    }),
  ),
  /** Newest first. */
  listRatings: returns<Rating[]>().for(nothing),
  /** The same pair until it has a vote, and null when none is left. `getDocument` gives its source. */
  nextPair: returns<BlindPair | null>().for(z.object({ id })),
  /** A second vote on a pair replaces the first. */
  vote: returns<Rating>().for(z.object({ pairId: id, choice: z.enum(CHOICES) })),
  /** Takes back the last vote, whose pair is then the next. */
  undoVote: returns<Rating>().for(z.object({ id })),
  deleteRating: returns().for(z.object({ id })),
};
