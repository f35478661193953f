import { build } from 'vite';

/** Commands and workers are tested as built, since that is how they start each other. */
export async function setup() {
  await build({ configFile: 'node.vite.config.ts', logLevel: 'warn' });
}
