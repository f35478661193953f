/** The scripts of this folder are plain JavaScript, since they also run where Pith is installed without its tools. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const require = createRequire(import.meta.url);

/** The folder of a dependency, if it is installed. */
export function folderOf(name) {
  try {
    return dirname(require.resolve(`${name}/package.json`));
  } catch {
    return undefined;
  }
}

/** The CUDA libraries that onnxruntime-node's install script fetches on this platform, and that script. */
export function onnxCuda() {
  const folder = folderOf('onnxruntime-node');
  if (!folder) return { libraries: [] };
  const platform = `${process.platform}/${process.arch}`;
  const { manifests } = require(join(folder, 'script/install-metadata.js'));
  const names = Object.keys(manifests[`${platform}:cuda12`] ?? {});
  return {
    libraries: names.map((name) => join(folder, 'bin/napi-v6', platform, name)),
    script: join(folder, 'script/install.js'),
  };
}
