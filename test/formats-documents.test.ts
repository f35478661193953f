import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { pageAt } from '#shared/outline';
import { assemble, toBlocks } from '../src-main/formats/blocks';
import { MAX_UNPACKED_BYTES } from '../src-main/formats/limits';
import { readTextFile } from '../src-main/formats/read';
import { docx, epub, readOne, save, zip } from './support/sample-files';

describe('plain text', () => {
  it('reads Windows-1252 punctuation (case 19)', async () => {
    expect((await readOne('a.txt', Buffer.from([0x93, 0x35, 0x80, 0x94]))).body).toBe('“5€”');
  });

  it.each([
    ['cp1251', 'Река вышла из берегов. Жители покинули деревню.'],
    ['cp1250', 'Rzeka wylała, a mieszkańcy opuścili wieś przed świtem.'],
    ['cp1256', 'ارتفع منسوب النهر وغادر السكان القرية'],
    ['gbk', '今年河流水位上升，居民已经撤离。'],
    ['shift_jis', '川が増水した。住民は避難した。'],
    ['utf16', 'नदी का पानी बढ़ गया।'],
    ['utf16be', 'The river rose in the night.'],
  ])('recognizes %s', async (encoding, text) => {
    expect((await readOne('a.txt', iconv.encode(text, encoding))).body).toBe(text);
  });

  it('takes an encoding that is named, and refuses one that does not exist', async () => {
    expect((await readOne('a.txt', iconv.encode('Ώρα', 'cp737'), { encoding: 'cp737' })).body).toBe('Ώρα');
    await expect(readOne('a.txt', 'Rain.', { encoding: 'klingon' })).rejects.toThrow(/klingon/);
  });

  it('joins hard-wrapped lines, however they end, and leaves lists alone', async () => {
    const lines = [
      'Rain fell on the upper valley until the reser-',
      'voir was full and the river rose above the old',
      'stone bridge.',
      '',
      '- North gate',
      '- South gate',
    ];
    for (const ending of ['\n', '\r\n', '\r']) {
      expect((await readOne('a.txt', `\ufeff${lines.join(ending)}`)).paragraphs).toEqual([
        'Rain fell on the upper valley until the reservoir was full and the river rose above the old stone bridge.',
        '- North gate\n- South gate',
      ]);
    }
  });

  it('leaves a text of one sentence a line as it is', async () => {
    const text =
      'Rain fell on the upper valley for nine days.\nCrews worked all night to raise the banks.\nIt held.';
    expect((await readOne('a.txt', `${text} \n\n`)).body).toBe(text);
  });

  it('names what is wrong with a file', async () => {
    await expect(readOne('a.txt', '')).rejects.toMatchObject({ code: 'no-text' });
    await expect(readOne('a.txt', gzipSync('Rain fell.'))).rejects.toThrow(/binary/);
    await expect(readOne('a.xls', 'x')).rejects.toMatchObject({ code: 'unsupported-format' });
    await expect(readTextFile('gone.conllu')).rejects.toThrow('gone.conllu: No such file');
    await expect(readTextFile(save('a.conllu.gz', gzipSync('1\tRain').subarray(0, 14)))).rejects.toThrow(
      /cut short/,
    );
  });

  it('gives a gzipped text whole', async () => {
    expect(await readTextFile(save('a.conllu.gz', gzipSync('1\tRío\r\n')))).toBe('1\tRío\n');
  });
});

describe('DOCX', () => {
  const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const paragraph = (text: string) => `<w:p>${run(text)}</w:p>`;
  const table = (...rows: string[][]) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

  it.each([
    '<w:br/>',
    '<w:cr/>',
    '<w:tab/>',
    '<w:ptab w:alignment="right"/>',
    '<w:br w:type="page"/>',
    '<w:br w:type="column"/>',
  ])('keeps words apart at %s (case 18)', async (separator) => {
    const { body } = await readOne(
      'a.docx',
      docx(`<w:p>${run('North gate')}<w:r>${separator}</w:r>${run('South gate')}</w:p>`),
    );
    expect(body).toMatch(/^North gate\sSouth gate$/);
  });

  it('accepts tracked changes, and leaves out footnotes', async () => {
    const changes = `<w:del><w:r><w:delText>failed</w:delText></w:r></w:del><w:ins>${run('held')}</w:ins>
      <w:moveFrom>${run(' twice')}</w:moveFrom><w:moveTo>${run(' again')}</w:moveTo>`;
    const body = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run('Dams')}</w:p>
      <w:p>${run('The dam ')}${changes}${run('.')}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>`;
    const note = `<w:footnote w:id="2">${paragraph('Says the water board.')}</w:footnote>`;
    expect(await readOne('a.docx', docx(body, note))).toMatchObject({
      title: 'Dams',
      headings: ['Dams'],
      paragraphs: ['Dams', 'The dam held again.'],
    });
  });

  it('keeps the sentences of a table of figures, and every cell of a table of words', async () => {
    const body =
      table(['North', '4.2'], ['South', '3.9'], ['The gauge was broken.', '0']) +
      table(['Owner', 'Water board']);
    expect((await readOne('a.docx', docx(body))).paragraphs).toEqual([
      'The gauge was broken.',
      'Owner',
      'Water board',
    ]);
  });

  it('refuses a file that would unpack past the limit, without unpacking it', async () => {
    const file = docx(paragraph(randomBytes(200_000).toString('hex')));
    file.writeUInt32LE(MAX_UNPACKED_BYTES + 1, file.indexOf('PK\x01\x02') + 24);
    await expect(readOne('a.docx', file)).rejects.toMatchObject({ code: 'too-large' });
  });

  it('tells a password from damage', async () => {
    await expect(readOne('a.docx', Buffer.from('\ucfd0EncryptedPackage', 'utf16le'))).rejects.toThrow(
      /password/,
    );
    await expect(readOne('a.docx', docx(paragraph('Rain.')).subarray(0, 90))).rejects.toThrow(/damaged/);
  });
});

describe('other formats', () => {
  it('reads ODT without its deletions, notes and comments', async () => {
    const content = `<office:text><text:tracked-changes><text:p>It failed.</text:p></text:tracked-changes><text:h>Dams</text:h>
      <text:p>The<text:s/>dam <text:span>held</text:span>.<text:note><text:p>A note.</text:p></text:note><office:annotation><text:p>Sure?</text:p></office:annotation></text:p></office:text>`;
    expect(await readOne('a.odt', zip({ 'content.xml': content }))).toMatchObject({
      headings: ['Dams'],
      paragraphs: ['Dams', 'The dam held.'],
    });
    await expect(
      readOne('a.odt', zip({ 'META-INF/manifest.xml': '<manifest:encryption-data/>' })),
    ).rejects.toThrow(/password/);
  });

  it('reads RTF in its code pages, without headers, notes and deletions', async () => {
    const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}}{\info{\author Nobody}}
{\header Draft\par}\pard\outlinelevel0 Dams\par\pard \'93Caf\'e9\'94 {\deleted shut}{\f1\'d0\'e5\'ea\'e0} \u8364?5.{\footnote\pard A note.\par}\par
\pard\intbl North\cell South\cell\row\pard One\
Two}`;
    expect(await readOne('a.rtf', rtf)).toMatchObject({
      headings: ['Dams'],
      paragraphs: ['Dams', '“Café” Река €5.', 'North', 'South', 'One', 'Two'],
    });
  });

  it('reads an RTF file that ends in a table', async () => {
    expect(
      (await readOne('a.rtf', String.raw`{\rtf1\ansi\intbl North\cell South\cell\row}`)).paragraphs,
    ).toEqual(['North', 'South']);
  });

  it('reads an EPUB in the order of its spine, unless it is locked', async () => {
    const chapters = {
      a: '<p>It <span epub:type="pagebreak">7</span>fell.</p>',
      b: '<h1>One</h1><p>It rose.</p>',
    };
    expect(await readOne('a.epub', epub(chapters, ['b', 'a']))).toMatchObject({
      title: 'The Flood',
      paragraphs: ['One', 'It rose.', 'It fell.'],
    });
    const lock = { 'META-INF/encryption.xml': '<enc:CipherReference URI="book/text/a%201.xhtml"/>' };
    await expect(readOne('a.epub', epub(chapters, ['a'], lock))).rejects.toThrow(/DRM/);
  });

  it('reads the article of a web page, whose valid UTF-8 wins over its declaration', async () => {
    const sentence = 'The river rose above the café, and crews worked through the night to raise the banks.';
    const page = `<!DOCTYPE html><html><head><meta charset="gb2312"><title>Flood</title><script>throw 1</script></head><body>
      <div class="menu"><a href="/">Home</a></div><article>${`<p>${sentence}</p>`.repeat(8)}</article><footer>All rights reserved.</footer>`;
    expect(await readOne('a.html', page)).toMatchObject({
      title: 'Flood',
      paragraphs: Array(8).fill(sentence),
    });
    expect((await readOne('a.html', '<p>Rain &amp; hail.<p>Then sun.')).paragraphs).toEqual([
      'Rain & hail.',
      'Then sun.',
    ]);
  });

  it('reads mail without its headers and attachments (case 19)', async () => {
    const mail = `From: a@example.org\nSubject: =?utf-8?Q?R=C3=ADo?=\nContent-Type: multipart/mixed; boundary=b\n
--b\nContent-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\nIt costs =\n=935=80=94.
--b\nContent-Type: text/plain\nContent-Disposition: attachment\n\nLevels\n--b--\n`;
    expect(await readOne('a.eml', mail)).toMatchObject({ title: 'Río', body: 'It costs “5€”.' });
  });

  it('reads the prose of Markdown', async () => {
    const text =
      '---\ntitle: "Flood"\n---\n# Dams\nThe [dam](x.html)\n**held**.[^1] ![map](m.png)\n```\nrm it\n```\n[^1]: A note.\n';
    expect(await readOne('a.md', text)).toMatchObject({
      title: 'Flood',
      headings: ['Dams'],
      paragraphs: ['Dams', 'The dam held.'],
    });
  });

  it('keeps a section called References that cites nothing', async () => {
    const { paragraphs } = await readOne(
      'a.md',
      'Rain fell.\n# References\nA reference points to an object.',
    );
    expect(paragraphs).toHaveLength(3);
  });
});

it('gives an outline whose offsets find each heading and page', () => {
  const block = fc.tuple(fc.string({ unit: 'binary' }), fc.constantFrom('paragraph', 'heading'), fc.nat(1));
  fc.assert(
    fc.property(fc.array(block), (given) => {
      let number = 1;
      const blocks = given.flatMap(([text, kind, turn]) =>
        toBlocks(text, kind).map((made) => ({ ...made, pages: [{ start: 0, number: (number += turn) }] })),
      );
      const { body, outline } = assemble(blocks);
      const headings = blocks.filter(({ kind }) => kind === 'heading').map(({ text }) => text);
      expect(outline.headings.map(({ start, end }) => body.slice(start, end))).toEqual(headings);
      const starts = [...body.matchAll(/(?<=^|\n\n)[^]/g)].map(({ index }) => index);
      expect(starts.map((start) => pageAt(outline, start))).toEqual(
        blocks.map(({ pages }) => pages[0].number),
      );
    }),
    { seed: 1 },
  );
});
