import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderWith } from '../../test/support/library';
import { openLibrary } from '../library/database';
import { KINDS } from './kinds';
import { getJob } from './queue';
import { createRunner } from './runner';

const children = vi.hoisted(() => []);
vi.mock('../child', () => ({
  startChild(_, listeners) {
    const child = { ...listeners, send: (task) => (child.task = task), allow() {}, kill: async () => {} };
    children.push(child);
    return child;
  },
}));

it('runs jobs that use all cores one at a time, with their own progress, and leaves the others one worker', () => {
  const store = () => ({ succeeded: 0, duplicates: 0, events: [] });
  Object.assign(KINDS, { long: { ...KINDS.import, usesAllCores: true, store } });
  const library = openLibrary(join(folderWith(), 'library'));
  const runner = createRunner(library, () => {}, { workers: 4 });
  onTestFinished(() => runner.close().then(library.close));
  const add = (kind, targets) => runner.add({ kind, targets, options: {} }).id;
  const [first, second, other] = [add('long', ['a']), add('long', ['b']), add('import', [...'cdefgh'])];
  runner.refresh();
  expect(children.map(({ task }) => task.jobId)).toEqual([first, other]);

  const itemId = children[0].task.items[0].id;
  children[0].onMessage({
    itemId,
    bookmark: { step: 40 },
    progress: { finished: 40, total: 90 },
    characters: 1e6,
  });
  expect(getJob(library, first)).toMatchObject({ state: 'running', finished: 40, total: 90 });
  children[0].onMessage({ itemId, progress: { finished: 90, total: 90 } });
  expect(getJob(library, first)).toMatchObject({ state: 'done', finished: 90 });
  expect(children.map(({ task }) => task.jobId)).toEqual([second, other]);
});
