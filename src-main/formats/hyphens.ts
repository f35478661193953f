/** Rejoins words that were broken at a line's end. The document's own spelling is the dictionary. */
import { spaceBetween } from './prose';

const BROKEN = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-‐]$/u;
const WORDS = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
/** Letters enough to recognize a word in another of its forms. */
const STEM = 3;

/** Gives a line as it stands before the next of its paragraph: with a space, or without its hyphen. */
export type Joiner = (line: string, next: string) => string;

export function joinerFor(lines: string[]): Joiner {
  const words = new Set<string>();
  const breaks: [string, string][] = [];
  lines.forEach((line, index) => {
    const found: string[] = line.toLowerCase().match(WORDS) ?? [];
    const broken = halvesOf(lines[index - 1] ?? '', line);
    if (broken) breaks.push(broken);
    for (const word of found.slice(broken ? 1 : 0, BROKEN.test(line.slice(-40)) ? -1 : undefined)) {
      const parts = word.split(/[-‐]/);
      parts.forEach((part, at) => {
        words.add(part);
        if (at > 0)
          words
            .add(`${parts[at - 1]}-${part}`)
            .add(`${parts[at - 1]}-`)
            .add(`-${part}`);
      });
    }
  });
  const openings = new Set<string>();
  for (const word of words) {
    for (let length = 5; length <= Math.min(word.length, 20); length++) openings.add(word.slice(0, length));
  }
  const isWhole = (head: string, tail: string): boolean =>
    words.has(head + tail) || openings.has(head + tail.slice(0, Math.max(STEM, tail.length - 2)));
  // Word processors break lines only at hyphens that the writer typed.
  const whole = breaks.filter(([head, tail]) => isWhole(head, tail)).length;
  const typed = breaks.filter(([head, tail]) => words.has(`${head}-${tail}`)).length;
  const seldom = lines.length > 50 && breaks.length < 0.03 * lines.length;
  const hyphenates = whole > 0.3 * typed || (typed < 2 && !seldom);

  function keepsHyphen(head: string, tail: string): boolean {
    if (words.has(`${head}-${tail}`)) return !words.has(head + tail);
    if (isWhole(head, tail)) return false;
    if (!hyphenates || /^(?:self|well|non)$/.test(head)) return true;
    const isWord = (half: string): boolean => half.length > 3 && words.has(half);
    return isWord(tail) && (isWord(head) || (head.length > 3 && words.has(`-${tail}`)));
  }

  return (line, next) => {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    if (/(?:https?:|www\.)\S*[/_=]$|https?:$/.test(line.slice(-200))) return line;
    if (!/\S[-‐–—]$|\p{L}\/$/u.test(line.slice(-2))) return line + spaceBetween(line, next);
    const halves = halvesOf(line, next);
    if (!halves) return line;
    // As in "pre- and post-war".
    if (/^(?:and|or|und|oder)$/.test(halves[1]) && !isWhole(...halves) && words.has(halves[0]))
      return `${line} `;
    const [capitals, goesOnInCapitals] = [/\p{Lu}{2}.$/u.test(line.slice(-3)), /^\p{Lu}{2}/u.test(next)];
    if (capitals || /^\p{Lu}/u.test(next))
      return capitals === goesOnInCapitals && words.has(halves.join('')) ? line.slice(0, -1) : line;
    const inCompound =
      /\p{L}[-‐]\p{L}+[-‐]$/u.test(line.slice(-40)) && words.has(halves[0]) && words.has(halves[1]);
    return inCompound || keepsHyphen(...halves) ? line : line.slice(0, -1);
  };
}

function halvesOf(line: string, next: string): [string, string] | undefined {
  const head = BROKEN.exec(line.slice(-40))?.[1];
  const tail = head && /^[\p{L}\p{M}]+/u.exec(next)?.[0];
  return head && tail ? [head.toLowerCase(), tail.toLowerCase()] : undefined;
}
