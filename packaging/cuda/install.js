/** Downloads the libraries behind the devices `cuda` and `tensorflow`, with their own packages' scripts. */
import { spawnSync } from 'node:child_process';
import { folderOf, onnxCuda } from './packages.js';

/** Reports how a download ended. The second device is worth trying even if the first failed. */
function report(device, { status }) {
  if (status === 0) return console.error(`${device}: installed. "pith devices" shows whether it works.`);
  console.error(`${device}: not installed. It needs the internet, and the right to write in Pith’s folder.`);
  process.exitCode = 1;
}

const { libraries, script } = onnxCuda();
if (libraries.length === 0) {
  console.error('cuda: ONNX Runtime offers it to Node on x64 Linux only. The device webgpu needs no set-up.');
} else {
  // Only this value makes it replace files that are there, such as those of defer.js.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'true' };
  report('cuda', spawnSync(process.execPath, [script], { env, stdio: 'inherit' }));
}

const tensorflow = folderOf('@tensorflow/tfjs-node-gpu');
if (!tensorflow) console.error('tensorflow: this copy of Pith is without @tensorflow/tfjs-node-gpu.');
else report('tensorflow', spawnSync('npm run install', { cwd: tensorflow, shell: true, stdio: 'inherit' }));
