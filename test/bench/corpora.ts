import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createCorpus, distinctTerms } from '../../src-main/text/corpus';
import { identifyLanguage } from '../../src-main/text/language';

/** The documents of `<folder>/<corpus>/<split>.jsonl.gz`, each with its reference summary. */
export function readSplit(folder, corpus, split, field = 'text') {
  return gunzipSync(readFileSync(join(folder, corpus, `${split}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((row) => row[field]?.trim())
    .map((row) => ({ text: row[field], reference: row.summary }));
}

export function corpusOf(rows) {
  const corpus = createCorpus();
  for (const { text } of rows) corpus.add(distinctTerms(text, identifyLanguage(text)));
  return corpus;
}

export function writeRows(path, rows) {
  writeFileSync(
    path,
    rows.map(({ text, reference }) => JSON.stringify({ text, summary: reference })).join('\n'),
  );
  return path;
}

/** One document of about this many words, from whole papers. */
export function longDocument(folder, words) {
  const text = readSplit(folder, 'elife', 'validation', 'body')
    .map((row) => row.text)
    .join('\n\n');
  return text.split(' ', words).join(' ');
}
