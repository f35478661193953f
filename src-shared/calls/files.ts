import { z } from 'zod';
import { scheduleSchema } from '../schedule';
import { id, path, returns } from './call';
import { documentComparison } from './comparisons';
import { code } from './languages';
import { fingerprint } from './models';

/** A model is a `.pith` file, languages and schedules are `.json`, and the rest are `.csv`. */
export const exportable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('model'), fingerprint }),
  z.object({ kind: z.literal('languages'), codes: z.array(code).min(1) }),
  /** In the form that `pith train --schedule` reads. */
  z.object({ kind: z.literal('schedule'), schedule: scheduleSchema }),
  /** A row for each step of each run. */
  z.object({ kind: z.literal('metrics'), runIds: z.array(id).min(1).max(50) }),
  /** A row for each contender. */
  documentComparison.extend({ kind: z.literal('entries') }),
  z.object({ kind: z.literal('comparison'), id }),
  /** A comparison, with a row for each document and contender. */
  z.object({ kind: z.literal('scores'), id }),
  /** A rating, with a row for each contender, or for each vote. */
  z.object({ kind: z.literal('standings'), id }),
  z.object({ kind: z.literal('votes'), id }),
]);

export type Exportable = z.infer<typeof exportable>;

export const fileCalls = {
  /** The file's content, for a page to offer as a download. */
  exportFile: returns<{ fileName: string; mediaType: string; base64: string }>().for(
    z.object({ what: exportable }),
  ),
  /** Writes the file, whole or not at all, in place of any that is there. */
  saveFile: returns().for(z.object({ what: exportable, path })),
};
