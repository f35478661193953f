import { readTextFile } from '../formats/read';
import { readTreebank, type TreebankSentence } from '../methods/noun-phrase/parser/conllu';

export async function readTreebanks(paths: string[]): Promise<TreebankSentence[]> {
  return (await Promise.all(paths.map(async (path) => readTreebank(await readTextFile(path), path)))).flat();
}
