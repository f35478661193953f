/** Installs Pith with npm, as the Node on PATH would for a user. Needs the registry, and takes minutes. */
import { writeFileSync } from 'node:fs';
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

const INSTALL_LIMIT_MS = 1_200_000;

describe('installed globally from its tarball, pith', () => {
  const folder = scratchFolder();
  beforeAll(async () => {
    const tarball = await npm('.', 'pack', '--silent', '--pack-destination', folder);
    await npm(folder, 'install', '--global', '--prefix', folder, tarball);
  }, INSTALL_LIMIT_MS);
  testInstalledCommand(() => [join(folder, 'bin/pith')]);
});

describe('installed in a project from the last commit’s git URL, pith', () => {
  const folder = scratchFolder();
  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(folder, 'install', `git+${pathToFileURL(resolve('.'))}`);
  }, INSTALL_LIMIT_MS);
  testInstalledCommand(() => [join(folder, 'node_modules/.bin/pith')]);
});
