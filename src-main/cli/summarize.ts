import { DEFAULT_SETTINGS, type Method } from '#shared/summary';
import { oneLine } from '../formats/title';
import { openBatch } from './batch/batch';
import { openInputs } from './batch/inputs';
import { noCounts } from './batch/steps';
import { readingLimitsFrom, readOptionsFrom, type ReadFlags } from './options';
import { counted, fail, print, printJson, showProgress } from './output';
import { resourcesFrom, settingsFrom, type ResourceFlags, type SettingsFlags } from './settings-options';

const WITHOUT_IDF: Method[] = ['lead', 'random'];

export async function summarizeFiles(
  paths: string[],
  flags: SettingsFlags & ResourceFlags & ReadFlags & { json?: boolean },
): Promise<void> {
  // Whoever names a model means to use it.
  const method = flags.method ?? (flags.model ? 'semantic-units' : DEFAULT_SETTINGS.method);
  const settings = (await settingsFrom({ ...flags, method }))!;
  const batch = openBatch({ workers: flags.workers, readingLimits: readingLimitsFrom(flags) });
  try {
    const inputs = await openInputs(batch, paths, readOptionsFrom(flags));
    const counts = WITHOUT_IDF.includes(method) ? noCounts() : await batch.countTerms(inputs);
    let done = 0;
    for await (const result of batch.summarize(inputs, {
      settings,
      counts,
      resources: resourcesFrom(flags),
    })) {
      const { id, source } = result.document;
      if ('failure' in result) {
        fail(result.failure.message, source);
        continue;
      }
      const sentences = result.summary.sentences.map(({ text, start, end }) => ({ text, start, end }));
      const texts = sentences.map(({ text }) => text);
      if (flags.json) await printJson({ id, method, summary: texts.join('\n'), sentences });
      else await print((inputs.several ? [`# ${id}`, ...texts, ''] : texts).map(oneLine).join('\n'));
      done++;
      if (inputs.several) showProgress(`Summarized ${counted(done, 'document')}`);
    }
  } finally {
    await batch.close();
  }
}
