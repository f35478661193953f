/** The TensorFlow.js kernels that Pith's networks, gradients and optimizers use, each as ONNX nodes. */
import * as tf from '@tensorflow/tfjs-core';
import { ELEMENT_TYPES, type ElementType, type OnnxValue } from './onnx';
import { addNode, apply, constant, integers, reshape } from './trace-backend';
import { sizeOf } from './values';

/** `list` holds the inputs of the kernels that take any number. */
export type Kernel<Attrs> = (inputs: Record<string, OnnxValue>, attrs: Attrs, list: OnnxValue[]) => OnnxValue;

const {
  assertAndGetBroadcastShape: broadcast,
  computeOutAndReduceShapes,
  expandShapeToKeepDim,
} = tf.backend_util;

function cast(x: OnnxValue, type: ElementType): OnnxValue {
  return x.type === type
    ? x
    : addNode('Cast', [x], [{ type, shape: x.shape }], { to: ELEMENT_TYPES[type] })[0];
}

function filled(shape: number[], number: number, type: ElementType = 'float32'): OnnxValue {
  const one = cast(constant('float32', [], Float32Array.of(number)), type);
  return shape.length === 0 ? one : apply('Expand', [one, integers(shape)], shape);
}

function compare(operator: string, a: OnnxValue, b: OnnxValue): OnnxValue {
  return addNode(operator, [a, b], [{ type: 'bool', shape: broadcast(a.shape, b.shape) }])[0];
}

function transpose(x: OnnxValue, perm: number[]): OnnxValue {
  const shape = perm.map((axis) => x.shape[axis]);
  const moved = perm.filter((axis) => x.shape[axis] > 1);
  if (moved.every((axis, i) => i === 0 || axis > moved[i - 1])) return reshape(x, shape);
  return apply('Transpose', [x], shape, { perm });
}

function swapLastAxes(x: OnnxValue): OnnxValue {
  const axes = [...x.shape.keys()];
  return transpose(x, [...axes.slice(0, -2), ...axes.slice(-2).reverse()]);
}

const unary =
  (operator: string): Kernel<unknown> =>
  ({ x }) =>
    apply(operator, [x], x.shape);

const binary =
  (operator: string): Kernel<unknown> =>
  ({ a, b }) =>
    apply(operator, [a, b], broadcast(a.shape, b.shape));

const reduction =
  (operator: string): Kernel<tf.SumAttrs> =>
  ({ x }, { axis, keepDims }) => {
    const axes = tf.util.parseAxisParam(axis, x.shape);
    if (axes.length === 0) return x;
    const [kept] = computeOutAndReduceShapes(x.shape, axes);
    const shape = keepDims ? expandShapeToKeepDim(kept, axes) : kept;
    return apply(operator, [x, integers(axes)], shape, { keepdims: keepDims ? 1 : 0 });
  };

/** The sums of columns, as every bias's gradient needs them, are several times quicker as a product with ones. */
const sum: Kernel<tf.SumAttrs> = ({ x }, attrs, list) => {
  const reduced = reduction('ReduceSum')({ x }, attrs, list);
  if (x.shape.length !== 2 || tf.util.parseAxisParam(attrs.axis, x.shape).join() !== '0') return reduced;
  const ones = filled([1, x.shape[0]], 1);
  return reshape(apply('MatMul', [ones, x], [1, x.shape[1]]), reduced.shape);
};

const matMul: Kernel<tf.BatchMatMulAttrs> = ({ a, b }, { transposeA, transposeB }) => {
  const rows = a.shape.at(transposeA ? -1 : -2)!;
  const columns = b.shape.at(transposeB ? -2 : -1)!;
  const shape = [...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)), rows, columns];
  if (shape.length === 2 && (transposeA || transposeB)) {
    return apply('Gemm', [a, b], shape, { transA: Number(transposeA), transB: Number(transposeB) });
  }
  return apply('MatMul', [transposeA ? swapLastAxes(a) : a, transposeB ? swapLastAxes(b) : b], shape);
};

const argMax: Kernel<tf.ArgMaxAttrs> = ({ x }, { axis }) => {
  const shape = x.shape.toSpliced(axis, 1);
  return cast(addNode('ArgMax', [x], [{ type: 'int64', shape }], { axis, keepdims: 0 })[0], 'int32');
};

const slice: Kernel<tf.SliceAttrs> = ({ x }, attrs) => {
  const [begin, size] = tf.slice_util.parseSliceParams(
    x as unknown as tf.TensorInfo,
    attrs.begin,
    attrs.size,
  );
  return apply('Slice', [x, integers(begin), integers(begin.map((start, i) => start + size[i]))], size);
};

const pad: Kernel<tf.PadV2Attrs> = ({ x }, { paddings }) => {
  const amounts = [...paddings.map(([before]) => before), ...paddings.map(([, after]) => after)];
  const shape = x.shape.map((length, i) => length + paddings[i][0] + paddings[i][1]);
  return apply('Pad', [x, integers(amounts)], shape);
};

const concat: Kernel<tf.ConcatAttrs> = (_, { axis }, list) => {
  const shapes = list.map(({ shape }) => shape);
  const [positive] = tf.util.parseAxisParam(axis, shapes[0]);
  return apply('Concat', list, tf.backend_util.computeOutShape(shapes, positive), { axis });
};

const split = ({ x }: Record<string, OnnxValue>, { numOrSizeSplits, axis }: tf.SplitVAttrs): OnnxValue[] => {
  const sizes = tf.backend_util.prepareSplitSize(x as unknown as tf.TensorInfo, numOrSizeSplits, axis);
  const layouts = sizes.map((size) => ({ type: x.type, shape: x.shape.with(axis, size) }));
  return addNode('Split', [x, integers(sizes)], layouts, { axis });
};

const zeros = new WeakSet<OnnxValue>();

/** The gradient of a lookup. ScatterElements adds in a fixed order on the CPU, which ScatterND does not. */
const segmentSum: Kernel<tf.UnsortedSegmentSumAttrs> = ({ x, segmentIds }, { numSegments }) => {
  const shape = [numSegments, ...x.shape.slice(1)];
  const rows = apply('Expand', [reshape(segmentIds, [x.shape[0], 1]), integers(x.shape)], x.shape);
  const base = filled(shape, 0);
  zeros.add(base);
  return apply('ScatterElements', [base, rows, x], shape, { reduction: 'add' });
};

/** What is scattered onto zeros and then added is scattered onto the other term, which saves a pass over a whole table. */
function add(a: OnnxValue, b: OnnxValue): OnnxValue {
  const onZeros = [b, a].find(
    ({ node }) => node?.operator === 'ScatterElements' && zeros.has(node.inputs[0]),
  );
  if (!onZeros || !tf.util.arraysEqual(a.shape, b.shape)) return binary('Add')({ a, b }, {}, []);
  const { operator, inputs, attributes } = onZeros.node!;
  return apply(operator, inputs.with(0, onZeros === b ? a : b), a.shape, attributes);
}

export const KERNELS: Record<string, (...input: Parameters<Kernel<never>>) => OnnxValue | OnnxValue[]> = {
  Add: ({ a, b }) => add(a, b),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Maximum: binary('Max'),
  Neg: unary('Neg'),
  Exp: unary('Exp'),
  Log: unary('Log'),
  Sqrt: unary('Sqrt'),
  Relu: unary('Relu'),
  Sigmoid: unary('Sigmoid'),
  Step: ({ x }) => cast(compare('Greater', x, filled([], 0)), 'float32'),
  Equal: ({ a, b }) => compare('Equal', a, b),
  Softmax: ({ logits }) => apply('Softmax', [logits], logits.shape, { axis: -1 }),
  Sum: sum,
  Max: ({ x }, { reductionIndices: axis, keepDims }: tf.MaxAttrs) =>
    reduction('ReduceMax')({ x }, { axis, keepDims }, []),
  Mean: reduction('ReduceMean'),
  ArgMax: argMax,
  BatchMatMul: matMul,
  Identity: ({ x }) => x,
  Cast: ({ x }, { dtype }: tf.CastAttrs) => cast(x, dtype as ElementType),
  Reshape: ({ x }, { shape }: tf.ReshapeAttrs) =>
    reshape(x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  Transpose: ({ x }, { perm }: tf.TransposeAttrs) => transpose(x, perm),
  Slice: slice,
  PadV2: pad,
  Concat: concat,
  SplitV: split,
  GatherV2: ({ x, indices }, { axis }: tf.GatherV2Attrs) =>
    apply('Gather', [x, indices], x.shape.toSpliced(axis, 1, ...indices.shape), { axis }),
  UnsortedSegmentSum: segmentSum,
  ZerosLike: ({ x }) => filled(x.shape, 0, x.type),
};
