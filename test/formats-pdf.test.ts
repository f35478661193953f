import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pageAt } from '#shared/outline';
import { column, pdfFile, type Piece } from './support/pdf-file';
import { readOne } from './support/sample-files';

const read = (...pages: (Piece[] | 'picture')[]) => readOne('a.pdf', pdfFile(pages));

const RAIN = [
  'Rain fell on the upper valley for nine',
  'days and the river rose above the old',
  'stone bridge on Tuesday.',
];
const CREWS = [
  'Crews from the three nearest towns',
  'worked through the night to raise the',
  'banks by the school.',
];
const PRICES = [
  'Prices of bread and fuel doubled in',
  'the week after the only road to the',
  'coast was washed away.',
];
const [rain, crews, prices] = [RAIN, CREWS, PRICES].map((lines) => lines.join(' '));

describe('words', () => {
  it('drops the hyphen that broke a word, and keeps one that belongs (case 14)', async () => {
    const { body } = await read(column(['The reser-', 'voir is FAA-', 'approved.']));
    expect(body).toBe('The reservoir is FAA-approved.');
  });

  it('goes by how the document spells a compound elsewhere', async () => {
    const { body } = await read(column(['The flood-prone bank is a flood-', 'prone place to build on.']));
    expect(body).toBe('The flood-prone bank is a flood-prone place to build on.');
  });

  it('reads Japanese through a bundled character map, with no space between lines (case 16)', async () => {
    expect((await read(column(['川が増水', 'した。'], { font: 'japanese' }))).body).toBe('川が増水した。');
  });

  it('gives Arabic in logical order, ligatures included (case 17)', async () => {
    expect((await read([{ text: 'EDCBA', y: 200, font: 'arabic' }])).body).toBe('السلام');
  });

  it('reads vertical Japanese from the right', async () => {
    const lines = ['川が増水し住民は', '避難した。'].flatMap((line, index) =>
      column([...line], { font: 'japanese', x: 300 - 13 * index, step: 10 }),
    );
    expect((await read(lines)).body).toBe('川が増水し住民は避難した。');
  });

  it('reads overprinted text once', async () => {
    const copies = [0, 0.3, 0.6].flatMap((shift) => column(RAIN, { x: 72 + shift, y: 200 + shift }));
    expect((await read(copies)).body).toBe(rain);
  });
});

describe('reading order', () => {
  it('reads the left column first, though the lines are drawn across (case 15)', async () => {
    const pieces = [
      ...column(['Rain fell all', 'night.']),
      ...column(['Prices rose in', 'March.'], { x: 320 }),
    ];
    const { paragraphs } = await read(pieces.sort((a, b) => a.y - b.y));
    expect(paragraphs).toEqual(['Rain fell all night.', 'Prices rose in March.']);
  });

  it('reads a wide title and three columns in any drawing order', async () => {
    const title = 'What the flood did to the valley and its three towns';
    const pieces = [
      { text: title, x: 30, y: 170, size: 20 },
      ...[RAIN, CREWS, PRICES].flatMap((lines, index) => column(lines, { x: 30 + 185 * index })),
    ];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(pieces, { minLength: pieces.length }), async (shuffled) => {
        expect(await read(shuffled)).toMatchObject({
          title,
          headings: [title],
          paragraphs: [title, rain, crews, prices],
        });
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('carries a sentence past a footnote, a page number, a header and a caption', async () => {
    const furniture = (page: number) => [
      { text: 'Valley Flood Review', y: 40 },
      { text: `Page ${page} of 2`, y: 810 },
    ];
    const { paragraphs, body, outline } = await read(
      [
        ...furniture(1),
        ...column(RAIN),
        { text: '1', x: 185, y: 220, size: 6 },
        ...column(CREWS.slice(0, 2), { y: 250 }),
        { text: '1', y: 597, size: 5 },
        { text: 'As measured at the gauge below the dam.', x: 76, y: 600, size: 8 },
        { text: 'DRAFT 7', x: 20, y: 400, sideways: true },
      ],
      [
        ...furniture(2),
        { text: 'Figure 1: The school.', y: 220, size: 9 },
        ...column(CREWS.slice(2), { y: 250 }),
      ],
    );
    expect(paragraphs).toEqual([rain, crews, 'Figure 1: The school.']);
    expect(['Crews', 'banks'].map((word) => pageAt(outline, body.indexOf(word)))).toEqual([1, 2]);
  });

  it('reads a label, and then the text beside it', async () => {
    const { paragraphs } = await read([
      ...column(['Upper', 'valley']),
      ...column(RAIN, { x: 160 }),
      ...column(['Lower', 'town'], { y: 250 }),
      ...column(CREWS, { x: 160, y: 250 }),
    ]);
    expect(paragraphs.join(' ')).toBe(`Upper valley ${rain} Lower town ${crews}`);
  });
});

describe('what is not body text', () => {
  it('leaves out a table and a reference list, and keeps the appendix after it', async () => {
    const heading = (text: string, y: number): Piece => ({ text, y, font: 'bold' });
    const { paragraphs, headings } = await read([
      heading('Findings', 180),
      ...column(RAIN),
      ...column(['Gauge', 'North gate', 'South gate'], { y: 260 }),
      ...column(['Level', '4.2', '3.9'], { x: 220, y: 260 }),
      heading('References', 330),
      ...column(['Water Board (2019). Levels of the river.', 'Roads Office (2021). The coast road.'], {
        y: 350,
      }),
      heading('Appendix', 400),
      ...column(PRICES, { y: 420 }),
    ]);
    expect(paragraphs).toEqual(['Findings', rain, 'Appendix', prices]);
    expect(headings).toEqual(['Findings', 'Appendix']);
  });

  it('leaves out line numbers', async () => {
    const lines = Array.from({ length: 6 }, () => RAIN).flat();
    const numbers = column(
      lines.map((_, index) => `${index + 1}`),
      { x: 40 },
    );
    expect((await read([...numbers, ...column(lines)])).paragraphs.join(' ')).toBe(lines.join(' '));
  });

  it('keeps small print that is no footnote', async () => {
    const { paragraphs } = await read([
      ...column([...RAIN, ...CREWS]),
      ...column(PRICES, { y: 700, size: 7, step: 8 }),
    ]);
    expect(paragraphs.at(-1)).toBe(prices);
  });

  it('keeps body text that opens every page', async () => {
    const page = [{ text: 'The dam held all night.', y: 100 }, ...column(RAIN, { y: 120 })];
    expect((await read(page, page, page)).body.match(/The dam held|Rain fell/g)).toHaveLength(6);
  });

  it('loses no word of a text, and gives each its page, wherever the pages break', async () => {
    const lines = [...RAIN, ...CREWS, ...PRICES];
    await fc.assert(
      fc.asyncProperty(fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]), async (breaks) => {
        const pages = [0, ...breaks].map((start, index) => lines.slice(start, breaks[index]));
        const { body, outline } = await read(...pages.map((page) => column(page, { y: 80 })));
        expect(body.replaceAll('\n\n', ' ')).toBe(lines.join(' '));
        expect(outline.pages).toEqual(
          pages.map(([line], index) => ({ start: body.indexOf(line), number: index + 1 })),
        );
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('refusals', () => {
  it('says that a scan needs OCR (case 13)', async () => {
    await expect(read('picture', 'picture')).rejects.toThrow(/scanned images.*OCR/);
  });

  it('lists the scanned pages of a document that has text', async () => {
    expect((await read(column(RAIN), 'picture', [], column(CREWS))).outline.unreadPages).toEqual([2]);
  });

  it('refuses a garbled text layer', async () => {
    const shifted = RAIN.map((line) =>
      line.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 29)),
    );
    await expect(read(column(shifted, { font: 'unmapped' }))).rejects.toThrow(/garbled/);
    await expect(read(column(Array(3).fill('Ðåêà âûøëà èç áåðåãîâ íî÷üþ')))).rejects.toThrow(/garbled/);
  });

  it('tells a password from damage', async () => {
    await expect(readOne('a.pdf', pdfFile([column(RAIN)], { locked: true }))).rejects.toThrow(/password/);
    await expect(readOne('a.pdf', '%PDF-1.4 and no more')).rejects.toThrow(/damaged/);
  });
});
