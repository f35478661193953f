/** What a Semantic Units run would take, from a few steps of each phase on a sample of its corpus. */
import type { RunEstimate, UnitsSetup } from '#shared/runs';
import type { Phase } from '#shared/schedule';
import type { FrozenCorpus } from '../methods/frozen-corpus';
import { startRun, train } from '../methods/semantic-units/training/train';
import type { OpenDevice } from '../neural/devices';
import { planOf } from './units';

/** The first step of a phase also traces the network, and is not counted. */
const MEASURED_STEPS = 3;

export async function estimateRun(
  { schedule, seed }: UnitsSetup,
  { sample, documents, words }: { sample: FrozenCorpus; documents: number; words: number },
  device: OpenDevice,
): Promise<RunEstimate> {
  const start = startRun(sample, schedule, seed);

  async function timePhase(phase: Phase): Promise<number> {
    const phases = [{ ...phase, length: { unit: 'steps', value: Infinity } } as const];
    const details = { ...start.details, schedule: { ...schedule, phases, checkpointEvery: Infinity } };
    const times: number[] = [];
    for await (const { report } of train(sample, { ...start, details }, device.runtime)) {
      times.push(performance.now());
      if (report.step > MEASURED_STEPS) break;
    }
    const spans = times.slice(1).map((time, i) => (time - times[i]) / 1000);
    return spans.sort((a, b) => a - b)[Math.floor(MEASURED_STEPS / 2)];
  }

  const timed = new Map<string, number>();
  const secondsPerStep: number[] = [];
  for (const phase of schedule.phases) {
    const work = [phase.inputLength, phase.batchSize, phase.shortenRate > 0].join();
    if (!timed.has(work)) timed.set(work, await timePhase(phase));
    secondsPerStep.push(timed.get(work)!);
  }

  const { size, corpus } = start.details;
  const plan = planOf({
    ...start.details,
    corpus: { ...corpus, documents, words },
    size: {
      documents: Math.round((size.documents * documents) / sample.documents),
      tokens: Math.round((size.tokens * words) / sample.words),
    },
  });
  const ends = plan.phaseEnds;
  return {
    ...plan,
    corpus: undefined,
    device: device.name,
    secondsPerStep,
    seconds: secondsPerStep.reduce((sum, seconds, i) => sum + seconds * (ends[i] - (ends[i - 1] ?? 0)), 0),
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}
