/**
 * The packaged app has two parts. `app.asar` holds the shell and the views. `engine/`, beside it, holds what runs
 * on stock Node, which cannot read an archive.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Arch, type AfterPackContext, type Configuration } from 'electron-builder';
import { engineDependencies } from './dependencies';
import { checkNodeFits, layOutEngine } from './engine';
import { notices } from './notices';

const EXECUTABLES: Record<string, string> = {
  linux: 'pith',
  win32: 'Pith.exe',
  darwin: 'Pith.app/Contents/MacOS/Pith',
};

async function addEngine({ appOutDir, packager }: AfterPackContext): Promise<void> {
  const resources = packager.getResourcesDir(appOutDir);
  const dependencies = engineDependencies();
  const executable = join(appOutDir, EXECUTABLES[process.platform]);
  await layOutEngine(join(resources, 'engine'), { executable, dependencies });
  await writeFile(join(resources, 'THIRD-PARTY-NOTICES.md'), notices(dependencies));
}

export default {
  appId: 'app.pith.desktop',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icon.png',
  directories: { output: 'dist' },
  files: ['out/{desktop,preload,renderer}/**', 'resources/icon.png'],
  electronLanguages: ['en', 'en-US'],
  publish: null,

  beforePack: ({ electronPlatformName, arch }) => checkNodeFits(electronPlatformName, Arch[arch]),
  // The shell is one bundle, so there are no packages to collect or to rebuild for Electron.
  beforeBuild: async () => false,
  afterPack: addEngine,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // Setting a fuse breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },

  // Not an AppImage, which gives up Chromium's sandbox on some systems and cannot take CUDA's libraries.
  linux: { target: 'tar.gz', category: 'Office' },
  win: { target: 'nsis' },
  nsis: { oneClick: false },
  mac: { target: 'dmg', category: 'public.app-category.productivity' },
} satisfies Configuration;
