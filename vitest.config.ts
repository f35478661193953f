import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['src-*/**/*.test.ts', 'test/*.test.ts'] },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
      { extends: true, test: { name: 'electron', include: ['test/electron/*.test.ts'] } },
    ],
  },
});
