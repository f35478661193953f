/**
 * A TensorFlow.js back end that computes nothing. Each tensor stands for a value of an ONNX graph, and each
 * kernel adds nodes to it. The values are ordinary objects, so the garbage collector frees them.
 */
import * as tf from '@tensorflow/tfjs-core';
import type { Attributes, ElementType, OnnxNode, OnnxValue } from './onnx';

export const TRACE_BACKEND = 'onnx-trace';

/** A value's element type and shape. */
export type Layout = Pick<OnnxValue, 'type' | 'shape'>;

let valueCount = 0;
const fresh = ({ type, shape }: Layout): OnnxValue => ({ name: `%${valueCount++}`, type, shape });

export function constant(type: ElementType, shape: number[], data: ArrayBufferView): OnnxValue {
  return { ...fresh({ type, shape }), data };
}

/** Shapes, axes and the like, which ONNX takes as inputs. */
export function integers(numbers: number[]): OnnxValue {
  return constant('int64', [numbers.length], BigInt64Array.from(numbers, BigInt));
}

export function addNode(
  operator: string,
  inputs: OnnxValue[],
  layouts: Layout[],
  attributes: Attributes = {},
): OnnxValue[] {
  const node: OnnxNode = { operator, inputs, outputs: layouts.map(fresh), attributes };
  for (const output of node.outputs) output.node = node;
  return node.outputs;
}

/** Adds a node whose one output has the type of its first input. */
export function apply(
  operator: string,
  inputs: OnnxValue[],
  shape: number[],
  attributes?: Attributes,
): OnnxValue {
  return addNode(operator, inputs, [{ type: inputs[0].type, shape }], attributes)[0];
}

export function reshape(value: OnnxValue, shape: number[]): OnnxValue {
  if (value.node?.operator === 'Reshape') value = value.node.inputs[0];
  return tf.util.arraysEqual(value.shape, shape) ? value : apply('Reshape', [value, integers(shape)], shape);
}

/** A tensor's data identifier is its ONNX value. */
export const valueOf = (tensor: tf.TensorInfo): OnnxValue => tensor.dataId as OnnxValue;

export function infoOf(value: OnnxValue): tf.TensorInfo {
  return { dataId: value, shape: value.shape, dtype: value.type as tf.DataType };
}

export const tensorOf = (value: OnnxValue): tf.Tensor => tf.engine().makeTensorFromTensorInfo(infoOf(value));

class TraceBackend extends tf.KernelBackend {
  override write(values: tf.backend_util.BackendValues, shape: number[], type: tf.DataType): object {
    return constant(type as ElementType, shape, values as ArrayBufferView);
  }
  override incRef(): void {}
  /** Several tensors can stand for one value, so the engine must not forget it when the first of them goes. */
  override disposeData(): boolean {
    return false;
  }
  override numDataIds(): number {
    return 0;
  }
  override floatPrecision(): 32 {
    return 32;
  }
  override dispose(): void {}
}

tf.registerBackend(TRACE_BACKEND, () => new TraceBackend());

/**
 * One ONNX operator where a graph is being traced, and `reference`, its plain equivalent, anywhere else.
 * It has no gradient of its own: use it inside `customGrad`.
 */
export function fused(
  { operator, attributes, shapes }: { operator: string; attributes: Attributes; shapes: number[][] },
  inputs: tf.Tensor[],
  reference: () => tf.Tensor[],
): tf.Tensor[] {
  if (tf.getBackend() !== TRACE_BACKEND) return reference();
  const layouts = shapes.map((shape): Layout => ({ type: 'float32', shape }));
  return addNode(operator, inputs.map(valueOf), layouts, attributes).map(tensorOf);
}
