/** Packages Pith around the executable in PITH_ELECTRON, as `test-electron` provides it. The result is for tests. */
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Configuration } from 'electron-builder';
import config from '../packaging/electron-builder';

export default {
  ...config,
  electronDist: dirname(process.env.PITH_ELECTRON!),
  // Removes the stand-in for the default app.
  afterExtract: ({ appOutDir }) => rm(join(appOutDir, 'resources/app'), { recursive: true, force: true }),
  // Electron 25 is older than this fuse.
  electronFuses: { ...config.electronFuses, grantFileProtocolExtraPrivileges: undefined },
} satisfies Configuration;
