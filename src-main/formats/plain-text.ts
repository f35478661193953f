import { stripVTControlCharacters } from 'node:util';
import type { Text } from './document';
import { joinerFor } from './hyphens';
import { endsSentence, LABEL, UNSPACED } from './prose';

/** The widths, in columns, at which editors and mail programs wrap. */
const NARROWEST = 30;
const WIDEST = 135;
const WIDE_LETTERS = /[\u3000-\u9fff\uac00-\ud7af\uff01-\uff60]/g;

const widthOf = (line: string): number => line.length + (line.match(WIDE_LETTERS)?.length ?? 0);
const indentOf = (line: string): number => line.search(/\S/);

/** The text as it is, less terminal codes and spaces at the ends of lines, and with wrapped lines joined. */
export function readPlainText(source: string): Text {
  const lines = stripVTControlCharacters(source)
    .replaceAll('\0', '')
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());
  const text = lines.join('\n');
  const widths = lines.map(widthOf);
  const followed = widths.filter((width, index) => width > 0 && lines[index + 1]).sort((a, b) => a - b);
  const width = followed[Math.floor(0.9 * followed.length)] ?? 0;
  if (width < NARROWEST || width > WIDEST) return { body: text };

  const wraps = lines.map((line, index) => {
    const next = lines[index + 1]?.trimStart();
    if (!line || !next || widths[index] > WIDEST || line.includes('\t', indentOf(line))) return false;
    const label = LABEL.exec(next)?.[0];
    if ((label && next[label.length] === ' ') || !/\p{L}/u.test(line) || !/[\p{L}\p{N}]/u.test(next))
      return false;
    if (!/\S\s/.test(line) && !UNSPACED.test(line)) return false;
    if (endsSentence(line) && indentOf(lines[index + 1]) > indentOf(line)) return false;
    const word = UNSPACED.test(next[0]) ? 4 : next.search(/\s|$/);
    return widths[index] + word >= 0.85 * width;
  });
  // A list, or a text of one sentence a line, is not wrapped: few of its lines are full and stop mid-sentence.
  const broken = lines.filter(
    (line, index) => wraps[index] && !endsSentence(line) && !/^\p{Lu}/u.test(lines[index + 1].trimStart()),
  );
  if (broken.length < 0.25 * followed.length) return { body: text };

  const join = joinerFor(lines.map((line) => line.trimStart()));
  const pieces = lines.map((line, index) => {
    const piece = wraps[index] ? join(line, lines[index + 1].trimStart()) : `${line}\n`;
    return wraps[index - 1] ? piece.trimStart() : piece;
  });
  return { body: pieces.join('').slice(0, -1) };
}
