// The full package registers the gradients, which inference never needs to load.
import '@tensorflow/tfjs';
import * as tf from '@tensorflow/tfjs-core';
import { optimizerStep, updateInputs, type Optimizer } from './optimizer';
import { compileHolding, type Runtime } from './program';
import { fetchAll, freeAll, type Held } from './resident';
import { mapValues, nest, within, type Computation, type Tensors, type Values } from './values';

/** A scalar `loss`, and any other scalars worth reporting. */
export type Objective = (weights: Tensors, batch: Tensors) => Tensors & { loss: tf.Tensor };

/**
 * On a GPU, the state and the gradients that a trainer returns stay on the device. Each `step` frees those that it
 * is not given, and `release` moves the rest to ordinary memory, within the records that hold them.
 */
export interface Trainer {
  /** One batch, forward and backward. Its gradients are added to `earlier`, if given. */
  step(
    state: Held,
    batch: Values,
    earlier?: Held,
  ): Promise<{ metrics: Record<string, number>; gradients: Held }>;
  /** Applies the mean of `batches` summed gradients, as update number `update`, counted from 1. */
  update(
    state: Held,
    gradients: Held,
    settings: { update: number; learningRate: number; batches: number },
  ): Promise<{ state: Held; gradientNorm: number }>;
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
  const backward = compileHolding(differentiate(objective), runtime);
  const stepper = compileHolding((inputs) => optimizerStep(optimizer, inputs), runtime);
  const live = new Set<Held>();
  const own = (held: Held): Held => live.add(held) && held;
  const numbersOf = async (scalars: Held): Promise<Record<string, number>> =>
    mapValues(await fetchAll(scalars), ({ data }) => data[0]);
  return {
    async step(state, batch, earlier = {}) {
      for (const held of live) if (held !== state && held !== earlier && live.delete(held)) freeAll(held);
      const outputs = await backward.run({
        ...nest('weights', within('weights', state)),
        ...nest('batch', batch),
        ...nest('earlier', earlier),
      });
      return {
        metrics: await numbersOf(within('metrics', outputs)),
        gradients: own(within('gradients', outputs)),
      };
    },
    async update(state, gradients, { update, learningRate, batches }) {
      const { gradientNorm, ...next } = await stepper.run({
        ...state,
        ...nest('gradients', gradients),
        ...updateInputs(update, learningRate, batches),
      });
      // In the order of `state`, on which a traced program's identity and a file's bytes depend.
      const ordered = own(mapValues(state, (_, name) => next[name]));
      return { state: ordered, gradientNorm: (await numbersOf({ gradientNorm })).gradientNorm };
    },
    async release() {
      for (const held of live) {
        const fetched = await fetchAll(held);
        freeAll(held);
        Object.assign(held, fetched);
      }
      live.clear();
      await backward.release();
      await stepper.release();
    },
  };
}
