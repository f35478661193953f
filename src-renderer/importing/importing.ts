import type { Picked } from '#shared/bridge';
import { hasRows, type ReadOptions } from '#shared/formats';
import { notices } from '../app/notices.svelte';
import { call } from '../bridge';
import { dialogs } from '../design/dialogs.svelte';
import { jobs } from '../jobs/jobs.svelte';
import { library } from '../library/library.svelte';
import ColumnDialog from './ColumnDialog.svelte';

export async function importPicked(picked: Picked): Promise<void> {
  const key = Symbol();
  try {
    const paths = await picked
      .deliver({ onProgress: (sent, total) => jobs.uploads.set(key, { sent, total }), onSkip: notices.warn })
      .finally(() => jobs.uploads.delete(key));
    await importPaths(paths);
  } finally {
    picked.release();
  }
}

/** Imports into the open collection, first asking for the columns of each table. */
export async function importPaths(paths: string[], options: ReadOptions = {}): Promise<void> {
  const { collectionId } = library.place;
  const start = async (paths: string[], options: ReadOptions): Promise<void> =>
    jobs.track(await call('importPaths', { paths, collectionId, ...options }));

  const others = paths.filter((path) => !hasRows(path));
  if (others.length > 0) await start(others, options);
  const tables = paths.filter(hasRows);
  while (tables.length > 0) {
    const before = tables.length;
    await dialogs.open(ColumnDialog, {
      path: tables[0],
      others: tables.length - 1,
      given: options,
      async onsubmit(chosen, forAll) {
        const taken = forAll ? tables.length : 1;
        await start(tables.slice(0, taken), chosen);
        tables.splice(0, taken);
      },
    });
    const cancelled = tables.length === before;
    if (cancelled) return;
  }
}
