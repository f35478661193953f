import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type MainViteConfig } from 'electron-vite';

/** One self-contained CommonJS file: a sandboxed preload script can be nothing else. */
const commonJs = (input: string, outDir: string): MainViteConfig => ({
  build: {
    outDir,
    license: true,
    target: 'node18',
    externalizeDeps: false,
    rolldownOptions: { input, output: { format: 'cjs', entryFileNames: 'index.cjs' } },
  },
});

/** The targets are those of Electron 25, the oldest that the shell is tested on. */
export default defineConfig({
  main: commonJs('src-main/desktop/index.ts', 'out/desktop'),
  preload: commonJs('src-preload/index.ts', 'out/preload'),
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      outDir: 'out/renderer',
      license: true,
      target: 'chrome114',
      minify: true,
      // The content security policy allows no data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'src-renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
