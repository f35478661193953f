import { readFileSync } from 'node:fs';
import { summarize } from '../../src-main/methods/summarize';
import { createCorpus } from '../../src-main/text/corpus';
import { DEFAULT_SETTINGS } from '../../src-shared/summary';

export const SAMPLES = readFileSync('resources/samples/samples.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).text as string);

export const summaryOf = (text, settings = {}, resources = {}) =>
  summarize(text, { ...DEFAULT_SETTINGS, ...settings }, createCorpus(), resources);

export const sentencesOf = async (text, settings = {}, resources = {}) =>
  (await summaryOf(text, settings, resources)).sentences.map((sentence) => sentence.text);

export const inSentences = (value) => ({ length: { unit: 'sentences', value } });
export const inWords = (value) => ({ length: { unit: 'words', value } });
