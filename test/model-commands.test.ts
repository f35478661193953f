import { existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pith, rowsOf, startPith } from './support/cli';
import { summaryOf } from './support/summaries';
import { jsonLines, note } from './support/texts';
import { NOTES, scratchFolder, tinySchedule } from './support/training';

const folder = scratchFolder();
function file(name, text) {
  writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  return join(folder, name);
}
const withReference = (text) => ({
  text,
  summary: text
    .split(/(?<=\.) /)
    .slice(0, 2)
    .join('\n'),
});
const corpus = file('corpus.jsonl', jsonLines(NOTES.map(withReference)));
const schedule = file('schedule.json', tinySchedule());

describe('train', () => {
  const args = (out, ...more) => [
    'train',
    corpus,
    '--schedule',
    schedule,
    '--out',
    join(folder, out),
    '--device',
    'cpu',
    '--json',
    ...more,
  ];
  const bytes = (out) => readFileSync(join(folder, out));
  const losses = (ended) => rowsOf(ended).map(({ step, phase, loss }) => [step, phase, loss]);
  const whole = pith(args('whole.pith', '--max-steps', '40'));

  test('case 27: 40 steps equal 20 + 20, across a phase boundary and in mid-accumulation', async () => {
    const first = await pith(args('parts.pith', '--max-steps', '20'));
    const second = await pith(args('parts.pith', '--max-steps', '40', '--resume'));
    expect([...losses(first), ...losses(second)]).toEqual(losses(await whole));
    expect(rowsOf(second).at(-1)).toMatchObject({
      step: 40,
      phase: 2,
      tokensPerSecond: expect.any(Number),
      heldOutLoss: expect.any(Number),
    });
    expect(bytes('parts.pith').equals(bytes('whole.pith'))).toBe(true);
    expect(existsSync(join(folder, 'parts.pith.corpus'))).toBe(false);

    expect((await pith(args('parts.pith', '--resume', '--seed', '2'))).stderr).toContain(
      'made with another seed',
    );
    const checkpoint = join(folder, 'parts.pith.checkpoint');
    truncateSync(checkpoint, statSync(checkpoint).size - 1);
    expect(await pith(args('parts.pith', '--resume'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${checkpoint}: damaged`),
    });
  });

  test('so they do after SIGKILL', async () => {
    const { child, output, ended } = startPith(args('killed.pith', '--max-steps', '40'));
    child.stdout.on('data', () => output.stdout.includes('"step":12,') && child.kill('SIGKILL'));
    expect((await ended).code).toBe(null);
    const resumed = losses(await pith(args('killed.pith', '--max-steps', '40', '--resume')));
    expect(resumed[0][0]).toBeGreaterThan(10);
    expect(resumed).toEqual(losses(await whole).slice(resumed[0][0] - 1));
    expect(bytes('killed.pith').equals(bytes('whole.pith'))).toBe(true);
  });

  test('divergence stops the run and keeps the last good checkpoint', async () => {
    const wild = tinySchedule({ steps: 10, optimizer: { name: 'adam' } });
    wild.phases[1].learningRate = 1000;
    const { code, stderr } = await pith(args('wild.pith', '--schedule', file('wild.json', wild)));
    expect([code, existsSync(join(folder, 'wild.pith'))]).toEqual([1, false]);
    expect(stderr).toMatch(/diverged at step 1\d/);
    expect(bytes('wild.pith.checkpoint').toString('latin1')).toContain('\\"step\\":10,');
  });

  test('the model summarizes, and evaluate leaves out what it was trained on', async () => {
    await whole;
    const mixed = file('mixed.jsonl', jsonLines([NOTES[0], note(100), note(101)].map(withReference)));
    const ended = await pith([
      'evaluate',
      mixed,
      '--method',
      'semantic-units,lead,oracle',
      '--model',
      join(folder, 'whole.pith'),
      '--sentences',
      '2',
      '--json',
    ]);
    expect(ended.stderr).toContain('Left out 1 document that the model was trained on');
    expect(rowsOf(ended)).toMatchObject([
      { method: 'semantic-units', documents: 2 },
      { method: 'lead', rouge1: 100, rouge2: 100, rougeL: 100 },
      { method: 'oracle', rouge1: 100 },
    ]);
  });
});

test('a file that is no model, or has no references, is refused by name', async () => {
  expect(await pith(['summarize', corpus, '--model', schedule])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${schedule}: not a Pith Semantic Units model`),
  });
  expect(await pith(['evaluate', file('note.txt', note(1))])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--reference-field'),
  });
});

test('a parser trained on a treebank parses it, and gives its language the full rules', async () => {
  const [subjects, verbs, objects] = [
    ['Река', 'Буря', 'Волна', 'Вода'],
    ['затопила', 'разрушила', 'накрыла'],
    ['деревню', 'дорогу', 'школу', 'плотину'],
  ];
  const sentences = subjects.flatMap((subject) =>
    verbs.flatMap((verb) => objects.map((object) => [subject, verb, object, '.'])),
  );
  const columns = [
    ['NOUN', 2, 'nsubj'],
    ['VERB', 0, 'root'],
    ['NOUN', 2, 'obj'],
    ['PUNCT', 2, 'punct'],
  ];
  const conllu = (known) =>
    sentences
      .map((forms) =>
        forms
          .map((form, i) =>
            [
              i + 1,
              form,
              '_',
              known ? columns[i][0] : '_',
              '_',
              '_',
              ...(known ? columns[i].slice(1) : ['_', '_']),
              '_',
              '_\n',
            ].join('\t'),
          )
          .join(''),
      )
      .join('\n');
  const parser = join(folder, 'parser.pith');
  await pith([
    'train-parser',
    file('gold.conllu', conllu(true)),
    '--out',
    parser,
    '--epochs',
    '30',
    '--device',
    'cpu',
    '--language',
    'ru',
  ]);
  expect((await pith(['parse', file('blank.conllu', conllu(false)), '--parser', parser])).stdout).toBe(
    conllu(true),
  );

  const { graph } = await summaryOf(
    'Река затопила деревню. Буря разрушила деревню.',
    {},
    { parserPath: parser },
  );
  expect([graph.origin, graph.phrases[0].text, graph.links.flatMap(({ relations }) => relations)]).toEqual([
    'parser',
    'деревню',
    ['затопила', 'разрушила'],
  ]);
});
