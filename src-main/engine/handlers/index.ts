import type { calls } from '#shared/contract';
import { collectionHandlers } from './collections';
import type { Context, Handlers } from './context';
import { documentHandlers } from './documents';
import { exportHandlers } from './exports';
import { importHandlers } from './imports';
import { jobHandlers } from './jobs';
import { storageHandlers } from './storage';

export function createHandlers(context: Context): Handlers<typeof calls> {
  return {
    ...collectionHandlers(context),
    ...documentHandlers(context),
    ...exportHandlers(context),
    ...importHandlers(context),
    ...jobHandlers(context),
    ...storageHandlers(context),
  };
}
