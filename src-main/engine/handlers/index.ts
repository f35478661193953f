import type { calls } from '#shared/contract';
import { collectionHandlers } from './collections';
import { comparisonHandlers } from './comparisons';
import type { Context, Handlers } from './context';
import { documentHandlers } from './documents';
import { exportHandlers } from './exports';
import { fileHandlers } from './files';
import { importHandlers } from './imports';
import { jobHandlers } from './jobs';
import { languageHandlers } from './languages';
import { modelHandlers } from './models';
import { runHandlers } from './runs';
import { storageHandlers } from './storage';

export function createHandlers(context: Context): Handlers<typeof calls> {
  return {
    ...collectionHandlers(context),
    ...comparisonHandlers(context),
    ...documentHandlers(context),
    ...exportHandlers(context),
    ...fileHandlers(context),
    ...importHandlers(context),
    ...jobHandlers(context),
    ...languageHandlers(context),
    ...modelHandlers(context),
    ...runHandlers(context),
    ...storageHandlers(context),
  };
}
