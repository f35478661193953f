/** Lays out the engine: a copy of Pith as npm would install it, with the Node executable that runs it. */
import { copyFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join, posix, relative, sep } from 'node:path';
import { isUsed, type Dependency } from './dependencies';

/** Throws unless this Node, and the native modules installed for it, will run in an app for that system. */
export function checkNodeFits(platform: string, arch: string): void {
  if (platform !== process.platform || arch !== process.arch) {
    throw new Error(
      `The app carries this machine’s Node, so build the ${platform} ${arch} app on such a machine.`,
    );
  }
  const settings = Object.entries(process.config.variables);
  if (settings.some(([name, value]) => name.startsWith('node_shared') && String(value) === 'true')) {
    throw new Error(`${process.execPath} needs libraries outside it. Build with a Node from nodejs.org.`);
  }
}

async function copyDependency({ name, location }: Dependency, engine: string): Promise<void> {
  await cp(location, join(engine, location), {
    recursive: true,
    dereference: true,
    filter(source) {
      const inner = relative(location, source).replaceAll(sep, '/');
      // Nested packages are dependencies of their own.
      return inner !== 'node_modules' && isUsed(posix.join(name, inner));
    },
  });
}

/** The `pith` command. It names the app's executable, so that `pith open` finds the window. */
async function writeCommand(engine: string, executable: string): Promise<void> {
  const app = relative(engine, executable);
  if (process.platform === 'win32') {
    const lines = [
      '@echo off',
      'setlocal',
      `set "PITH_ELECTRON=%~dp0${app}"`,
      '"%~dp0node.exe" "%~dp0out\\node\\pith.js" %*',
    ];
    return writeFile(join(engine, 'pith.cmd'), `${lines.join('\r\n')}\r\n`);
  }
  const lines = [
    '#!/bin/sh',
    'here=$(dirname "$(readlink -f "$0")")',
    `PITH_ELECTRON="$here/${app}" exec "$here/node" "$here/out/node/pith.js" "$@"`,
  ];
  return writeFile(join(engine, 'pith'), `${lines.join('\n')}\n`, { mode: 0o755 });
}

export async function layOutEngine(
  engine: string,
  { executable, dependencies }: { executable: string; dependencies: Dependency[] },
): Promise<void> {
  const { files } = JSON.parse(await readFile('package.json', 'utf8')) as { files: string[] };
  for (const path of ['package.json', 'LICENSE', ...files])
    await cp(path, join(engine, path), { recursive: true });
  for (const dependency of dependencies) await copyDependency(dependency, engine);
  await copyFile(process.execPath, join(engine, process.platform === 'win32' ? 'node.exe' : 'node'));
  await writeCommand(engine, executable);
}
