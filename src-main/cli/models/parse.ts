import { readTextFile } from '../../formats/read';
import {
  readConllu,
  readTreebank,
  rewriteConllu,
  scoreParses,
} from '../../methods/noun-phrase/parser/conllu';
import { loadParser } from '../../methods/noun-phrase/parser/parser';
import { printJson, write } from '../output';

export async function parseFile(path: string, flags: { parser?: string; score?: boolean }): Promise<void> {
  const text = await readTextFile(path);
  const sentences = (flags.score ? readTreebank : readConllu)(text, path);
  const parses = await (await loadParser(flags.parser)).parse(sentences.map(({ forms }) => forms));
  await (flags.score
    ? printJson(scoreParses(sentences, parses))
    : write(rewriteConllu(text, sentences, parses)));
}
