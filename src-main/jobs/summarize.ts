/** Summaries of a library's documents, with its models. For workers: it loads the methods. */
import type { Settings, Summary } from '#shared/summary';
import type { Library } from '../library/connection';
import { findOwnModel, listDefaults, type DefaultModel } from '../library/models';
import { trainedOn } from '../methods/provenance';
import { documentOf, summarize } from '../methods/summarize';
import type { Corpus } from '../text/corpus';
import { identifyLanguage } from '../text/language';
import { chooseModels } from './catalogue';

interface Asked {
  body: string;
  settings: Settings;
  /** In place of the library's present ones. */
  defaults?: DefaultModel[];
}

export async function summarizeWith(
  library: Library,
  { body, settings, corpus, defaults = listDefaults(library) }: Asked & { corpus: Corpus },
): Promise<Summary> {
  const { language } = await documentOf(body);
  const resources = await chooseModels(library, { settings, language, defaults });
  const summary = await summarize(body, settings, corpus, resources);
  // A method names a model after its file, which in a library is the fingerprint.
  const own = findOwnModel(library, summary.model?.split(' ').at(-1) ?? '');
  return own ? { ...summary, model: `${own.name} ${own.fingerprint}` } : summary;
}

const marks = new Map<string | undefined, (text: string) => boolean>();

/** Whether the Semantic Units model that these settings lead to was trained on the text. */
export async function wasTrainedOn(
  library: Library,
  { body, settings, defaults = listDefaults(library) }: Asked,
): Promise<boolean> {
  if (settings.method !== 'semantic-units') return false;
  const { modelPath } = await chooseModels(library, { settings, language: identifyLanguage(body), defaults });
  if (!marks.has(modelPath)) {
    const { readModel } = await import('../methods/semantic-units/model');
    marks.set(modelPath, trainedOn((await readModel(modelPath)).corpus.marks));
  }
  return marks.get(modelPath)!(body);
}
