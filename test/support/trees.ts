import { toTree } from '../../src-main/methods/noun-phrase/syntax';

/** A tree from words written as `form/TAG/head/label`, where the head is another word's form, or empty for the root. */
export function tree(notation: string) {
  const words = notation
    .trim()
    .split(/\s+/)
    .map((word) => word.split('/'));
  const names = words.map(([name]) => name);
  return toTree(
    names.map((name) => name.replace(/#\d$/, '')),
    {
      tags: words.map(([, tag]) => tag),
      heads: words.map(([, , head]) => names.indexOf(head)),
      labels: words.map((word) => word[3]),
    },
  );
}
