import { expect, test } from 'vitest';
import lock from '../package-lock.json';

test('no dependency is only under the GPL or the AGPL', () => {
  const copyleft = Object.entries(lock.packages).filter(([, { license = '' }]) =>
    license.split(' OR ').every((choice) => /\bA?GPL/.test(choice)),
  );
  expect(copyleft.map(([name]) => name)).toEqual([]);
});
