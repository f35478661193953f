import type { Imported } from '#shared/library';
import { readingLimitsFrom, readOptionsFrom, type ReadFlags } from '../options';
import { counted, note, printJson } from '../output';
import { settingsFrom, type SettingsFlags } from '../settings-options';
import { findCollection } from './scope';
import { withLibrary, type LibraryFlags, type Session } from './session';

type Flags = LibraryFlags &
  ReadFlags &
  SettingsFlags & { collection?: string; summarize?: boolean; languages?: string };

async function ensureCollection(session: Session, name: string): Promise<number> {
  return ((await findCollection(session, name)) ?? (await session.call('createCollection', { name }))).id;
}

async function defineLanguages({ call, until }: Session, path: string): Promise<void> {
  await call('importLanguages', { path });
  await until(async () => !(await call('listLanguages', {})).reindexing);
}

export async function importFiles(paths: string[], flags: Flags): Promise<void> {
  const settings = await settingsFrom(flags);

  async function work(session: Session): Promise<void> {
    const { call, finish, subscribe } = session;
    if (flags.languages !== undefined) await defineLanguages(session, flags.languages);
    const collectionId =
      flags.collection === undefined ? undefined : await ensureCollection(session, flags.collection);
    const imported: Imported[] = [];
    subscribe((event) => event.type === 'library' && event.imported?.forEach((one) => imported.push(one)));
    const job = await finish(await call('importPaths', { paths, collectionId, ...readOptionsFrom(flags) }));
    note(
      `Added ${counted(job.succeeded, 'document')}; ${job.duplicates} already in the library; ${job.failed} failed`,
    );

    if (settings || flags.summarize) {
      const scope = { summarized: settings ? undefined : false };
      const wanted = new Set(
        await call('listDocumentIds', { scope, offset: 0, limit: Number.MAX_SAFE_INTEGER }),
      );
      const ids = imported.map(({ id }) => id).filter((id) => wanted.has(id));
      const done =
        ids.length > 0 &&
        (await finish(await call('summarize', { selection: { ids }, settings, collectionId })));
      note(`Summarized ${counted(done ? done.succeeded : 0, 'document')}`);
    }
    // Printed last, so that a reader who closes the pipe cannot cut the work short.
    if (flags.json) for (const document of imported) await printJson(document);
  }

  await withLibrary(flags, work, {
    create: true,
    workers: flags.workers,
    limits: { import: readingLimitsFrom(flags) },
  });
}
