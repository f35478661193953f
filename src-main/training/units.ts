/** Drives a Semantic Units run, for the command line and for the library's runs alike. */
import type { RunPlan } from '#shared/runs';
import { phaseEnds } from '#shared/schedule';
import { ADVISED_WORDS, type FrozenCorpus } from '../methods/frozen-corpus';
import type { ModelDetails } from '../methods/semantic-units/model';
import { unitsPlan } from '../methods/semantic-units/network';
import { writeCheckpoint, type Checkpoint } from '../methods/semantic-units/training/checkpoint';
import { train, type Step } from '../methods/semantic-units/training/train';
import { countParameters } from '../neural/parameters';
import type { Runtime } from '../neural/program';

export function adviceFor(words: number): string | null {
  if (words >= ADVISED_WORDS) return null;
  const [has, advised] = [words, ADVISED_WORDS].map((number) => number.toLocaleString('en'));
  return `${has} words is little: a good model needs about ${advised} words.`;
}

export function planOf({
  schedule,
  size,
  corpus: { language, documents, words, fingerprint },
}: ModelDetails): Required<Omit<RunPlan, 'device'>> {
  return {
    ...{ language, documents, words, size },
    corpus: fingerprint,
    parameters: countParameters(unitsPlan(schedule.model)),
    phaseEnds: phaseEnds(schedule, size),
    advice: adviceFor(words),
  };
}

export interface Keeping {
  pathOf(step: number): string;
  /** Asked after each step. */
  shouldStop(step: number): boolean;
}

/** Like `train`, but each checkpoint that is due, and the one that it stops at, is on disk when its step is given. */
export async function* trainAndKeep(
  corpus: FrozenCorpus,
  from: Checkpoint,
  runtime: Runtime,
  { pathOf, shouldStop }: Keeping,
): AsyncGenerator<Step & { saved: boolean }> {
  for await (const step of train(corpus, from, runtime)) {
    // A signal or a message to stop is heard only when the event loop turns.
    await new Promise(setImmediate);
    const stopping = shouldStop(step.report.step);
    const saved = step.due || stopping;
    if (saved) await writeCheckpoint(pathOf(step.report.step), step.checkpoint);
    yield { ...step, saved };
    if (stopping) return;
  }
}
