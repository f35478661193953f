import { expect, it, vi } from 'vitest';
import { fail } from '../output';
import { openInputs } from './inputs';

vi.mock('../output', () => ({ fail: vi.fn() }));

it.each([
  ['keeps short texts for the second pass', 10, []],
  ['reads long texts again, but not a file that failed', 20_000_000, [['a.txt', 'b.txt']]],
])('%s, and reports a failure once', async (_, length, rereads) => {
  vi.mocked(fail).mockClear();
  const read = vi.fn((files) =>
    files.map((id) =>
      id === 'bad.pdf'
        ? { failure: { name: id, message: 'Bad' } }
        : { document: { id, body: 'x'.repeat(length) } },
    ),
  );
  const inputs = await openInputs({ read }, ['a.txt', 'bad.pdf', 'b.txt'], {});
  const ids = [];
  for (const pass of [1, 2]) for await (const { id } of inputs) ids.push(`${pass} ${id}`);
  expect(ids).toEqual(['1 a.txt', '1 b.txt', '2 a.txt', '2 b.txt']);
  expect(read.mock.calls.slice(1).map(([files]) => files)).toEqual(rereads);
  expect(vi.mocked(fail).mock.calls).toEqual([['Bad', 'bad.pdf']]);
});
