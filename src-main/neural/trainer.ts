// The full package registers the gradients, which inference never needs to load.
import '@tensorflow/tfjs';
import * as tf from '@tensorflow/tfjs-core';
import { optimizerStep, updateInputs, type Optimizer } from './optimizer';
import { compile, type Runtime } from './program';
import { nest, within, type Computation, type Tensors, type Values, type Weights } from './values';

/** A scalar `loss`, and any other scalars worth reporting. */
export type Objective = (weights: Tensors, batch: Tensors) => Tensors & { loss: tf.Tensor };

export interface Trainer {
  /** One batch, forward and backward. Its gradients are added to `earlier`, if given. */
  step(
    state: Weights,
    batch: Values,
    earlier?: Weights,
  ): Promise<{ metrics: Record<string, number>; gradients: Weights }>;
  /** Applies the mean of `batches` summed gradients, as update number `update`, counted from 1. */
  update(
    state: Weights,
    gradients: Weights,
    settings: { update: number; learningRate: number; batches: number },
  ): Promise<{ state: Weights; gradientNorm: number }>;
  release(): Promise<void>;
}

/** From `weights.*`, `batch.*` and perhaps `earlier.*`, to `metrics.*` and `gradients.*`. */
export function differentiate(objective: Objective): Computation {
  return (inputs) => {
    const weights = within('weights', inputs);
    const names = Object.keys(weights);
    let metrics: Tensors = {};
    const { grads } = tf.valueAndGrads(() => {
      metrics = objective(weights, within('batch', inputs));
      // Kept from the clean-up that follows the backward pass; the program frees its outputs.
      Object.values(metrics).forEach((metric) => tf.keep(metric));
      return metrics.loss;
    })(Object.values(weights));
    const sums = names.map((name, i) => {
      const earlier = inputs[`earlier.${name}`] as tf.Tensor | undefined;
      return [name, earlier ? tf.add(earlier, grads[i]) : grads[i]];
    });
    return { ...nest('metrics', metrics), ...nest('gradients', Object.fromEntries(sums)) };
  };
}

export function createTrainer(objective: Objective, optimizer: Optimizer, runtime: Runtime): Trainer {
  const backward = compile(differentiate(objective), { runtime });
  const stepper = compile((inputs) => optimizerStep(optimizer, inputs), { runtime });
  return {
    async step(state, batch, earlier = {}) {
      const weights = nest('weights', within('weights', state));
      const outputs = await backward.run({
        ...weights,
        ...nest('batch', batch),
        ...nest('earlier', earlier),
      });
      const metrics = Object.entries(within('metrics', outputs)).map(([name, { data }]) => [name, data[0]]);
      return { metrics: Object.fromEntries(metrics), gradients: within('gradients', outputs) as Weights };
    },
    async update(state, gradients, { update, learningRate, batches }) {
      const inputs = {
        ...state,
        ...nest('gradients', gradients),
        ...updateInputs(update, learningRate, batches),
      };
      const { gradientNorm, ...next } = await stepper.run(inputs);
      // In the order of `state`, on which a traced program's identity and a file's bytes depend.
      const ordered = Object.keys(state).map((name) => [name, next[name]]);
      return { state: Object.fromEntries(ordered), gradientNorm: gradientNorm.data[0] };
    },
    async release() {
      await backward.release();
      await stepper.release();
    },
  };
}
