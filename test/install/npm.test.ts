/** Installs Pith with npm, as the Node on PATH would for a user. Needs the registry, and takes minutes. */
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect } from 'vitest';
import { start } from '../support/cli';
import { testInstalledCommand } from '../support/installed';
import { scratchFolder } from '../support/training';

/** `npm run` hands down the checkout's own settings, which a user's shell does not have. */
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_|^NODE_ENV$/.test(name))
    .map((name) => [name, undefined]),
);

async function npm(cwd, ...args) {
  const { code, stdout, stderr } = await start('npm', args, { cwd, env }).ended;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const SOURCES = {
  'its tarball': async (folder) =>
    join(folder, await npm('.', 'pack', '--silent', '--pack-destination', folder)),
  'the last commit’s git URL': async () => `git+${pathToFileURL(resolve('.'))}`,
};

describe.each(Object.keys(SOURCES))('installed from %s, pith', (source) => {
  const folder = scratchFolder();
  beforeAll(async () => {
    await npm(folder, 'install', '--global', '--prefix', folder, await SOURCES[source](folder));
  }, 1_200_000);
  testInstalledCommand(() => [join(folder, 'bin/pith')]);
});
