import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { previewRows } from '../src-main/formats/read';
import { readAll, save } from './support/sample-files';

const bodies = ({ documents }) => documents.map(({ body }) => body);
const text = fc
  .array(fc.constantFrom('"', ',', ';', '\t', '\n', ' ', '|', '\\', 'é', '川', 'rain'))
  .chain((parts) => fc.nat(parts.length).map((at) => parts.toSpliced(at, 0, 'dam').join('')));

it('gives each cell verbatim, whatever the delimiter, line ending and preamble', async () => {
  const dialect = fc.record({
    delimiter: fc.constantFrom(',', ', ', ';', '\t', '|'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    above: fc.constantFrom('', '\ufeff', 'sep=;\n', 'Flood notes, March\n\n'),
    name: fc.constantFrom('text', 'TEXT', ' Text '),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1 }),
      dialect,
      async (texts, { delimiter, ending, above, name }) => {
        const rows = texts.map((cell, index) => `${index}${delimiter}"${cell.replaceAll('"', '""')}"`);
        const file = [`${above}id${delimiter}${name}`, ...rows, '', delimiter].join(ending);
        const read = await readAll('a.csv', file);
        expect(read.failures).toEqual([]);
        expect(bodies(read)).toEqual(texts);
      },
    ),
    { seed: 1 },
  );
});

it('gives each JSONL field verbatim', async () => {
  const anyText = fc.string({ unit: 'binary' }).map((rest) => `a${rest}`);
  await fc.assert(
    fc.asyncProperty(fc.array(anyText, { minLength: 1 }), async (texts) => {
      const file = gzipSync(texts.map((body) => JSON.stringify({ body })).join('\r\n'));
      expect(bodies(await readAll('a.jsonl.gz', file, { field: 'body' }))).toEqual(texts);
    }),
    { seed: 1 },
  );
});

it('streams a file whose first accent comes after a megabyte', async () => {
  const rows = [...Array(3000).fill('Rain fell\nall night. '.repeat(30)), 'The café lost “5€”.'];
  const file = ['text', ...rows.map((row) => `"${row}"`)].join('\r\n');
  for (const encoding of ['utf8', 'cp1252']) {
    expect(bodies(await readAll('a.csv', iconv.encode(file, encoding)))).toEqual(rows);
  }
});

it('reads a quoted cell that lacks the space which follows the other delimiters', async () => {
  const file = 'title, text\nFlood, Rain fell.\nDam,"It held, and crews said,""Go."""';
  expect(bodies(await readAll('a.csv', file))).toEqual(['Rain fell.', 'It held, and crews said,"Go."']);
});

it('reads TSV that was written without quoting', async () => {
  const rows = ['"Leave now," she said.', '"It will hold.', 'A 5" pipe burst.', 'Done.'];
  expect(bodies(await readAll('a.tsv', ['id\ttext', ...rows.map((row) => `1\t${row}`)].join('\n')))).toEqual(
    rows,
  );
});

it('reads a JSON array that has an object to a line', async () => {
  const read = await readAll('a.jsonl', '[\n{"text":"Rain."},\n{"text":"Sun."}\n]');
  expect([bodies(read), read.failures]).toEqual([['Rain.', 'Sun.'], []]);
});

it('names a bad row, and reads the rest', async () => {
  const csv = await readAll('a.csv', 'id,text\n1,"Rain, hail\n2,Rain, hail\n3,\n4,Sun.');
  expect(bodies(csv)).toEqual(['Sun.']);
  expect(csv.failures.map(({ name }) => name.slice(-7))).toEqual(['a.csv:2', 'a.csv:3', 'a.csv:4']);
  const jsonl = await readAll('a.jsonl', '{"text":"Rain."}\n{"text":\n[]\n{"text":"Sun."}');
  expect([bodies(jsonl), jsonl.failures.length]).toEqual([['Rain.', 'Sun.'], 2]);
});

it('fails once for a field that no row has, and lists those there are', async () => {
  for (const options of [{}, { field: 'story', titleField: 'headline' }]) {
    const { failures } = await readAll('a.csv', 'Notes\nname;story\nA;Rain.\nB;Sun.', options);
    expect(failures).toMatchObject([
      { code: 'missing-field', message: expect.stringContaining('name, story') },
    ]);
  }
});

it('takes the title and the reference from the fields that are named', async () => {
  const options = { field: 'story', titleField: 'name', referenceField: 'gist' };
  const { documents } = await readAll('a.csv', 'name,story,gist\nFlood,Rain fell.,Rain.', options);
  expect(documents).toMatchObject([{ title: 'Flood', body: 'Rain fell.', reference: 'Rain.' }]);
});

it('previews the first rows, and offers the longest column as the text', async () => {
  const rows = Array(9).fill(`Flood;${'Rain fell, and fell. '.repeat(30)}`);
  const preview = await previewRows(save('a.csv', ['Notes', 'Title;story', ...rows].join('\n')));
  expect(preview).toMatchObject({
    columns: ['Title', 'story'],
    field: 'story',
    titleField: 'Title',
    referenceField: null,
  });
  expect(preview.rows).toHaveLength(5);
  expect(preview.rows[0][1]).toMatch(/^Rain fell.{150,200}…$/);
});
