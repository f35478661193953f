/** A run's own copy of its corpus on disk, so that it neither changes under the run nor has to fit in memory. */
import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PithError } from '#shared/errors';
import { tally } from '../text/corpus';
import { identifyLanguage } from '../text/language';
import { countWords } from '../text/words';
import { markOf } from './provenance';

export const FEWEST_WORDS = 5000;
/** With less, a model learns its corpus by heart, and reconstructs other text badly. */
export const ADVISED_WORDS = 200_000;

/** Long documents are stored in passages, so that a corpus of one book still has text to hold out. */
const PASSAGE = /[^]{3000,6000}(?:\n|$)|[^]{3000,6000}\s|[^]{1,6000}/gu;
const HOLD_OUT_EVERY = 40;
const LANGUAGE_SAMPLE = 200;

export interface CorpusFacts {
  documents: number;
  words: number;
  /** The commonest language. */
  language: string;
  fingerprint: string;
  /** Every document's `markOf`, joined. */
  marks: string;
}

export interface Passage {
  /** Offsets in bytes. */
  start: number;
  end: number;
  opensDocument: boolean;
}

export interface FrozenCorpus extends CorpusFacts {
  training: Passage[];
  heldOut: Passage[];
  /** The text between two offsets, without any character that they cut. */
  read(start: number, end: number): string;
  close(): void;
}

/** Copies texts into `directory`, readable by their owner alone. Repeated ones are taken once. */
export async function freezeCorpus(
  texts: AsyncIterable<string> | Iterable<string>,
  directory: string,
): Promise<CorpusFacts> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const file = await open(join(directory, 'text'), 'w', 0o600);
  const hash = createHash('sha256');
  const [marks, languages] = [new Set<string>(), [] as string[]];
  /** Each document's passages, as their sizes in bytes. */
  const sizes: number[][] = [];
  let words = 0;
  try {
    for await (const text of texts) {
      const mark = markOf(text);
      if (marks.has(mark)) continue;
      marks.add(mark);
      words += countWords(text);
      if (languages.length < LANGUAGE_SAMPLE) languages.push(identifyLanguage(text));
      sizes.push((text.match(PASSAGE) ?? []).map((passage) => Buffer.byteLength(passage)));
      hash.update(text);
      await file.writeFile(text);
    }
    await file.sync();
  } finally {
    await file.close();
  }
  if (words < FEWEST_WORDS) {
    const [has, least, advised] = [words, FEWEST_WORDS, ADVISED_WORDS].map((number) =>
      number.toLocaleString('en'),
    );
    throw new PithError(
      'too-little-text',
      `Too little text: the corpus has ${has} words. Training needs at least ${least}, and a good model ${advised}.`,
    );
  }
  const [[language]] = [...tally(languages)].sort((a, b) => b[1] - a[1]);
  const facts = {
    documents: marks.size,
    words,
    language,
    fingerprint: hash.digest('hex').slice(0, 16),
    marks: [...marks].join(''),
  };
  await writeFile(join(directory, 'index.json'), JSON.stringify({ facts, sizes }), {
    mode: 0o600,
    flush: true,
  });
  return facts;
}

export function openCorpus(directory: string): FrozenCorpus {
  const { facts, sizes } = JSON.parse(readFileSync(join(directory, 'index.json'), 'utf8')) as {
    facts: CorpusFacts;
    sizes: number[][];
  };
  let offset = 0;
  const passages = sizes.flatMap((document) =>
    document.map((size, i) => ({ start: offset, end: (offset += size), opensDocument: i === 0 })),
  );
  const isHeldOut = (index: number): boolean => index % HOLD_OUT_EVERY === 1;
  const file = openSync(join(directory, 'text'), 'r');
  return {
    ...facts,
    training: passages.filter((_, index) => !isHeldOut(index)),
    heldOut: passages.length > 1 ? passages.filter((_, index) => isHeldOut(index)) : passages,
    read(start, end) {
      const bytes = Buffer.allocUnsafe(end - start);
      return bytes
        .toString('utf8', 0, readSync(file, bytes, 0, bytes.length, start))
        .replace(/^\ufffd+|\ufffd+$/g, '');
    },
    close: () => closeSync(file),
  };
}
