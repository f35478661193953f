/** A parsed sentence, and the questions that rules ask of it. Words are indexes from zero. */
import type { Parse } from './parser/conllu';

export interface Tree extends Parse {
  forms: string[];
  /** Each label without its subtype: `obl` for `obl:agent`. */
  types: string[];
  dependents: number[][];
}

const NOMINAL_TAGS = new Set(['NOUN', 'PROPN', 'PRON', 'NUM']);

const typeOfLabel = new Map<string, string>();

export function toTree(forms: string[], { tags, heads, labels }: Parse): Tree {
  const dependents = forms.map((): number[] => []);
  heads.forEach((head, word) => dependents[head]?.push(word));
  const types = labels.map(
    (label) => typeOfLabel.get(label) ?? typeOfLabel.set(label, label.split(':')[0]).get(label)!,
  );
  return { tags, heads, labels, forms, types, dependents };
}

/** The dependents of `head` that have one of these types. */
export function under(tree: Tree, head: number, ...types: string[]): number[] {
  return tree.dependents[head].filter((word) => types.includes(tree.types[word]));
}

export const isNominal = (tree: Tree, word: number): boolean => NOMINAL_TAGS.has(tree.tags[word]);

/** The first and last word of a word's subtree. */
export function extent(tree: Tree, word: number): [number, number] {
  let [first, last] = [word, word];
  while (tree.dependents[first][0] < first) first = tree.dependents[first][0];
  while (tree.dependents[last].at(-1)! > last) last = tree.dependents[last].at(-1)!;
  return [first, last];
}
