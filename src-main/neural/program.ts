/** Runs a computation on a device. Callers pass and get plain arrays, and never see a tensor. */
import * as tf from '@tensorflow/tfjs-core';
import { env, InferenceSession, Tensor } from 'onnxruntime-node';
import { ancestry, encodeModel } from './onnx';
import { quantizeDense } from './quantize';
import type { Held, Resident } from './resident';
import { OUTPUT_PREFIX, trace, typeOf } from './trace';
import { floats, mapValues, type Computation, type Value, type Values } from './values';

// Its errors are thrown as well, and reported by whoever catches them.
env.logLevel = 'fatal';

/** Traced once for each set of input shapes, and run by ONNX Runtime. */
type Traced = { provider: 'cpu' | 'webgpu' | 'cuda'; threads: number };
/** Run operation by operation on the TensorFlow.js back end of this name. */
type Eager = { backend: string };
export type Runtime = Traced | Eager;

export const ONE_CORE: Runtime = { provider: 'cpu', threads: 1 };

export interface ProgramOptions {
  runtime: Runtime;
  /** Inputs that never change, such as a trained model's weights. */
  constants?: Values;
  /** On the CPU, multiplies by constant weights in 8 bits. The result then depends slightly on the whole batch. */
  quantize?: boolean;
}

export type Inputs = Record<string, Value | Resident>;

export interface Program<Outputs = Values> {
  run(inputs: Inputs): Promise<Outputs>;
  release(): Promise<void>;
}

function eagerProgram(
  computation: Computation,
  { backend }: Eager,
  { constants, hold }: ProgramOptions & { hold: boolean },
): Program<Inputs> {
  const tensorOf = (value: Value | Resident): tf.Tensor =>
    'handle' in value ? (value.handle as tf.Tensor) : tf.tensor(value.data, value.shape, typeOf(value));
  return {
    async run(inputs) {
      void tf.setBackend(backend);
      const outputs = tf.tidy(() => computation(mapValues({ ...constants, ...inputs }, tensorOf)));
      const held = new Set(hold ? Object.values(outputs).filter(({ rank }) => rank > 0) : []);
      const values = mapValues(outputs, (handle): Value | Resident => {
        const { shape } = handle;
        const read = (): Value<Float32Array> => floats(shape, handle.dataSync() as Float32Array<ArrayBuffer>);
        return held.has(handle) ? { shape, handle, fetch: async () => read() } : read();
      });
      tf.dispose(Object.values(outputs).filter((tensor) => !held.has(tensor)));
      return values;
    },
    async release() {},
  };
}

function tracedProgram(
  computation: Computation,
  runtime: Traced,
  { constants = {}, quantize, hold }: ProgramOptions & { hold: boolean },
): Program<Inputs> {
  // The Node binding has buffers on the device for WebGPU alone, and reads one back only through a session.
  const download =
    hold && runtime.provider === 'webgpu' ? compile((inputs) => inputs, { runtime }) : undefined;
  const sessions = new Map<string, Promise<InferenceSession>>();
  const createSession = (inputs: Inputs): Promise<InferenceSession> => {
    const outputs = trace(computation, inputs, constants);
    if (quantize && runtime.provider === 'cpu') {
      for (const { node } of ancestry(outputs)) if (node) quantizeDense(node);
    }
    const locations = outputs.map(({ name, shape }) => [name, shape.length > 0 ? 'gpu-buffer' : 'cpu']);
    return InferenceSession.create(encodeModel(outputs), {
      executionProviders: [runtime.provider],
      intraOpNumThreads: runtime.threads,
      logSeverityLevel: 4,
      // A step's threads would otherwise go on spinning while the update's threads need the cores.
      extra: { session: { force_spinning_stop: '1' } },
      ...(download && { preferredOutputLocation: Object.fromEntries(locations) }),
    });
  };
  const tensorOf = (value: Value | Resident): Tensor =>
    'handle' in value ? (value.handle as Tensor) : new Tensor(typeOf(value), value.data, value.shape);
  const valueOf = (handle: Tensor): Value | Resident => {
    const shape = [...handle.dims];
    if (handle.location === 'cpu') return { shape, data: handle.data } as Value;
    const x: Resident = {
      shape,
      handle,
      fetch: async () => (await download!.run({ x })).x as Value<Float32Array>,
    };
    return x;
  };

  return {
    async run(inputs) {
      const shapes = Object.values(inputs)
        .map(({ shape }) => shape)
        .join(';');
      if (!sessions.has(shapes)) sessions.set(shapes, createSession(inputs));
      const session = await sessions.get(shapes)!;
      const results = await session.run(
        Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(inputs[name])])),
      );
      return Object.fromEntries(
        Object.entries(results).map(([name, tensor]) => [name.slice(OUTPUT_PREFIX.length), valueOf(tensor)]),
      );
    },
    async release() {
      for (const session of await Promise.allSettled(sessions.values())) {
        if (session.status === 'fulfilled') await session.value.release();
      }
      sessions.clear();
      await download?.release();
    },
  };
}

function createProgram(computation: Computation, options: ProgramOptions, hold: boolean): Program<Inputs> {
  const { runtime } = options;
  return 'backend' in runtime
    ? eagerProgram(computation, runtime, { ...options, hold })
    : tracedProgram(computation, runtime, { ...options, hold });
}

export const compile = (computation: Computation, options: ProgramOptions): Program =>
  createProgram(computation, options, false) as Program;

/** As `compile`, but all outputs except scalars stay on the device if it can keep them. The caller frees them. */
export const compileHolding = (computation: Computation, runtime: Runtime): Program<Held> =>
  createProgram(computation, { runtime }, true) as Program<Held>;
