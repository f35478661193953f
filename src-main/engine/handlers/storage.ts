import { resolve } from 'node:path';
import type { storageCalls } from '#shared/calls/storage';
import { backUp, restoreBackup } from '../../library/backup';
import type { Context, Handlers } from './context';

export const storageHandlers = ({ library }: Context): Handlers<typeof storageCalls> => ({
  getLibrary: () => ({ directory: library.directory }),
  backUp: ({ path }) => backUp(library, resolve(path)),
  restoreBackup: ({ path, directory }) => restoreBackup(resolve(path), resolve(directory)),
});
