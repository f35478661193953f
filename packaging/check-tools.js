/** Runs before npm builds Pith. Given a git URL and --global, npm tries that without installing the build tools. */
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/vite')) {
  console.error(
    'Pith cannot be built without its development dependencies. In a checkout, run "npm ci".\n' +
      'To install it globally from git, run "npm pack GIT_URL", then "npm install --global" on that file.',
  );
  process.exitCode = 1;
}
