import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './page';
import { serve } from './support';

test.runIf(process.platform === 'linux').each([
  ['no display', { DISPLAY: '', WAYLAND_DISPLAY: '' }, /no display/],
  ['no Electron', { DISPLAY: ':none', PITH_ELECTRON: '/missing/electron' }, /Electron could not start/],
])('with %s, pith open says so and serves the views', async (_case, env, message) => {
  const { url, messages } = await serve(join(temporaryFolder(), 'library'), { command: 'open', env });
  expect(await (await fetch(url)).text()).toContain('<title>Pith</title>');
  expect(messages()).toMatch(message);
});
