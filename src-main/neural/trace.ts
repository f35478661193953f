import * as tf from '@tensorflow/tfjs-core';
import type { OnnxValue } from './onnx';
import { apply, infoOf, tensorOf, TRACE_BACKEND, valueOf } from './trace-backend';
import { KERNELS } from './trace-kernels';
import type { Resident } from './resident';
import { mapValues, type Computation, type Value, type Values } from './values';

for (const [kernelName, kernel] of Object.entries(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: TRACE_BACKEND,
    kernelFunc({ inputs, attrs }) {
      const values = mapValues({ ...inputs } as Record<string, tf.TensorInfo>, valueOf);
      const result = kernel(values, attrs as never, Object.values(values));
      return Array.isArray(result) ? result.map(infoOf) : infoOf(result);
    },
  });
}

/** ONNX has one namespace, and a computation may give an output the name of an input. */
export const OUTPUT_PREFIX = 'output:';

export const typeOf = (value: Value | Resident): 'float32' | 'int32' =>
  'data' in value && value.data instanceof Int32Array ? 'int32' : 'float32';

/** Records what a computation does to inputs of these shapes, and returns its outputs' ONNX values. */
export function trace(
  computation: Computation,
  inputs: Record<string, Value | Resident>,
  constants: Values,
): OnnxValue[] {
  // Both of Pith's back ends start synchronously, so the switch is complete on return.
  void tf.setBackend(TRACE_BACKEND);
  let outputs: OnnxValue[] = [];
  tf.tidy(() => {
    const results = computation({
      ...mapValues(constants, (value) => tf.tensor(value.data, value.shape, typeOf(value))),
      ...mapValues(inputs, (value, name) => tensorOf({ name, type: typeOf(value), shape: value.shape })),
    });
    outputs = Object.entries(results).map(([name, tensor]) =>
      Object.assign(apply('Identity', [valueOf(tensor)], tensor.shape), { name: OUTPUT_PREFIX + name }),
    );
    // Also those that the computation kept from the clean-up.
    tf.dispose(results);
  });
  return outputs;
}
