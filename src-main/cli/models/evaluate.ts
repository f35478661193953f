import { PithError } from '#shared/errors';
import type { Evaluation, Scored } from '#shared/evaluation';
import { LENGTH_UNITS, type Method } from '#shared/summary';
import { evaluate, referenceLength, scoreSummary } from '../../evaluation/evaluate';
import { oracle } from '../../evaluation/oracle';
import type { InputDocument } from '../../formats/read';
import type { Part } from '../../methods/method';
import { trainedOn } from '../../methods/provenance';
import { openBatch } from '../batch/batch';
import { openInputs } from '../batch/inputs';
import { readingLimitsFrom, readOptionsFrom, type ReadFlags } from '../options';
import { counted, fail, note, print, printJson, showProgress } from '../output';
import { resourcesFrom, settingsFrom, type ResourceFlags, type SettingsFlags } from '../settings-options';

type Contender = Method | 'oracle';

interface Flags extends Omit<SettingsFlags, 'method'>, ResourceFlags, ReadFlags {
  method?: Contender[];
  without?: Part[];
  includeTrained?: boolean;
  json?: boolean;
}

const COLUMNS = [16, 22, 9, 9, 7, 0];
const line = (cells: string[]): string => cells.map((cell, i) => cell.padEnd(COLUMNS[i])).join('');

function cellsOf({
  rouge1,
  rouge2,
  rougeL,
  words,
  intervals,
  againstLead: { mean, p },
}: Evaluation): string[] {
  const interval = intervals.rouge1.map((end) => end.toFixed(2)).join('–');
  const lead = `${mean < 0 ? '' : '+'}${mean.toFixed(2)} (p ${p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`})`;
  return [`${rouge1.toFixed(2)} (${interval})`, rouge2.toFixed(2), rougeL.toFixed(2), words.toFixed(1), lead];
}

/** Those that have a reference, and that the model, if one takes part, was not trained on. */
async function scorable(
  inputs: AsyncIterable<InputDocument>,
  methods: Contender[],
  flags: Flags,
): Promise<InputDocument[]> {
  const all: InputDocument[] = [];
  for await (const document of inputs) all.push(document);
  const referenced = all.filter(({ reference }) => reference?.trim());
  const field = flags.referenceField ?? 'summary';
  if (referenced.length === 0)
    throw new PithError(
      'missing-field',
      `No document has a reference summary in "${field}". Name its column with --reference-field.`,
    );
  if (referenced.length < all.length)
    note(`Left out ${counted(all.length - referenced.length, 'document')} with nothing in "${field}".`);
  if (!methods.includes('semantic-units') || flags.includeTrained) return referenced;

  const { readModel } = await import('../../methods/semantic-units/model');
  const wasTrainedOn = trainedOn((await readModel(flags.model)).corpus.marks);
  const unseen = referenced.filter(({ body }) => !wasTrainedOn(body));
  if (unseen.length === 0)
    throw new PithError(
      'invalid-request',
      'The model was trained on all of these documents. Use others, or add --include-trained.',
    );
  if (unseen.length < referenced.length)
    note(`Left out ${counted(referenced.length - unseen.length, 'document')} that the model was trained on.`);
  return unseen;
}

export async function evaluateFiles(paths: string[], flags: Flags): Promise<void> {
  const methods = flags.method ?? [flags.model ? 'semantic-units' : 'noun-phrase', 'lead', 'lexrank'];
  const batch = openBatch({ workers: flags.workers, readingLimits: readingLimitsFrom(flags) });
  try {
    const inputs = await openInputs(batch, paths, readOptionsFrom(flags));
    const documents = await scorable(inputs, methods, flags);
    const counts = await batch.countTerms(inputs);
    const given = (await settingsFrom({ ...flags, method: 'lead' }))!;
    const length = LENGTH_UNITS.some((unit) => flags[unit])
      ? given.length
      : referenceLength(documents.map(({ reference }) => reference!));
    const resources = { ...resourcesFrom(flags), without: flags.without };

    /** A document that a method fails on scores as an empty summary. */
    const scoreAll = async (method: Contender): Promise<Scored[]> => {
      const scores: Scored[] = [];
      if (method === 'oracle') {
        for (const { body, reference } of documents)
          scores.push(scoreSummary(await oracle(body, reference!, length), reference!));
        return scores;
      }
      for await (const result of batch.summarize(documents, {
        settings: { ...given, method, length },
        counts,
        resources,
      })) {
        if ('failure' in result) fail(result.failure.message, result.document.source);
        scores.push(
          scoreSummary('summary' in result ? result.summary.sentences : [], result.document.reference!),
        );
        showProgress(`${method}: ${scores.length} of ${documents.length}`);
      }
      return scores;
    };

    const lead = await scoreAll('lead');
    if (!flags.json)
      await print(line(['method', 'ROUGE-1 (95%)', 'ROUGE-2', 'ROUGE-L', 'words', 'ROUGE-1 against Lead']));
    for (const method of methods) {
      const evaluation = evaluate(method === 'lead' ? lead : await scoreAll(method), lead);
      await (flags.json
        ? printJson({ method, ...evaluation })
        : print(line([method, ...cellsOf(evaluation)])));
    }
  } finally {
    await batch.close();
  }
}
