/** Preloaded, it makes reading a file go wrong as the file's name says. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';
import process from 'node:process';

const { createReadStream } = fs;
fs.createReadStream = (path, ...rest) => {
  const name = basename(String(path));
  if (name.includes('hangs')) {
    process.stderr.write('stuck\n');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  if (name.includes('crashes')) process.exit(70);
  if (name.includes('swells')) {
    globalThis.hoard = new Uint8Array(400 * 2 ** 20).fill(1);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  return createReadStream(path, ...rest);
};
syncBuiltinESMExports();
