import type { PathQuestion, Picked, PickKind } from '#shared/bridge';
import { notices } from '../app/notices.svelte';
import { bridge } from '../bridge';

export type FileQuestion = PathQuestion & { kind: PickKind };

/** Paths on the engine's machine. `release` lets go of those that a browser had to upload. */
export type Chosen = { paths: string[] } & Pick<Picked, 'release'>;

export async function chooseFiles(question: FileQuestion): Promise<Chosen> {
  if (bridge.choosePaths) return { paths: await bridge.choosePaths(question), release() {} };
  const { deliver, release } = await bridge.pick(question.kind);
  const paths = await deliver({ onProgress() {}, onSkip: notices.warn });
  return { paths: question.many ? paths : paths.slice(0, 1), release };
}

/** Asks for files, and takes each in turn. */
export async function importEach(
  question: FileQuestion,
  take: (path: string) => Promise<void>,
): Promise<void> {
  const { paths, release } = await chooseFiles(question);
  try {
    for (const path of paths) await take(path);
  } finally {
    release();
  }
}
