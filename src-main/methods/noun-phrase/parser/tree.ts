/** From the scores of single arcs to a projective tree with one root. */
import { LONGEST_PIECE } from './packing';

/** Word `d` as a dependent of word `h` scores `scores[offset + d × stride + h]`; as the root, `h` is `d`. */
export interface ArcScores {
  scores: Float32Array;
  offset: number;
  stride: number;
  length: number;
}

/** The index of the largest of `count` numbers that start at `offset`, counted from there. */
export function bestOf(scores: Float32Array, offset: number, count: number, except = -1): number {
  let best = except === 0 && count > 1 ? 1 : 0;
  for (let i = best + 1; i < count; i++)
    if (i !== except && scores[offset + i] > scores[offset + best]) best = i;
  return best;
}

/** The words that are left when each is attached, once it has all its dependents, to a head that is then beside it. */
export function unattached(heads: number[]): number[] {
  const waiting = new Array<number>(heads.length).fill(0);
  for (const head of heads) if (head >= 0) waiting[head]++;
  const stack: number[] = [];
  for (let word = 0; word < heads.length; word++) {
    stack.push(word);
    while (stack.length > 1) {
      const [left, right] = [stack[stack.length - 2], stack[stack.length - 1]];
      const leftHangs = heads[left] === right && waiting[left] === 0;
      if (!leftHangs && !(heads[right] === left && waiting[right] === 0)) break;
      const head = leftHangs ? right : left;
      waiting[head]--;
      stack.pop();
      stack[stack.length - 1] = head;
    }
  }
  return stack;
}

// Eisner's charts, at [head × length + the span's other end]. A closed span has all its dependents on that
// side; an open one ends in the head's dependent, which may have more. Each has the split that gave its score.
const closed = new Float64Array(LONGEST_PIECE ** 2);
const open = new Float64Array(LONGEST_PIECE ** 2);
const closedSplit = new Uint8Array(LONGEST_PIECE ** 2);
const openSplit = new Uint8Array(LONGEST_PIECE ** 2);

function closeSpan(head: number, end: number, n: number): void {
  const step = Math.sign(end - head);
  let best = -Infinity;
  for (let middle = head + step; middle !== end + step; middle += step) {
    const score = open[head * n + middle] + closed[middle * n + end];
    if (score > best) {
      best = score;
      closedSplit[head * n + end] = middle;
    }
  }
  closed[head * n + end] = best;
}

/** The best tree over some of the words, by Eisner (1996), in time cubic in their number. Heads index `words`. */
export function eisner({ scores, offset, stride }: ArcScores, words: number[]): number[] {
  const n = words.length;
  const arc = (dependent: number, head: number): number =>
    scores[offset + words[dependent] * stride + words[head]];
  for (let word = 0; word < n; word++) closed[word * n + word] = 0;
  for (let width = 1; width < n; width++) {
    for (let left = 0, right = width; right < n; left++, right++) {
      let best = -Infinity;
      for (let middle = left; middle < right; middle++) {
        const score = closed[left * n + middle] + closed[right * n + middle + 1];
        if (score > best) {
          best = score;
          openSplit[left * n + right] = middle;
        }
      }
      open[left * n + right] = best + arc(right, left);
      open[right * n + left] = best + arc(left, right);
      closeSpan(left, right, n);
      closeSpan(right, left, n);
    }
  }

  const heads = new Array<number>(n).fill(-1);
  const unfold = (head: number, end: number): void => {
    if (head === end) return;
    const dependent = closedSplit[head * n + end];
    heads[dependent] = head;
    const [left, right] = [Math.min(head, dependent), Math.max(head, dependent)];
    unfold(left, openSplit[left * n + right]);
    unfold(right, openSplit[left * n + right] + 1);
    unfold(dependent, end);
  };
  const rooted = (word: number): number => closed[word * n] + closed[word * n + n - 1] + arc(word, word);
  const root = heads.reduce((best, _, word) => (rooted(word) > rooted(best) ? word : best), 0);
  unfold(root, 0);
  unfold(root, n - 1);
  return heads;
}

/** Each word's head, or −1 for the root. Words keep their favourite heads where those form whole branches. */
export function decodeTree(arcs: ArcScores): number[] {
  const favourites: number[] = [];
  for (let word = 0; word < arcs.length; word++) {
    const head = bestOf(arcs.scores, arcs.offset + word * arcs.stride, arcs.length);
    favourites.push(head === word ? -1 : head);
  }
  const rest = unattached(favourites);
  eisner(arcs, rest).forEach((head, i) => (favourites[rest[i]] = head < 0 ? -1 : rest[head]));
  return favourites;
}
