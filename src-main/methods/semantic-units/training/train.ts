/** Trains a Semantic Units model, one step at a time. The caller decides where checkpoints go and when to stop. */
import { PithError } from '#shared/errors';
import { phaseEnds, positionAt, type Schedule } from '#shared/schedule';
import { initialState } from '../../../neural/optimizer';
import { initialize } from '../../../neural/parameters';
import { compile, type Runtime } from '../../../neural/program';
import { createRandom } from '../../../neural/random';
import { createTrainer } from '../../../neural/trainer';
import { nest, within, zerosLike, type Values } from '../../../neural/values';
import { appVersion } from '../../../paths';
import { createTokenizer, type Vocabulary } from '../../../text/subwords';
import { learnVocabulary } from '../../../text/vocabulary';
import { measure, unitsLoss, unitsPlan } from '../network';
import type { Checkpoint } from './checkpoint';
import type { FrozenCorpus } from '../../frozen-corpus';
import { createExamples, measureCorpus, sampleOf } from './examples';

/** How much text each piece of the vocabulary is learned from. */
const SAMPLE_BYTES_PER_PIECE = 600;
/** A loss this many times that of a uniform guess does not come back. */
const DIVERGENCE = 3;

export interface StepReport {
  step: number;
  /** From 1. */
  phase: number;
  loss: number;
  learningRate: number;
  tokensPerSecond: number;
  /** At each checkpoint: on text that is never trained on, the loss, and the share of tokens rightly predicted. */
  heldOutLoss?: number;
  accuracy?: number;
}

export interface Step {
  report: StepReport;
  /** The run after this step. On a GPU it can be read until the next step is done, and after the last. */
  checkpoint: Checkpoint;
  /** Whether the schedule asks for this checkpoint to be kept: at its interval, or at the end of a phase. */
  due: boolean;
  endsPhase: boolean;
}

/** The checkpoint before the first step. Without `vocabulary`, one is learned from the corpus. */
export function startRun(
  corpus: FrozenCorpus,
  given: Schedule,
  seed: number,
  vocabulary?: Vocabulary,
): Checkpoint {
  const vocabularySize = vocabulary?.pieces.length ?? given.model.vocabularySize;
  vocabulary ??= learnVocabulary(sampleOf(corpus, SAMPLE_BYTES_PER_PIECE * vocabularySize), vocabularySize);
  const schedule = { ...given, model: { ...given.model, vocabularySize } };
  const { documents, words, language, fingerprint, marks } = corpus;
  return {
    details: {
      schedule,
      vocabulary,
      corpus: { documents, words, language, fingerprint, marks },
      size: measureCorpus(corpus, createTokenizer(vocabulary)),
      seed,
      step: 0,
      inputLength: schedule.phases[0].inputLength,
      shortens: false,
      appVersion: appVersion(),
    },
    state: initialState(initialize(unitsPlan(schedule.model), createRandom(seed)), schedule.optimizer),
    updates: 0,
  };
}

export const lastStepOf = ({ details }: Checkpoint): number =>
  phaseEnds(details.schedule, details.size).at(-1)!;

const sum = ({ data }: Values[string]): number =>
  (data as Float32Array).reduce((total, value) => total + value, 0);

/** Goes on from a checkpoint to the end of its schedule, or until the caller leaves the loop. */
export async function* train(
  corpus: FrozenCorpus,
  checkpoint: Checkpoint,
  runtime: Runtime,
): AsyncGenerator<Step> {
  const { schedule, vocabulary, size, seed } = checkpoint.details;
  const { model: shape, optimizer } = schedule;
  const ends = phaseEnds(schedule, size);
  const examples = createExamples({ corpus, schedule, tokenizer: createTokenizer(vocabulary), size, seed });
  const trainer = createTrainer((weights, batch) => unitsLoss(shape, weights, batch), optimizer, runtime);
  const measurer = compile((inputs) => measure(shape, inputs), { runtime });
  let heldOut: Values[] | undefined;
  // With zeros to add to, an update's first step needs no graph, and no working memory, of its own.
  const noGradients = optimizer.accumulation > 1 ? zerosLike(within('weights', checkpoint.state)) : undefined;

  const measureHeldOut = async (batches: Values[]): Promise<{ heldOutLoss: number; accuracy: number }> => {
    let [loss, right, targets] = [0, 0, 0];
    for (const batch of batches) {
      const outputs = await measurer.run({
        ...nest('weights', within('weights', checkpoint.state)),
        ...batch,
      });
      loss += outputs.loss.data[0];
      right += outputs.right.data[0];
      targets += sum(batch.present);
    }
    return { heldOutLoss: loss / batches.length, accuracy: right / targets };
  };

  try {
    for (let step = checkpoint.details.step + 1; step <= ends.at(-1)!; step++) {
      const check = (value: number, limit = DIVERGENCE * Math.log(shape.vocabularySize)): void => {
        if (value < limit) return;
        throw new PithError(
          'diverged',
          `Training diverged at step ${step}. Lower the learning rate, or lengthen the warm-up.`,
        );
      };
      const began = performance.now();
      const position = positionAt(schedule, ends, step);
      const { index, phase, learningRate } = position;
      const batch = await examples.training(position);
      let { state, updates, pending } = checkpoint;
      const { metrics, gradients } = await trainer.step(state, batch, pending?.gradients ?? noGradients);
      check(metrics.loss);
      pending = { gradients, steps: (pending?.steps ?? 0) + 1 };
      if (pending.steps >= optimizer.accumulation || step === ends.at(-1)) {
        const updated = await trainer.update(state, gradients, {
          update: ++updates,
          learningRate,
          batches: pending.steps,
        });
        check(updated.gradientNorm, Infinity);
        [state, pending] = [updated.state, undefined];
      }
      const { details } = checkpoint;
      const inputLength = Math.max(details.inputLength, phase.inputLength);
      const shortens = details.shortens || phase.shortenRate > 0;
      checkpoint = { details: { ...details, step, inputLength, shortens }, state, updates, pending };

      const tokensPerSecond = Math.round((1000 * sum(batch.present)) / (performance.now() - began));
      const report: StepReport = {
        step,
        phase: index + 1,
        loss: metrics.loss,
        learningRate,
        tokensPerSecond,
      };
      const endsPhase = step === ends[index];
      const due = endsPhase || step % schedule.checkpointEvery === 0;
      if (due) {
        Object.assign(report, await measureHeldOut((heldOut ??= await examples.heldOut(phase))));
        check(report.heldOutLoss!);
      }
      if (endsPhase) {
        // The next phase has other shapes, and would otherwise add its memory to this one's.
        heldOut = undefined;
        await Promise.all([trainer.release(), measurer.release()]);
      }
      yield { report, checkpoint, due, endsPhase };
    }
  } finally {
    await Promise.all([trainer.release(), measurer.release()]);
  }
}
