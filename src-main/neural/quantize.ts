import type { OnnxNode } from './onnx';
import { constant } from './trace-backend';

/** Seven bits, since processors without VNNI add pairs of eight-bit products in 16 bits, and saturate. */
const LARGEST = 63;
/** Smaller matrices gain less than quantizing their input costs. */
const SMALLEST_MATRIX = 64 * 128;

/** Turns the sum that ends a dense layer of constant weights into the whole layer on 8-bit integers. */
export function quantizeDense(node: OnnxNode): void {
  const [product, bias] = node.inputs;
  if (node.operator !== 'Add' || product.node?.operator !== 'MatMul' || !bias.data) return;
  const [input, { data, shape }] = product.node.inputs;
  const columns = shape[1];
  if (!(data instanceof Float32Array) || data.length < SMALLEST_MATRIX || bias.shape.join() !== `${columns}`)
    return;

  const scales = new Float32Array(columns).fill(1e-12);
  for (let i = 0; i < data.length; i++) {
    scales[i % columns] = Math.max(scales[i % columns], Math.abs(data[i]) / LARGEST);
  }
  const rounded = new Int8Array(data.length);
  for (let i = 0; i < data.length; i++) rounded[i] = Math.round(data[i] / scales[i % columns]);

  const zero = constant('int8', [], Int8Array.of(0));
  node.operator = 'com.microsoft:DynamicQuantizeMatMul';
  node.inputs = [input, constant('int8', shape, rounded), constant('float32', [columns], scales), zero, bias];
}
