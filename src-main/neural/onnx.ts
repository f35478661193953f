/** The few parts of the ONNX file format that a traced graph needs. Field numbers are onnx.proto's. */
import { PbfWriter } from 'pbf';
import { bytesOf } from './values';

export const ELEMENT_TYPES = { float32: 1, int8: 3, int32: 6, int64: 7, bool: 9 } as const;
export type ElementType = keyof typeof ELEMENT_TYPES;

/** Numbers are integers, unless they are wrapped as `{ float }`. */
export type Attributes = Record<string, number | number[] | string | { float: number }>;

export interface OnnxValue {
  name: string;
  type: ElementType;
  shape: number[];
  /** A constant's contents. */
  data?: ArrayBufferView;
  /** The node that computes it. Inputs and constants have none. */
  node?: OnnxNode;
}

export interface OnnxNode {
  /** A standard operator, or `domain:Operator`. */
  operator: string;
  inputs: OnnxValue[];
  outputs: OnnxValue[];
  attributes: Attributes;
}

const IR_VERSION = 9;
const OPERATOR_SETS = { '': 18, 'com.microsoft': 1 };

function writeAttribute([name, value]: [string, Attributes[string]], pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  if (typeof value === 'number') pbf.writeVarintField(3, value);
  else if (typeof value === 'string') pbf.writeStringField(4, value);
  else if (Array.isArray(value)) for (const item of value) pbf.writeVarintField(8, item);
  else pbf.writeFloatField(2, value.float);
  pbf.writeVarintField(
    20,
    typeof value === 'number' ? 2 : typeof value === 'string' ? 3 : Array.isArray(value) ? 7 : 1,
  );
}

function writeNode({ operator, inputs, outputs, attributes }: OnnxNode, pbf: PbfWriter): void {
  const [name, domain = ''] = operator.split(':').reverse();
  for (const input of inputs) pbf.writeStringField(1, input.name);
  for (const output of outputs) pbf.writeStringField(2, output.name);
  pbf.writeStringField(4, name);
  for (const attribute of Object.entries(attributes)) pbf.writeMessage(5, writeAttribute, attribute);
  pbf.writeStringField(7, domain);
}

function writeConstant({ name, type, shape, data }: OnnxValue, pbf: PbfWriter): void {
  for (const length of shape) pbf.writeVarintField(1, length);
  pbf.writeVarintField(2, ELEMENT_TYPES[type]);
  pbf.writeStringField(8, name);
  if (data) pbf.writeBytesField(9, bytesOf(data));
}

function writeSignature({ name, type, shape }: OnnxValue, pbf: PbfWriter): void {
  const nested = (field: number, write: () => void): void => pbf.writeMessage(field, write, null);
  pbf.writeStringField(1, name);
  nested(2, () =>
    nested(1, () => {
      pbf.writeVarintField(1, ELEMENT_TYPES[type]);
      nested(2, () => shape.forEach((length) => nested(1, () => pbf.writeVarintField(1, length))));
    }),
  );
}

/** Everything that the outputs depend on, each value after those that it is computed from. */
export function ancestry(outputs: OnnxValue[]): OnnxValue[] {
  const done = new Set<OnnxValue>();
  const pending = [...outputs];
  while (pending.length > 0) {
    const value = pending[pending.length - 1];
    const missing = value.node?.inputs.filter((input) => !done.has(input)) ?? [];
    if (missing.length > 0) pending.push(...missing);
    else done.add(pending.pop()!);
  }
  return [...done];
}

/** A model that computes `outputs`. It holds only the nodes, constants and inputs that they need. */
export function encodeModel(outputs: OnnxValue[]): Uint8Array {
  const values = ancestry(outputs);
  const pbf = new PbfWriter();
  const writeGraph = (): void => {
    for (const node of new Set(values.flatMap((value) => value.node ?? [])))
      pbf.writeMessage(1, writeNode, node);
    pbf.writeStringField(2, 'trace');
    for (const value of values) {
      if (value.data) pbf.writeMessage(5, writeConstant, value);
      else if (!value.node) pbf.writeMessage(11, writeSignature, value);
    }
    for (const value of outputs) pbf.writeMessage(12, writeSignature, value);
  };
  const writeOperatorSet = ([domain, version]: [string, number]): void => {
    pbf.writeStringField(1, domain);
    pbf.writeVarintField(2, version);
  };
  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeMessage(7, writeGraph, null);
  for (const set of Object.entries(OPERATOR_SETS)) pbf.writeMessage(8, writeOperatorSet, set);
  return pbf.finish();
}
