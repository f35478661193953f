import { z } from 'zod';
import type { Model } from '../models';
import { name, nothing, path, returns } from './call';

export const fingerprint = z.string().regex(/^[\da-f]{12}$/);

/** To export a model, see `exportFile`, and warn that it can reveal its training text. */
export const modelCalls = {
  /** The library's own, newest first, and then the shipped ones. */
  listModels: returns<Model[]>().for(nothing),
  renameModel: returns().for(z.object({ fingerprint, name })),
  /** For its kind and language. Summaries that exist stay as they are. */
  setDefaultModel: returns().for(z.object({ fingerprint })),
  /** Checks the file and copies it, so an upload can be released then. A model that is here already is returned. */
  importModel: returns<Model>().for(z.object({ path })),
  /** Its summaries stay. Asking for a new one with it fails with `not-found`. */
  deleteModel: returns().for(z.object({ fingerprint })),
};
