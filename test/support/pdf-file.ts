/** Builds small PDF files, with each piece of text placed by hand. */

export interface Piece {
  text: string;
  x?: number;
  /** From the top of an A4 page. */
  y: number;
  size?: number;
  font?: 'regular' | 'bold' | 'japanese' | 'arabic' | 'unmapped';
  sideways?: boolean;
}

/** The Arabic font's glyphs, coded as A to E. One is the ligature of two letters. */
const ARABIC_GLYPHS = ['ا', 'ل', 'س', 'لا', 'م'];

const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex');
const stream = (content: string, entries = '') =>
  `<< ${entries} /Length ${content.length} >>\nstream\n${content}\nendstream`;
const simple = (name: string, entries = '/Encoding /WinAnsiEncoding') =>
  `<< /Type /Font /Subtype /Type1 /BaseFont /${name} ${entries} >>`;
const composite = (encoding: string, ordering: string) =>
  `<< /Type /Font /Subtype /Type0 /BaseFont /Mincho /Encoding /${encoding} /DescendantFonts [<< /Type /Font
  /Subtype /CIDFontType0 /BaseFont /Mincho /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /Mincho /Flags 4 >> >>] >>`;

/** Text in the Latin fonts is given as Windows-1252 bytes, and in the Arabic font as glyph codes. */
function draw({ text, x = 72, y, size = 10, font = 'regular', sideways }: Piece) {
  const codes =
    font === 'japanese' || font === 'unmapped' ? utf16(text) : Buffer.from(text, 'latin1').toString('hex');
  return `BT /${font} ${size} Tf ${sideways ? '0 1 -1 0' : '1 0 0 1'} ${x} ${842 - y} Tm <${codes}> Tj ET`;
}

export function pdfFile(pages: (Piece[] | 'picture')[], { locked = false } = {}): Buffer {
  const glyphs = ARABIC_GLYPHS.map((glyph, index) => `<4${index + 1}> <${utf16(glyph)}>`);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${6 + 2 * index} 0 R`).join(' ')}]
    /MediaBox [0 0 595 842] /Resources << /XObject << /picture 4 0 R >> /Font 5 0 R >> >>`,
    stream(
      `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${glyphs.length} beginbfchar ${glyphs.join(' ')} endbfchar endcmap`,
    ),
    stream('abcd', '/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8'),
    `<< /regular ${simple('Helvetica')} /bold ${simple('Helvetica-Bold')}
    /arabic ${simple('Naskh', '/FirstChar 65 /LastChar 69 /Widths [500 500 500 500 500] /ToUnicode 3 0 R')}
    /japanese ${composite('UniJIS-UCS2-H', 'Japan1')} /unmapped ${composite('Identity-H', 'Identity')} >>`,
    ...pages.flatMap((page, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${7 + 2 * index} 0 R >>`,
      stream(page === 'picture' ? '595 0 0 842 0 0 cm /picture Do' : page.map(draw).join('\n')),
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const hash = `<${'ab'.repeat(32)}>`;
  const lock = locked
    ? `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`
    : '';
  return Buffer.from(
    `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock} >>\nstartxref\n${file.length}\n%%EOF`,
    'latin1',
  );
}

/** Lines set one under another. */
export function column(
  lines: string[],
  { y = 200, step = 12, ...rest }: Partial<Piece> & { step?: number } = {},
): Piece[] {
  return lines.map((text, index) => ({ text, y: y + step * index, ...rest }));
}
