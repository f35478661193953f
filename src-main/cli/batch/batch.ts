/** Reads and summarizes many documents on all cores, in order and in bounded memory, with no library. */
import { stat } from 'node:fs/promises';
import { PithError, toFailure, type ErrorCode } from '#shared/errors';
import { formatOf, hasRows, type ReadOptions } from '#shared/formats';
import type { Settings } from '#shared/summary';
import { defaultWorkers } from '../../child';
import { readDocumentsOf, type ReadResult } from '../../formats/read';
import { READING_LIMITS, SUMMARIZING_LIMITS, type Limits } from '../../limits';
import type { Resources } from '../../methods/summarize';
import { packagePath } from '../../paths';
import { createPool } from '../../pool';
import { definedProfiles } from '../../text/profiles';
import {
  noCounts,
  runStep,
  type Input,
  type Order,
  type Output,
  type Step,
  type Summarized,
  type TermCounts,
} from './steps';
import { inChunks, lookAhead, mapInOrder, type Stream } from './streams';

const CHUNK_CHARACTERS = 50_000;
/** Less text than this is done sooner than workers could load their models. */
const WORTH_WORKERS = 200_000;
const HARMLESS_BYTES = 2 ** 20;
/** These are no fault of a document, and would only be repeated for each. */
const FATAL: ErrorCode[] = [
  'invalid-model',
  'device-missing',
  'missing-file',
  'unreadable-file',
  'invalid-request',
];

interface Text {
  body: string;
}

export interface Batch {
  /** Takes entries of `listFiles`. What cannot be read, or not within the limits, is a named failure. */
  read(files: string[], options: ReadOptions): AsyncGenerator<ReadResult>;
  /** The IDF corpus of these documents. */
  countTerms(documents: Stream<Text>): Promise<TermCounts>;
  /** It throws if a model or a device cannot be used. */
  summarize<T extends Text>(
    documents: Stream<T>,
    how: { settings: Settings; counts: TermCounts; resources?: Resources },
  ): AsyncGenerator<{ document: T } & Summarized>;
  close(): Promise<void>;
}

/** Whether reading it here is safe. Rows are streamed, and short plain text cannot make a reader run away. */
async function isHarmless(path: string): Promise<boolean> {
  const format = formatOf(path);
  if (format === undefined || hasRows(path)) return true;
  const status = await stat(path).catch(() => undefined);
  return !status || ((format === 'text' || format === 'markdown') && status.size <= HARMLESS_BYTES);
}

export function openBatch(options: { workers?: number; readingLimits?: Limits } = {}): Batch {
  const { workers = defaultWorkers(), readingLimits = READING_LIMITS } = options;
  const pool = createPool<Order, TermCounts>(packagePath('out/node/batch-worker.js'), workers);
  const languages = definedProfiles().map(({ definition }) => definition);
  const window = 4 * workers;

  type Run = <S extends Step>(step: S, input: Input<S>, counts?: TermCounts) => Promise<Output<S>>;
  const here: Run = (step, input, counts = noCounts()) => runStep(step, input, counts);
  const inWorker: Run = (step, input, counts) =>
    pool.run({ step, input, languages }, { limits: SUMMARIZING_LIMITS, shared: counts });

  async function* mapChunks<T extends Text, R>(
    documents: Stream<T>,
    work: (chunk: T[], run: Run) => Promise<R>,
  ): AsyncGenerator<R> {
    const { enough, items } = await lookAhead(
      inChunks(documents, CHUNK_CHARACTERS),
      (seen) =>
        seen.length > 1 && seen.flat().reduce((sum, { body }) => sum + body.length, 0) > WORTH_WORKERS,
    );
    yield* mapInOrder(items, enough ? window : 1, (chunk) => work(chunk, enough ? inWorker : here));
  }

  async function readFile(path: string, options: ReadOptions): Promise<{ results: Stream<ReadResult> }> {
    if (await isHarmless(path)) return { results: readDocumentsOf(path, options) };
    const results = await pool
      .run<Output<'read'>>({ step: 'read', input: { path, options }, languages }, { limits: readingLimits })
      .catch((error: unknown) => [{ failure: { name: path, ...toFailure(error) } }]);
    return { results };
  }

  return {
    async *read(files, options) {
      for await (const { results } of mapInOrder(files, window, (path) => readFile(path, options)))
        yield* results;
    },

    async countTerms(documents) {
      const counts = noCounts();
      const countChunk = (chunk: Text[], run: Run): Promise<Map<string, number>> => {
        counts.documents += chunk.length;
        // A text that cannot be counted fails by name when it is summarized.
        return run('count', { texts: chunk.map(({ body }) => body) }).catch(() => new Map());
      };
      for await (const frequencies of mapChunks(documents, countChunk)) {
        for (const [term, count] of frequencies)
          counts.frequencies.set(term, (counts.frequencies.get(term) ?? 0) + count);
      }
      return counts;
    },

    async *summarize(documents, { settings, counts, resources = {} }) {
      /** If a chunk ends its worker, its texts are tried one by one, to find which did. */
      async function attempt(texts: string[], run: Run): Promise<Summarized[]> {
        try {
          return await run('summarize', { texts, settings, resources }, counts);
        } catch (error) {
          if (texts.length === 1) return [{ failure: toFailure(error) }];
          return (await Promise.all(texts.map((text) => attempt([text], run)))).flat();
        }
      }
      const chunks = mapChunks(documents, async (chunk, run) => {
        const results = await attempt(
          chunk.map(({ body }) => body),
          run,
        );
        return chunk.map((document, index) => ({ document, ...results[index] }));
      });
      for await (const chunk of chunks) {
        for (const result of chunk) {
          if ('failure' in result && FATAL.includes(result.failure.code)) {
            throw new PithError(result.failure.code, result.failure.message);
          }
          yield result;
        }
      }
    },

    close: pool.close,
  };
}
