import type { Row } from './document';

/** Blank lines, comments, code fences and an array's brackets. */
const NO_ROW = /^(?:[[\]]?$|#|\/\/|```)/;

export async function* readJsonl(lines: AsyncIterable<string>): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of lines) {
    number++;
    // Also an array that is written with an object to a line.
    const json = line.trim().replace(/^\[(?=\{)|(?<=\})[,\]]$/g, '');
    if (!NO_ROW.test(json)) yield parseRow(json, number);
  }
}

function parseRow(json: string, number: number): Row {
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    return { number, problem: 'The line is not valid JSON' };
  }
  const isObject = typeof fields === 'object' && fields !== null && !Array.isArray(fields);
  return isObject
    ? { number, fields: fields as Record<string, unknown> }
    : { number, problem: 'The line is not a JSON object' };
}
