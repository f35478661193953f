import type { Bridge, PathQuestion, Picked, PickKind, Shell } from '#shared/bridge';
import { READABLE_EXTENSIONS } from '#shared/formats';

const QUESTIONS: Record<PickKind, Pick<PathQuestion, 'title' | 'filter'>> = {
  files: { title: 'Import files', filter: { name: 'Documents', extensions: READABLE_EXTENSIONS } },
  folder: { title: 'Import a folder' },
};

export function windowBridge(shell: Shell<File>): Bridge<DataTransfer> {
  const picked = (paths: string[]): Picked => ({ deliver: async () => paths, release() {} });
  return {
    ...shell,
    // Reactive state is a proxy, which cannot be cloned to another process. The engine reads JSON anyway.
    call: (name, request) => shell.call(name, JSON.parse(JSON.stringify(request))),
    pick: async (kind) =>
      picked(await shell.choosePaths({ ...QUESTIONS[kind], kind, action: 'Import', many: true })),
    dropped: async (drop) => picked([...drop.files].map((file) => shell.pathOf(file)).filter(Boolean)),
  };
}
