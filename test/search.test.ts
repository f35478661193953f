import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDocuments } from '../src-main/library/add';
import { openLibrary } from '../src-main/library/database';
import { RANKED_MATCHES } from '../src-main/library/find';
import { prepareDocument } from '../src-main/library/prepare';
import { storeSummary } from '../src-main/library/summaries';
import { folderWith, LEAD, openClient } from './support/library';

const TEXTS = {
  mayor: "The mayor's office counted COVID-19 cases at 3.5 per cent.",
  other: 'The mayor has 3 dogs and 5 cats, NEAR or far. COVID ended on day 19.',
  chinese: '今年河流水位上升',
  japanese: '川の水位が上がり、住民はコーヒーを飲んだ。',
  thai: 'ระดับน้ำในแม่น้ำสูงขึ้น',
  work: 'आज काम बहुत है।',
  mince: 'आज कीमा बना है।',
  russian: 'Ёлки стояли у РЕКИ.',
  french: 'Le Café était fermé.',
  arabic: 'اِرْتَفَعَ النَّهْرُ',
};

async function filled() {
  const client = openClient();
  for (const [title, text] of Object.entries(TEXTS)) await client.add(title, text);
  return client;
}

const marked = ({ excerpt, matches }) => matches.map(({ start, end }) => excerpt.slice(start, end));

describe('search', () => {
  it('takes punctuation and operators literally', async () => {
    const { titles } = await filled();
    for (const query of ["mayor's", 'mayor’s', 'COVID-19', '3.5', '"office counted"', 'office"']) {
      expect(await titles({ query }), query).toEqual(['mayor']);
    }
    for (const query of [
      '"',
      '*',
      '(',
      'mayor NOT dogs',
      'title:mayor',
      '"counted office"',
      "'; DROP TABLE texts; --",
    ]) {
      expect(await titles({ query }), query).toEqual([]);
    }
    expect(await titles({ query: 'NEAR OR' })).toEqual(['other']);
  });

  it.each([
    ['水位', { chinese: '水位', japanese: '水位' }],
    ['升', { chinese: '升' }],
    ['コーヒー', { japanese: 'コーヒー' }],
    ['แม่น้ำ', { thai: 'แม่น้ำ' }],
    ['काम', { work: 'काम' }],
    ['елки', { russian: 'Ёлки' }],
    ['реки', { russian: 'РЕКИ' }],
    ['cafe', { french: 'Café' }],
    ['النهر', { arabic: 'النَّهْرُ' }],
    ['offi', { mayor: 'offi' }],
    ['位水', {}],
  ])('finds and marks %s', async (query, expected) => {
    const rows = await (await filled()).rows({ query });
    expect(Object.fromEntries(rows.map((row) => [row.title, marked(row).join()]))).toEqual(expected);
  });

  it('answers any query, with marks that lie in order inside the excerpt', async () => {
    const { rows } = await filled();
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...' "\'*^-+:(){}\0水าが', 'mayor', 'AND'),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 5 }), async (pieces) => {
      for (const { excerpt, matches } of await rows({ query: pieces.join('') })) {
        const edges = [0, ...matches.flatMap(({ start, end }) => [start, end]), excerpt.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('finds any stretch of an unspaced text', async () => {
    const { titles } = await filled();
    for (const title of ['chinese', 'japanese', 'thai']) {
      for (let start = 0; start < 7; start++) {
        for (const length of [2, 3, 5]) {
          const query = TEXTS[title].slice(start, start + length);
          if (/\p{L}/u.test(query)) expect(await titles({ query }), query).toContain(title);
        }
      }
    }
  });

  it('ranks titles and frequent mentions first, and shows the passage with every word', async () => {
    const { add, titles, rows } = await filled();
    const filler = 'Nothing else happened that week. '.repeat(20);
    await add('Dam report', 'It held. Crews left.');
    await add('Often', 'The dam is old. The dam is tall. It held.');
    await add('Once', `A dam. ${filler}Then the dam began to leak. ${filler}`);
    expect(await titles({ query: 'dam' })).toEqual(['Dam report', 'Often', 'Once']);
    const [row] = await rows({ query: 'leak dam' });
    expect(row.excerpt).toMatch(/^….*Then the dam began to leak.*…$/);
    expect(marked(row)).toEqual(['dam', 'leak']);
  });

  it('marks the whole word in the body, not a longer one in the summary', async () => {
    const { add, run, rows } = openClient();
    await add('A', 'The damage was slight. The dam held.');
    await run('summarize', { selection: { scope: {} }, settings: LEAD });
    expect(await rows({ query: 'dam' })).toMatchObject([
      { excerptFrom: 'body', matches: [{ start: 27, end: 30 }] },
    ]);
  });

  it('finds a summary’s own wording, and only that of the summary shown', async () => {
    const { add, rows, titles, directory } = openClient();
    const documentId = await add('Flood', 'The river burst its banks.');
    const library = openLibrary(directory);
    const store = (text) => {
      const summary = { language: 'en', model: null, words: 3, sentences: [{ text, start: 0, end: 26 }] };
      storeSummary(library, { documentId, settings: LEAD, summary });
    };
    store('The river swelled.');
    store('The river overflowed.');
    library.close();
    expect(await rows({ query: 'overflowed' })).toMatchObject([{ excerptFrom: 'summary' }]);
    expect(await rows({ query: 'banks' })).toMatchObject([{ excerptFrom: 'body' }]);
    expect(await titles({ query: 'river' })).toEqual(['Flood']);
    expect(await titles({ query: 'swelled' })).toEqual([]);
    expect(await titles({ query: 'banks', inSummaries: true })).toEqual([]);
  });

  it('pages through more matches than it ranks, giving each once', async () => {
    const directory = join(folderWith(), 'library');
    const library = openLibrary(directory);
    const base = {
      title: 'Note',
      outline: {},
      format: 'text',
      source: null,
      path: null,
      reference: null,
      credit: null,
    };
    const model = prepareDocument({ ...base, body: 'The river rose.' });
    const copies = Array.from({ length: RANKED_MATCHES + 50 }, (_, index) => ({
      ...model,
      fingerprint: index.toString(16).padStart(8, '0'),
      indexedBody: `river ${'rose '.repeat(index % 7)}`,
    }));
    library.write(() => addDocuments(library, copies, null));
    library.close();
    const { call } = openClient(directory);
    const page = (offset, limit) => call('listDocumentIds', { scope: { query: 'river' }, offset, limit });
    const ids = [
      ...(await page(0, RANKED_MATCHES - 10)),
      ...(await page(RANKED_MATCHES - 10, 30)),
      ...(await page(RANKED_MATCHES + 20, 99)),
    ];
    expect(ids.toSorted((a, b) => a - b)).toEqual(copies.map((_, index) => index + 1));
  });
});
