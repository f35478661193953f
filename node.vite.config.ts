import { defineConfig } from 'vite';

/** Builds everything that runs on stock Node: the command line, the engine and its workers. */
export default defineConfig({
  ssr: {
    // Nearly every command loads these, and Node loads one bundle much sooner than a package's many files.
    noExternal: ['commander', 'zod', 'jschardet'],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/node',
    license: true,
    rolldownOptions: {
      input: {
        pith: 'src-main/cli/pith.ts',
        engine: 'src-main/engine/process.ts',
        worker: 'src-main/jobs/worker.ts',
        'errand-worker': 'src-main/jobs/errands/worker.ts',
        'run-worker': 'src-main/jobs/runs/worker.ts',
        'batch-worker': 'src-main/cli/batch/worker.ts',
      },
      // Flat, so that every chunk is the same distance from the package's root.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
