/** All the models that a library can use: its own and the shipped ones. */
import { existsSync } from 'node:fs';
import { PithError } from '#shared/errors';
import { MODEL_KIND_NAMES, type Model, type ModelFacts, type ModelKind } from '#shared/models';
import type { Settings } from '#shared/summary';
import type { Library } from '../library/connection';
import { modelPath } from '../library/folders';
import { findOwnModel, listDefaults, listOwnModels, noSuchModel, type DefaultModel } from '../library/models';
import type { Resources } from '../methods/method';
import { shippedModel } from '../methods/models';
import { describeModel } from '../training/describe';

const SHIPPED: Record<ModelKind, string> = {
  'semantic-units': shippedModel('units-en'),
  parser: shippedModel('parser-en'),
  orderbert: shippedModel('order-en'),
};

let shippedFacts: Promise<ModelFacts[]> | undefined;

async function listShipped(library: Library): Promise<Model[]> {
  const all = await (shippedFacts ??= Promise.all(
    Object.values(SHIPPED).filter(existsSync).map(describeModel),
  ));
  const defaults = listDefaults(library);
  return all.map((facts) => ({
    ...facts,
    name: `English ${MODEL_KIND_NAMES[facts.kind].replace('Parser', 'parser')}`,
    shipped: true,
    isDefault: !defaults.some(({ kind, language }) => kind === facts.kind && language === facts.language),
    runId: null,
    addedAt: null,
  }));
}

export async function listModels(library: Library): Promise<Model[]> {
  const shipped = await listShipped(library);
  const own = listOwnModels(library);
  // Training the same schedule on the same text gives a shipped model again.
  return [
    ...own,
    ...shipped.filter(({ fingerprint }) => !own.some((other) => other.fingerprint === fingerprint)),
  ];
}

export async function findModel(library: Library, fingerprint: string): Promise<Model | undefined> {
  const own = findOwnModel(library, fingerprint);
  return own ?? (await listShipped(library)).find((model) => model.fingerprint === fingerprint);
}

export async function getModel(library: Library, fingerprint: string): Promise<Model> {
  const model = await findModel(library, fingerprint);
  if (!model) throw noSuchModel(fingerprint);
  return model;
}

export function fileOf(library: Library, { shipped, kind, fingerprint }: Model): string {
  return shipped ? SHIPPED[kind] : modelPath(library, fingerprint);
}

/** The model that the settings name, if they name one and use it. */
export async function namedModel(library: Library, { method, model }: Settings): Promise<Model | undefined> {
  if (method !== 'semantic-units' || model === undefined) return undefined;
  const found = await getModel(library, model);
  if (found.kind === 'semantic-units') return found;
  throw new PithError('invalid-request', `"${found.name}" is not a Semantic Units model`);
}

/** The files for a summary of a document in `language`. Those left unset are the shipped ones. */
export async function chooseModels(
  library: Library,
  { settings, language, defaults }: { settings: Settings; language: string; defaults: DefaultModel[] },
): Promise<Resources> {
  const usual = (wanted: ModelKind): string | undefined => {
    const model = defaults.find((model) => model.kind === wanted && model.language === language);
    return model && modelPath(library, model.fingerprint);
  };
  const named = await namedModel(library, settings);
  return {
    modelPath: named ? (named.shipped ? undefined : fileOf(library, named)) : usual('semantic-units'),
    parserPath: usual('parser'),
    orderPath: usual('orderbert'),
  };
}
