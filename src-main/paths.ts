import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// This file is one folder below the package's root, and two once it is built into out/node.
const root = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

/** The path of a file that ships with Pith, such as `models/…` or `out/node/…`. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(relative, root));
}

export const appVersion = (): string => JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
