import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests share the cores, where a run of low priority would starve.
    env: { PITH_TRAINING_PRIORITY: 'normal', PITH_TRAINING_THREADS: '1' },
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['src-*/**/*.test.ts', 'test/*.test.ts'] },
      },
      // Each of these needs something more, which its tests name, and has a script of its own.
      ...['browser', 'electron', 'packaged', 'install'].map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/*.test.ts`] },
      })),
    ],
  },
});
