/** The shipped models, and what a process keeps of models and their results between summaries. */
import type { Device } from '#shared/summary';
import type { Runtime } from '../neural/program';
import { packagePath } from '../paths';
import type { Document } from '../text/document';

export const shippedModel = (name: string): string => packagePath(`models/${name}.pith`);

/** Models that a process keeps loaded at once, for each kind. */
const MOST_LOADED = 4;

/** Keeps what `load` gives for the arguments that were last asked for, and releases the rest. */
export function loadOnce<Args extends unknown[], Model extends { release(): Promise<void> }>(
  load: (...args: Args) => Promise<Model>,
): (...args: Args) => Promise<Model> {
  const loaded = new Map<string, Model>();
  return async (...args) => {
    const key = JSON.stringify(args);
    const model = loaded.get(key) ?? (await load(...args));
    loaded.delete(key);
    loaded.set(key, model);
    if (loaded.size > MOST_LOADED) {
      const [[oldest, unused]] = loaded;
      loaded.delete(oldest);
      await unused.release();
    }
    return model;
  };
}

/** Keeps what `compute` last gave for a document, for as long as the document lives. */
export function perDocument<Option, Result>(
  compute: (document: Document, option: Option) => Promise<Result>,
): (document: Document, option: Option) => Promise<Result> {
  const known = new WeakMap<Document, { option: Option; result: Result }>();
  return async (document, option) => {
    let entry = known.get(document);
    if (!entry || entry.option !== option)
      known.set(document, (entry = { option, result: await compute(document, option) }));
    return entry.result;
  };
}

/** Inference is a stream of small batches, at which one core beats a GPU: so `auto` is the CPU. */
export async function inferenceRuntime(device: Device = 'auto'): Promise<Runtime> {
  if (device === 'auto' || device === 'cpu') return { provider: 'cpu', threads: 1 };
  return (await (await import('../neural/devices')).openDevice(device, 1)).runtime;
}
