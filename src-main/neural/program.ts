/** Runs a computation on a device. Callers pass and get plain arrays, and never see or free a tensor. */
import * as tf from '@tensorflow/tfjs-core';
import { env, InferenceSession, Tensor } from 'onnxruntime-node';
import { ancestry, encodeModel } from './onnx';
import { quantizeDense } from './quantize';
import { OUTPUT_PREFIX, trace, typeOf } from './trace';
import { mapValues, type Computation, type Value, type Values } from './values';

// Its errors are thrown as well, and reported by whoever catches them.
env.logLevel = 'fatal';

export type Runtime =
  /** Traced once for each set of input shapes, and run by ONNX Runtime. */
  | { provider: 'cpu' | 'webgpu' | 'cuda'; threads: number }
  /** Run operation by operation on the TensorFlow.js back end of this name. */
  | { backend: string };

export const ONE_CORE: Runtime = { provider: 'cpu', threads: 1 };

export interface ProgramOptions {
  runtime: Runtime;
  /** Inputs that never change, such as a trained model's weights. */
  constants?: Values;
  /** On the CPU, multiplies by constant weights in 8 bits. The result then depends slightly on the whole batch. */
  quantize?: boolean;
}

export interface Program {
  run(inputs: Values): Promise<Values>;
  release(): Promise<void>;
}

function eagerProgram(computation: Computation, backend: string, constants: Values): Program {
  return {
    async run(inputs) {
      void tf.setBackend(backend);
      const outputs = tf.tidy(() =>
        computation(
          mapValues({ ...constants, ...inputs }, (value) =>
            tf.tensor(value.data, value.shape, typeOf(value)),
          ),
        ),
      );
      const values = mapValues(
        outputs,
        (tensor) => ({ shape: tensor.shape, data: tensor.dataSync() }) as Value,
      );
      tf.dispose(outputs);
      return values;
    },
    async release() {},
  };
}

export function compile(
  computation: Computation,
  { runtime, constants = {}, quantize }: ProgramOptions,
): Program {
  if ('backend' in runtime) return eagerProgram(computation, runtime.backend, constants);

  const sessions = new Map<string, Promise<InferenceSession>>();
  const createSession = (inputs: Values): Promise<InferenceSession> => {
    const outputs = trace(computation, inputs, constants);
    if (quantize && runtime.provider === 'cpu') {
      for (const { node } of ancestry(outputs)) if (node) quantizeDense(node);
    }
    return InferenceSession.create(encodeModel(outputs), {
      executionProviders: [runtime.provider],
      intraOpNumThreads: runtime.threads,
      logSeverityLevel: 4,
    });
  };

  return {
    async run(inputs) {
      const shapes = Object.values(inputs)
        .map(({ shape }) => shape)
        .join(';');
      if (!sessions.has(shapes)) sessions.set(shapes, createSession(inputs));
      const session = await sessions.get(shapes)!;
      const feeds = session.inputNames.map((name) => {
        const value = inputs[name];
        return [name, new Tensor(typeOf(value), value.data, value.shape)];
      });
      const results = await session.run(Object.fromEntries(feeds));
      return Object.fromEntries(
        Object.entries(results).map(([name, { dims, data }]) => [
          name.slice(OUTPUT_PREFIX.length),
          { shape: [...dims], data } as Value,
        ]),
      );
    },
    async release() {
      for (const session of await Promise.allSettled(sessions.values())) {
        if (session.status === 'fulfilled') await session.value.release();
      }
      sessions.clear();
    },
  };
}
