/** The files on the user's own machine, as a browser hands them over. */
import type { PickKind } from '#shared/bridge';

export interface LocalFile {
  /** Its name, after the picked folder and any folders between, joined by "/". */
  path: string;
  file: File;
}

export function pickFiles(kind: PickKind): Promise<LocalFile[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: kind === 'folder' });
  return new Promise((resolve) => {
    input.oncancel = () => resolve([]);
    input.onchange = () => {
      const files = [...(input.files ?? [])].map((file) => ({
        path: file.webkitRelativePath || file.name,
        file,
      }));
      resolve(files.filter(({ path }) => !isHiddenInFolder(path)));
    };
    input.click();
  });
}

/** Must be called during the drop event: the browser empties `drop` after it. */
export async function droppedFiles(drop: DataTransfer): Promise<LocalFile[]> {
  const found = [...drop.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A folder's import leaves these out, so they need not travel. */
const isHiddenInFolder = (path: string): boolean => path.includes('/.');

async function filesUnder(entry: FileSystemEntry): Promise<LocalFile[]> {
  const path = entry.fullPath.slice(1);
  if (isHiddenInFolder(path)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: LocalFile[][] = [];
  // A reader gives its entries in batches, then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}
