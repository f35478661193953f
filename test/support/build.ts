import { execFileSync } from 'node:child_process';
import { build } from 'vite';

/** Commands, workers and views are tested as built, since that is how they start each other. */
export async function setup(project) {
  if (/browser|electron/.test(project.name))
    execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
  else await build({ configFile: 'node.vite.config.ts', logLevel: 'warn' });
}
