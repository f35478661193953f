import { resolve } from 'node:path';
import type { storageCalls } from '#shared/calls/storage';
import { backUp, restoreBackup } from '../../library/backup';
import type { Context, Handlers } from './context';

/** The calls that need no open library. */
export const folderHandlers = (own: string): Handlers<Omit<typeof storageCalls, 'backUp'>> => ({
  getLibrary: () => ({ directory: own }),
  restoreBackup: ({ path, directory }) => restoreBackup(resolve(path), resolve(directory)),
});

export const storageHandlers = ({ library }: Context): Handlers<typeof storageCalls> => ({
  ...folderHandlers(library.directory),
  backUp: ({ path }) => backUp(library, resolve(path)),
});
