/** Text as the numbered pieces that a network reads, by longest match against a vocabulary. */

/**
 * A `learned` piece is literal text, with its leading space; ids below `FIRST_PIECE` are markers and bytes.
 * A `wordpiece` vocabulary is BERT's, where "##" marks a piece that goes on with a word.
 */
export interface Vocabulary {
  kind: 'learned' | 'wordpiece';
  pieces: string[];
}

export interface Encoded {
  ids: number[];
  /** Where in the text each piece ends. */
  ends: number[];
}

export interface Tokenizer {
  size: number;
  start: number;
  end: number;
  /** Stops soon after `most` pieces. */
  encode(text: string, most?: number): Encoded;
  decode(ids: number[]): string;
}

const FIRST_BYTE = 2;
export const FIRST_PIECE = FIRST_BYTE + 256;

/** No learned piece crosses from one of these chunks to the next. Together they are the whole text. */
export const CHUNK = / ?[\p{L}\p{M}]{1,24}| ?\p{N}{1,4}| ?\S|\s/gu;
const BERT_CHUNK = /[\p{P}!-/:-@[-`{-~\p{sc=Han}]|[^\s\p{C}\p{P}!-/:-@[-`{-~\p{sc=Han}]{1,100}/gu;
const LARGEST_CACHE = 200_000;

function longestMatch(
  ids: Map<string, number>,
  text: string,
  start: number,
  prefix = '',
): [id: number, end: number] | undefined {
  for (let end = text.length; end > start; end--) {
    const id = ids.get(prefix + text.slice(start, end));
    if (id !== undefined) return [id, end];
  }
}

function encoder(chunks: RegExp, encodeChunk: (chunk: string) => Encoded): Tokenizer['encode'] {
  const known = new Map<string, Encoded>();
  return (text, most = Infinity) => {
    const all: Encoded = { ids: [], ends: [] };
    for (const { 0: chunk, index } of text.matchAll(chunks)) {
      if (all.ids.length >= most) break;
      let encoded = known.get(chunk);
      if (!encoded) {
        if (known.size >= LARGEST_CACHE) known.clear();
        // A substring keeps its whole document alive, so the cache holds a copy.
        known.set(Buffer.from(chunk).toString(), (encoded = encodeChunk(chunk)));
      }
      for (let i = 0; i < encoded.ids.length; i++) {
        all.ids.push(encoded.ids[i]);
        all.ends.push(index + encoded.ends[i]);
      }
    }
    return all;
  };
}

/** A character that no piece holds is spelled in UTF-8 bytes, so that nothing is lost. */
function learnedTokenizer(pieces: string[]): Tokenizer {
  const ids = new Map(pieces.map((piece, i) => [piece, FIRST_PIECE + i]));
  const bytesOf = (id: number): Buffer =>
    id < FIRST_BYTE
      ? Buffer.alloc(0)
      : id < FIRST_PIECE
        ? Buffer.of(id - FIRST_BYTE)
        : Buffer.from(pieces[id - FIRST_PIECE] ?? '');
  return {
    size: FIRST_PIECE + pieces.length,
    start: 0,
    end: 1,
    encode: encoder(CHUNK, (chunk) => {
      const encoded: Encoded = { ids: [], ends: [] };
      for (let at = 0; at < chunk.length;) {
        const match = longestMatch(ids, chunk, at);
        const character = String.fromCodePoint(chunk.codePointAt(at)!);
        at = match?.[1] ?? at + character.length;
        for (const id of match
          ? [match[0]]
          : Array.from(Buffer.from(character), (byte) => FIRST_BYTE + byte)) {
          encoded.ids.push(id);
          encoded.ends.push(at);
        }
      }
      return encoded;
    }),
    decode: (sequence) => Buffer.concat(sequence.map(bytesOf)).toString(),
  };
}

const isMarker = (piece: string): boolean => /^\[\w+\]$/.test(piece);

/** As BERT's tokenizer. With a vocabulary that has no capitals, it drops case and accents. */
function wordPieceTokenizer(pieces: string[]): Tokenizer {
  const ids = new Map(pieces.map((piece, id) => [piece, id]));
  const cased = pieces.some((piece) => /[A-ZА-Я]/.test(piece) && !isMarker(piece));
  return {
    size: pieces.length,
    start: ids.get('[CLS]')!,
    end: ids.get('[SEP]')!,
    encode: encoder(BERT_CHUNK, (chunk) => {
      const word = cased
        ? chunk
        : chunk
            .toLowerCase()
            .normalize('NFD')
            .replace(/\p{Mn}/gu, '');
      const encoded: Encoded = { ids: [], ends: [] };
      for (let at = 0; at < word.length;) {
        const match = longestMatch(ids, word, at, at > 0 ? '##' : '');
        if (!match) return { ids: [ids.get('[UNK]')!], ends: [chunk.length] };
        at = match[1];
        encoded.ids.push(match[0]);
        encoded.ends.push(at === word.length ? chunk.length : Math.min(at, chunk.length));
      }
      return encoded;
    }),
    decode: (sequence) =>
      sequence
        .map((id) => pieces[id] ?? '[UNK]')
        .filter((piece) => !isMarker(piece))
        .map((piece) => (piece.startsWith('##') ? piece.slice(2) : ` ${piece}`))
        .join(''),
  };
}

export function createTokenizer({ kind, pieces }: Vocabulary): Tokenizer {
  return kind === 'learned' ? learnedTokenizer(pieces) : wordPieceTokenizer(pieces);
}
