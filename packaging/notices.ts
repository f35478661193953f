/** The licences of what the packaged app carries. Electron's and Chromium's come with Electron. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Dependency } from './dependencies';

/** Each build lists there the packages that it has bundled. */
const BUNDLED_LICENSES = '.vite/license.md';

const read = (path: string): string => readFileSync(path, 'utf8').trim();

function nodeNotice(): string {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/node/LICENSE'];
  const file = places.map((place) => join(dirname(process.execPath), place)).find(existsSync);
  if (!file)
    throw new Error(`Node’s LICENSE is not beside ${process.execPath}. Build with a Node from nodejs.org.`);
  return `## Node.js - ${process.versions.node}\n\n${read(file)}`;
}

function packageNotice({ name, version, license, location }: Dependency): string {
  const texts = readdirSync(location, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => read(join(location, entry.name)));
  if (texts.length === 0) {
    const { repository, homepage } = JSON.parse(read(join(location, 'package.json')));
    const source = repository?.url ?? repository ?? homepage ?? name;
    texts.push(`The package has no licence file. Its licence and notices are with its source: ${source}`);
  }
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}

export function notices(dependencies: Dependency[]): string {
  const bundled = readdirSync('out')
    .map((build) => join('out', build, BUNDLED_LICENSES))
    .filter(existsSync)
    .flatMap((file) =>
      read(file)
        .split(/\n+(?=## )/)
        .slice(1),
    );
  const sections = new Set([nodeNotice(), ...dependencies.map(packageNotice), ...bundled]);
  return `# Third-party notices\n\n${[...sections].join('\n\n')}\n`;
}
