import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import type { Briefing, ExportFormat } from '#shared/briefing';
import { htmlToBlocks } from '../src-main/formats/html';
import { writeBriefing } from '../src-main/formats/write';
import { readOne } from './support/sample-files';

const SYNTAX = '=1+1 <script>alert("x")</script> **bold** [link](x) &amp; `code` | #';
const ARABIC = 'NASA تقول إن منسوب النهر ارتفع.';

const briefingOf = (text: string): Briefing => ({
  title: 'Floods',
  entries: [
    {
      id: 7,
      title: text,
      source: 'a.pdf',
      method: 'lead',
      sentences: [
        { text, page: 3 },
        { text: ARABIC, page: 4, generated: true },
      ],
    },
  ],
});
const linesOf = (text: string) => [
  'Floods',
  text,
  'Source: a.pdf · Method: lead',
  `${text} (p. 3)`,
  `${ARABIC} (p. 4, generated wording)`,
];
const write = async (format: ExportFormat, text = SYNTAX) =>
  Buffer.from(await writeBriefing(format, briefingOf(text)));

it('keeps any text as text in Markdown and HTML', async () => {
  const marks = fc.constantFrom(...'\\`*_[]()<>#|~&!-+=.:"1a ', '&lt;', '<b>', '1.', '---');
  const text = fc
    .array(marks, { minLength: 1 })
    .map((parts) => `${parts.join('')}x`.replace(/ +/g, ' ').trim());
  await fc.assert(
    fc.asyncProperty(text, async (given) => {
      const rendered = new MarkdownIt({ html: true }).render(`${await write('markdown', given)}`);
      for (const html of [rendered, `${await write('html', given)}`]) {
        expect(htmlToBlocks(html).map((block) => block.text)).toEqual(linesOf(given));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('writes a DOCX file that reads back the same', async () => {
  const { paragraphs, headings } = await readOne('a.docx', await write('docx', `${SYNTAX}\0`));
  expect(paragraphs).toEqual(linesOf(SYNTAX));
  expect(headings).toEqual(['Floods', SYNTAX]);
});

it('marks right-to-left sentences, and no others', async () => {
  expect(`${await write('html')}`.match(/dir="rtl">[^<]*/g)).toEqual([`dir="rtl">${ARABIC} `]);
  const xml = strFromU8(unzipSync(await write('docx'))['word/document.xml']);
  expect(xml.match(/<w:bidi\/>/g)).toHaveLength(1);
});

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '=A1\n+1'])(
  'keeps the CSV cell %j from being a formula',
  async (text) => {
    const csv = `${await write('csv', text)}`;
    const [row] = Papa.parse(csv, { header: true }).data;
    expect(csv[0]).toBe('\ufeff');
    expect(row).toMatchObject({ source: 'a.pdf', pages: '3; 4', generated: 'yes' });
    expect([row.title[0], row.summary[0]]).toEqual(["'", "'"]);
  },
);

it('writes JSONL with every sentence unchanged', async () => {
  expect(JSON.parse(`${await write('jsonl')}`)).toEqual({
    ...briefingOf(SYNTAX).entries[0],
    summary: `${SYNTAX} ${ARABIC}`,
  });
});

it('shows the title of a single summary once', async () => {
  expect(`${await write('text', 'Floods')}`).toBe(
    `Floods\n\nSource: a.pdf · Method: lead\n\n• Floods (p. 3)\n• ${ARABIC} (p. 4, generated wording)\n`,
  );
});
