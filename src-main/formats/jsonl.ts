import type { Row } from './document';

export async function* readJsonl(lines: AsyncIterable<string>): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of lines) {
    number++;
    const json = line.trim();
    if (json) yield parseRow(json, number);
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
