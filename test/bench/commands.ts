/** Each command from start to exit, on two cores. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { longDocument, readSplit, writeRows } from './corpora';
import { printTable } from './tables';
import { inSeconds, medianSeconds, pithOn, secondsOf, timeAndMemory } from './timing';

export async function timeLibrary({ data, scratch }) {
  const [articles, library] = [join(data, 'cnndm/train.jsonl.gz'), ['--library', join(scratch, 'news')]];
  const rows = [];
  for (const [work, ...args] of [
    ['import and summarize', 'import', articles, '--summarize'],
    ['import again', 'import', articles],
    ['list', 'list'],
    ['search', 'search', 'police'],
    ['export as DOCX', 'export', '--out', join(scratch, 'briefing.docx')],
    ['backup', 'backup', join(scratch, 'backup.pith')],
  ]) {
    const { seconds, megabytes } = await timeAndMemory(() => pithOn(2, [...args, ...library]));
    rows.push([work, inSeconds(seconds), seconds > 1 ? `${megabytes.toFixed(0)} MB` : '']);
  }
  printTable(['10,000 news articles', 'Time', 'Most memory'], rows);
}

export async function timeCommands({ data, scratch }) {
  const file = (name, text) => (writeFileSync(join(scratch, name), text), join(scratch, name));
  const news = readSplit(data, 'cnn-cased', 'validation');
  const article = file('article.txt', news[1].text);
  const large = [40_000, 400_000].map((words) => file(`${words}.txt`, longDocument(data, words)));
  const rows = [];
  for (const [command, ...flags] of [
    ['extract'],
    ['summarize'],
    ['summarize', '--paper'],
    ['summarize', '--method', 'semantic-units'],
    ['summarize', '--method', 'lexrank'],
  ]) {
    const row = [
      [command, ...flags].join(' '),
      inSeconds(await medianSeconds(5, () => pithOn(2, [command, article, ...flags]))),
    ];
    for (const path of large)
      row.push(inSeconds(await secondsOf(() => pithOn(2, [command, path, ...flags]))));
    rows.push(row);
  }
  printTable(['Cold', 'A news article', '40,000 words', '400,000 words'], rows);

  const others = [
    ['evaluate, three methods on 500 articles', 'evaluate', writeRows(join(scratch, 'news.jsonl'), news)],
    ['parse, 2,077 sentences', 'parse', join(data, 'ud-en-ewt/test.conllu.gz')],
    [
      'train, to the first step',
      'train',
      join(data, 'ru-rt/train.jsonl.gz'),
      '--schedule',
      'quick',
      '--max-steps',
      '1',
      '--out',
      join(scratch, 'model.pith'),
    ],
  ];
  const timed = [];
  for (const [work, ...args] of others) timed.push([work, inSeconds(await secondsOf(() => pithOn(2, args)))]);
  printTable(['Command', 'Time'], timed);
}
