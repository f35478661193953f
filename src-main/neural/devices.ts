/** From the name of a device to a runtime that works, or a message that says what to install. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import { PithError } from '#shared/errors';
import type { Device } from '#shared/summary';
import { compile, type Runtime } from './program';
import { floats } from './values';

type Named = Exclude<Device, 'auto'>;

export interface OpenDevice {
  name: Named;
  runtime: Runtime;
}

const HOW_TO_INSTALL: Record<Named, string> = {
  cpu: 'Install Pith again.',
  webgpu: 'Install the graphics driver from the GPU’s maker; on Linux it must include Vulkan.',
  cuda: 'Install NVIDIA’s driver, CUDA 12 and cuDNN 9, then run "npm run install:cuda" in Pith’s folder. For the packaged app, see docs/install.md.',
  tensorflow:
    'Install NVIDIA’s driver, CUDA 11 and cuDNN 8, then run "npm run install:cuda" in Pith’s folder.',
};

const PROBE_WIDTH = 512;
const PROBE_PRODUCTS = 8;

/** Linux shows its GPUs as files. Without one, there is no need to load drivers to find that out. */
const mayHaveGpu = (): boolean =>
  process.platform !== 'linux' || ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);

function loadTensorFlow(): Runtime {
  // tfjs-node-gpu calls these two, which Node 23 removed.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  createRequire(import.meta.url)('@tensorflow/tfjs-node-gpu');
  return { backend: 'tensorflow' };
}

/** The milliseconds that a few large matrix products take. Throws if the runtime cannot compute them. */
async function probe(runtime: Runtime): Promise<number> {
  const power = (x: tf.Tensor, left: number): tf.Tensor =>
    left === 0 ? x : tf.matMul(power(x, left - 1), x);
  const program = compile(({ x }) => ({ y: power(x, PROBE_PRODUCTS) }), { runtime });
  const x = floats([PROBE_WIDTH, PROBE_WIDTH]);
  x.data.fill(1 / PROBE_WIDTH);
  try {
    await program.run({ x });
    const began = performance.now();
    const { y } = await program.run({ x });
    if (!(Math.abs(y.data[0] * PROBE_WIDTH - 1) < 0.01)) throw new Error('it computes wrong results');
    return performance.now() - began;
  } finally {
    await program.release();
  }
}

async function tryDevice(name: Named, threads: number): Promise<OpenDevice & { time: number }> {
  try {
    const runtime = name === 'tensorflow' ? loadTensorFlow() : { provider: name, threads };
    return { name, runtime, time: await probe(runtime) };
  } catch (cause) {
    throw new PithError('device-missing', `The device "${name}" is not available. ${HOW_TO_INSTALL[name]}`, {
      cause,
    });
  }
}

/** Every device that works here, fastest first. */
export async function workingDevices(threads: number): Promise<(OpenDevice & { time: number })[]> {
  const working = [];
  for (const name of Object.keys(HOW_TO_INSTALL) as Named[])
    working.push(await tryDevice(name, threads).catch(() => undefined));
  return working.filter((device) => device !== undefined).sort((a, b) => a.time - b.time);
}

/**
 * `auto` times the devices. Another must be twice as fast as the CPU to be taken, since it also has to copy its
 * inputs; one that only simulates a GPU never is.
 */
export async function openDevice(device: Device, threads: number): Promise<OpenDevice> {
  if (device === 'cpu' || (device === 'auto' && !mayHaveGpu()))
    return { name: 'cpu', runtime: { provider: 'cpu', threads } };
  if (device !== 'auto') return tryDevice(device, threads);
  const working = await workingDevices(threads);
  const cpu = working.find(({ name }) => name === 'cpu')!;
  return working[0].time < cpu.time / 2 ? working[0] : cpu;
}
