/** CoNLL-U, the format of Universal Dependencies treebanks. */
import { PithError } from '#shared/errors';

/** A sentence's tags and tree. A head is a word's index from zero, and the root's is −1. */
export interface Parse {
  tags: string[];
  heads: number[];
  labels: string[];
}

export interface TreebankSentence extends Parse {
  forms: string[];
  /** The index of each word's line in the file. */
  lines: number[];
}

const [ID, FORM, UPOS, HEAD, DEPREL, DEPS, COLUMNS] = [0, 1, 3, 6, 7, 8, 10];

const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Heads that the file leaves blank are NaN. Comments, multi-word ranges and empty nodes are passed over. */
export function readConllu(text: string, name: string): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  splitLines(text).forEach((line, index) => {
    if (line.trim() === '' || line.startsWith('#')) return;
    const refuse = (problem: string): PithError =>
      new PithError('invalid-treebank', `${name}, line ${index + 1}: ${problem}.`);
    const cells = line.trimEnd().split('\t');
    if (cells.length !== COLUMNS)
      throw refuse(`CoNLL-U has ${COLUMNS} columns between tabs, not ${cells.length}`);
    if (/^\d+[-.]\d+$/.test(cells[ID])) return;
    if (cells[ID] === '1') sentences.push({ forms: [], tags: [], heads: [], labels: [], lines: [] });
    const sentence = sentences.at(-1);
    if (!sentence || Number(cells[ID]) !== sentence.forms.length + 1)
      throw refuse(`word ${cells[ID]} is out of order`);
    sentence.forms.push(cells[FORM]);
    sentence.tags.push(cells[UPOS]);
    sentence.heads.push(Number(cells[HEAD]) - 1);
    sentence.labels.push(cells[DEPREL]);
    sentence.lines.push(index);
  });
  if (sentences.length === 0) throw new PithError('invalid-treebank', `${name}: holds no sentences.`);
  return sentences;
}

/** As `readConllu`, for a file that must have a head for every word. */
export function readTreebank(text: string, name: string): TreebankSentence[] {
  const sentences = readConllu(text, name);
  for (const { heads, lines } of sentences) {
    const bad = heads.findIndex(
      (head, i) => !Number.isInteger(head) || head < -1 || head >= heads.length || head === i,
    );
    if (bad >= 0)
      throw new PithError(
        'invalid-treebank',
        `${name}, line ${lines[bad] + 1}: this word has no valid head.`,
      );
  }
  return sentences;
}

/** The same text with the parses' tags, heads and labels. Enhanced dependencies would no longer hold, so they go. */
export function rewriteConllu(text: string, sentences: TreebankSentence[], parses: Parse[]): string {
  const lines = splitLines(text);
  sentences.forEach((sentence, s) => {
    const { tags, heads, labels } = parses[s];
    sentence.lines.forEach((line, i) => {
      const cells = lines[line].trimEnd().split('\t');
      Object.assign(cells, { [UPOS]: tags[i], [HEAD]: heads[i] + 1, [DEPREL]: labels[i], [DEPS]: '_' });
      lines[line] = cells.join('\t');
    });
  });
  return lines.join('\n');
}

export interface Accuracy {
  tags: number;
  uas: number;
  las: number;
}

/** Percentages over all words, punctuation included, with label subtypes ignored. */
export function scoreParses(gold: Parse[], predicted: Parse[]): Accuracy {
  const type = (label: string): string => label.split(':')[0];
  let [words, tags, attached, labelled] = [0, 0, 0, 0];
  gold.forEach((expected, s) => {
    const actual = predicted[s];
    expected.heads.forEach((head, i) => {
      words++;
      if (actual.tags[i] === expected.tags[i]) tags++;
      if (actual.heads[i] !== head) return;
      attached++;
      if (type(actual.labels[i]) === type(expected.labels[i])) labelled++;
    });
  });
  return { tags: (100 * tags) / words, uas: (100 * attached) / words, las: (100 * labelled) / words };
}
