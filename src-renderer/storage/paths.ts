import type { PathQuestion } from '#shared/bridge';
import { bridge } from '../bridge';
import { dialogs } from '../design/dialogs.svelte';
import { libraries } from './libraries.svelte';
import PathPrompt from './PathPrompt.svelte';

export const BACKUP_FILES = { name: 'Pith backup', extensions: ['pithbackup'] };

/** Asks for a path on the engine's machine, natively where that is possible, and does the work with it. */
export async function withPath(question: PathQuestion, work: (path: string) => unknown): Promise<void> {
  if (!bridge.choosePaths) return dialogs.open(PathPrompt, { question, onsubmit: work });
  const [path] = await bridge.choosePaths(question);
  if (path) await work(path);
}

export function inHome(name: string): string {
  const home = libraries.known?.home ?? '';
  return home + (home.includes('\\') ? '\\' : '/') + name;
}
