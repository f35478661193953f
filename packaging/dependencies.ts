/** Which packages the packaged engine needs, and which of their files. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export interface Dependency {
  name: string;
  version: string;
  license?: string;
  /** From Pith's root, such as `node_modules/zod`. */
  location: string;
}

/** tfjs-node-gpu is left out: it is of no use without an addon and a TensorFlow that only npm can install. */
const DIRECT = ':root > .prod:not([name$=tfjs-node-gpu])';

export function engineDependencies(): Dependency[] {
  const found = execSync(`npm query --package-lock-only --loglevel error "${DIRECT}, ${DIRECT} *"`, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  // The lock file also lists other platforms' packages.
  return (JSON.parse(found) as Dependency[]).filter(({ location }) => existsSync(location));
}

const UNUSED = [
  /\.(map|[cm]?ts)$/,
  // Other platforms' native files.
  new RegExp(`^onnxruntime-node/bin/[^/]+/(?!${process.platform}(/${process.arch}(/|$)|$))`),
  // SQLite's source, and what compiling it leaves behind.
  /^better-sqlite3\/(deps|src|build\/(?!Release(\/better_sqlite3\.node)?$))/,
  // These come in many builds, and Node loads one.
  /^@tensorflow\/[^/]+\/(src|dist\/(?![^/]+\.node\.js$))/,
  /^pdfjs-dist\/(legacy\/)?(web|image_decoders|types)$|^pdfjs-dist\/build$/,
];

/** `path` is a file's or folder's, with forward slashes, and starts with its package's name. */
export const isUsed = (path: string): boolean => !UNUSED.some((pattern) => pattern.test(path));
