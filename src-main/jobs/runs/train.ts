/** Each kind of run, in its worker. */
import { existsSync } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelFacts } from '#shared/models';
import type { Run, RunPlan, Setup, UnitsSetup } from '#shared/runs';
import { bodiesOf } from '../../library/bodies';
import type { Library } from '../../library/connection';
import { findText } from '../../library/documents';
import { checkpointIn, corpusIn, makeFolder, modelIn, runFolder } from '../../library/folders';
import { openCorpus as openFrequencies } from '../../library/frequencies';
import type { Measured, NewSample } from '../../library/metrics';
import { getRun, getSources } from '../../library/runs';
import { freezeCorpus, openCorpus, type FrozenCorpus } from '../../methods/frozen-corpus';
import { trainParser } from '../../methods/noun-phrase/parser/train';
import { trainOrder } from '../../methods/ordering/train';
import {
  exportModel,
  readCheckpoint,
  type Checkpoint,
} from '../../methods/semantic-units/training/checkpoint';
import { lastStepOf, startRun } from '../../methods/semantic-units/training/train';
import { openDevice } from '../../neural/devices';
import type { Run as Fitting } from '../../neural/fit';
import type { Runtime } from '../../neural/program';
import { identifyLanguage } from '../../text/language';
import { useLanguages } from '../../text/profiles';
import { describeModel } from '../../training/describe';
import { trainingThreads } from '../../training/process';
import { writeSamples } from '../../training/samples';
import { readTreebanks } from '../../training/treebanks';
import { adviceFor, planOf, trainAndKeep } from '../../training/units';
import { copiesOf } from './inputs';
import type { Progress } from './messages';

const SAMPLED_DOCUMENTS = 3;
const HOLD_OUT_EVERY = 20;

interface Bench {
  library: Library;
  run: Run;
  folder: string;
  documentIds: number[];
  runtime: Runtime;
  halt: AbortSignal;
  /** Starts the clock. */
  begin(plan: Omit<RunPlan, 'device'>): Promise<void>;
  report(values: Omit<Measured, 'seconds'>, saved: boolean, samples?: NewSample[]): Promise<void>;
}

/** A run has a plan only once its copy is whole. */
async function corpusOf({ library, run, folder, documentIds }: Bench): Promise<FrozenCorpus> {
  if (!run.plan) await freezeCorpus(bodiesOf(library, documentIds), corpusIn(folder));
  return openCorpus(corpusIn(folder));
}

async function samplesOf(
  { library, folder, documentIds }: Bench,
  checkpoint: Checkpoint,
): Promise<NewSample[]> {
  const every = Math.ceil(documentIds.length / SAMPLED_DOCUMENTS);
  const documents = documentIds
    .filter((_, i) => i % every === 0)
    .flatMap((documentId) => {
      const body = findText(library, documentId)?.body;
      return body === undefined ? [] : { documentId, body };
    });
  const samples = await writeSamples(
    checkpoint,
    documents.map(({ body }) => body),
    { modelPath: join(folder, `${checkpoint.details.step}.sample`), corpus: openFrequencies(library, null) },
  );
  return samples.map((sample, i) => ({ ...sample, documentId: documents[i].documentId }));
}

async function runUnits(bench: Bench, { schedule, seed }: UnitsSetup): Promise<void> {
  const { run, folder, halt } = bench;
  const corpus = await corpusOf(bench);
  const latest = run.checkpoints.at(-1);
  let current = latest
    ? await readCheckpoint(checkpointIn(folder, latest))
    : startRun(corpus, schedule, seed);
  // A branch begins with a checkpoint of another schedule.
  current = { ...current, details: { ...current.details, schedule } };
  await bench.begin(planOf(current.details));
  const steps = trainAndKeep(corpus, current, bench.runtime, {
    pathOf: (step) => checkpointIn(folder, step),
    shouldStop: () => halt.aborted,
  });
  for await (const { report, checkpoint, due, saved } of steps) {
    current = checkpoint;
    await bench.report(report, saved, due ? await samplesOf(bench, checkpoint) : undefined);
  }
  if (current.details.step === lastStepOf(current)) await exportModel(modelIn(folder), current);
}

/**
 * `fit` saves each round before it scores it. That file counts as a checkpoint only once the scores are there,
 * or an interruption between the two would leave a round without them.
 */
async function follow(
  { run, folder, runtime, report }: Bench,
  start: (fitting: Fitting & { out: string }) => AsyncIterable<{ step: number } | { epoch: number }>,
): Promise<void> {
  const [checkpoint, latest] = [join(folder, 'round'), run.checkpoints.at(-1)];
  if (latest) await copyFile(checkpointIn(folder, latest), checkpoint);
  for await (const values of start({ checkpoint, resume: !!latest, runtime, out: modelIn(folder) })) {
    const step = 'step' in values ? values.step : values.epoch;
    await rename(checkpoint, checkpointIn(folder, step));
    await report({ ...values, step }, true);
  }
}

async function runParser(bench: Bench, setup: Extract<Setup, { kind: 'parser' }>): Promise<void> {
  const copies = copiesOf(setup, bench.folder);
  const all = await readTreebanks(copies.splice(0, setup.treebanks.length));
  const isHeldOut = (_: unknown, i: number): boolean => !setup.heldOut && (i + 1) % HOLD_OUT_EVERY === 0;
  const sentences = all.filter((sentence, i) => !isHeldOut(sentence, i));
  const heldOut = setup.heldOut ? await readTreebanks(copies) : all.filter(isHeldOut);
  const forms = sentences.flatMap(({ forms }) => forms);
  const { epochs, seed, language = identifyLanguage(forms.join(' ')) } = setup;
  await bench.begin({
    language,
    documents: sentences.length,
    words: forms.length,
    phaseEnds: [epochs],
    advice: null,
  });
  await follow(bench, (fitting) => trainParser({ ...fitting, sentences, heldOut, language, epochs, seed }));
}

async function runOrder(bench: Bench, setup: Extract<Setup, { kind: 'orderbert' }>): Promise<void> {
  const corpus = await corpusOf(bench);
  const { language, documents, words, fingerprint } = corpus;
  const [{ steps, seed }, [base]] = [setup, copiesOf(setup, bench.folder)];
  await bench.begin({
    language,
    documents,
    words,
    corpus: fingerprint,
    phaseEnds: [steps],
    advice: adviceFor(words),
  });
  await follow(bench, (fitting) => trainOrder({ ...fitting, corpus, base, steps, seed }));
}

/** Gives the model that it ended in, or nothing if it was halted before its end. */
export async function trainRun(
  library: Library,
  id: number,
  { send, halt }: { send(progress: Progress): Promise<void>; halt: AbortSignal },
): Promise<ModelFacts | undefined> {
  const [run, { documentIds, languages }] = library.read(
    () => [getRun(library, id), getSources(library, id)] as const,
  );
  const { setup } = run;
  const folder = runFolder(library, id);
  makeFolder(folder);
  useLanguages(languages);
  const { name: device, runtime } = await openDevice(setup.device, trainingThreads());
  let began = 0;
  const bench: Bench = {
    ...{ library, run, folder, documentIds, runtime, halt },
    begin(plan) {
      began = performance.now();
      return send({ plan: { ...plan, device } });
    },
    report(values, saved, samples) {
      const seconds = run.seconds + (performance.now() - began) / 1000;
      return send({ measured: { ...values, seconds }, saved, samples });
    },
  };
  if (setup.kind === 'semantic-units') await runUnits(bench, setup);
  else if (setup.kind === 'parser') await runParser(bench, setup);
  else await runOrder(bench, setup);
  return existsSync(modelIn(folder)) ? describeModel(modelIn(folder)) : undefined;
}
