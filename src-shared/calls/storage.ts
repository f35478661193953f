import { z } from 'zod';
import type { BackupContents, LibraryInfo } from '../library';
import { nothing, path, returns } from './call';

export const storageCalls = {
  /**
   * An engine has one library. To open another, start an engine on its folder.
   * In the window, this call and `restoreBackup` work even if the library cannot be opened.
   */
  getLibrary: returns<LibraryInfo>().for(nothing),
  /** Writes the library, with its models, to one file, which by custom ends in `.pithbackup`. It replaces only a backup. */
  backUp: returns<BackupContents>().for(z.object({ path })),
  /** Unpacks a backup as a library in `directory`, which must not hold one. The open library is untouched. */
  restoreBackup: returns<BackupContents>().for(z.object({ path, directory: path })),
};
