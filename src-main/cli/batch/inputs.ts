import { hasRows, type ReadOptions } from '#shared/formats';
import { listFiles, type InputDocument } from '../../formats/read';
import { fail } from '../output';
import type { Batch } from './batch';

/** Past this much text, documents are read again for each pass instead of being kept. */
const KEPT_CHARACTERS = 32_000_000;

export interface Inputs extends AsyncIterable<InputDocument> {
  /** Whether they may be more than one document. */
  several: boolean;
}

/** The documents under `paths`, for one pass after another. Each failure is reported once, and passed over. */
export async function openInputs(batch: Batch, paths: string[], options: ReadOptions): Promise<Inputs> {
  const files = await listFiles(paths);
  const reported = new Set<string>();
  let kept: InputDocument[] | undefined;

  return {
    several: files.length > 1 || files.some(hasRows),
    async *[Symbol.asyncIterator]() {
      if (kept) return yield* kept;
      let keeping: InputDocument[] | undefined = [];
      let characters = 0;
      const readable = files.filter((path) => hasRows(path) || !reported.has(path));
      for await (const result of batch.read(readable, options)) {
        if ('failure' in result) {
          const { name, message } = result.failure;
          if (!reported.has(name)) fail(message, name);
          reported.add(name);
          continue;
        }
        const { body, reference } = result.document;
        characters += body.length + (reference?.length ?? 0);
        if (characters > KEPT_CHARACTERS) keeping = undefined;
        keeping?.push(result.document);
        yield result.document;
      }
      kept = keeping;
    },
  };
}
