/** English tokens, lemmas and sentence endings from wink-nlp, tied back to offsets in the text. */
import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction, type WinkMethods } from 'wink-nlp';
import type { Token } from './document';

/** wink remembers every word it meets and fails past a million, so it is replaced well before that. */
const TOKENS_PER_READER = 600_000;
/** Blocks end at a paragraph if they can, else at a sentence or a space. */
const BLOCK =
  /[^]{1,100000}$|[^]{50000,100000}(?:\n\s*\n)|[^]{50000,100000}[.?!]\s|[^]{1,100000}\s|[^]{1,100000}/g;
/** Longer than any word: wink's patterns take seconds over such a run. */
const NOT_A_WORD = /(?<!\S)\S{80,}/g;

// wink re-encodes this table in place each time that it is loaded, until the string overflows.
const entityPatterns = (model.metaCER as () => unknown)();
let reader: { nlp: WinkMethods; tokens: number } | undefined;

function currentReader(): NonNullable<typeof reader> {
  if (!reader || reader.tokens > TOKENS_PER_READER) {
    reader = { nlp: winkNLP({ ...model, metaCER: () => entityPatterns }, ['sbd', 'pos']), tokens: 0 };
  }
  return reader;
}

/** The same length as the text, so that offsets carry over. */
function plain(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(NOT_A_WORD, (run) => ' '.repeat(run.length));
}

/** `endings` are the offsets at which wink would end a sentence. */
export function readEnglish(text: string): { tokens: Token[]; endings: number[] } {
  const tokens: Token[] = [];
  const endings: number[] = [];
  for (const { 0: block, index: offset } of plain(text).matchAll(BLOCK)) {
    const current = currentReader();
    const { its } = current.nlp;
    const document = current.nlp.readDoc(block.replace(/\s{2,}|[^\S ]/g, ' '));
    const forms = document.tokens().out();
    if (forms.length === 0) continue;
    const lemmas = document.tokens().out(its.lemma as ItsFunction<string>) as string[];
    current.tokens += forms.length;

    let cursor = 0;
    const ends = forms.map((form, i) => {
      const at = block.indexOf(form, cursor);
      if (at < 0 || form === '') return cursor;
      cursor = at + form.length;
      tokens.push({ start: offset + at, end: offset + cursor, form, lemma: lemmas[i] ?? form });
      return cursor;
    });
    const spans = document.sentences().out(its.span) as unknown as [number, number][];
    for (const [, last] of spans) endings.push(offset + (ends[last] ?? cursor));
  }
  return { tokens, endings };
}
