/** What each call of the contract does. Requests arrive validated. */
import { basename, resolve } from 'node:path';
import type { Call, EngineEvent, Request, Results } from '#shared/contract';
import type { Job } from '#shared/library';
import { listFiles } from '../formats/folders';
import { checkBody } from '../formats/limits';
import { openingOf, tidyTitle } from '../formats/title';
import * as queue from '../jobs/queue';
import type { Runner } from '../jobs/runner';
import * as collections from '../library/collections';
import type { Library } from '../library/database';
import * as documents from '../library/documents';
import { listDocuments, selectIds } from '../library/search';
import { rememberSettings } from '../library/summaries';
import { packagePath } from '../paths';

export type Handlers = { [C in Call]: (request: Request<C>) => Results[C] | Promise<Results[C]> };

export function createHandlers(
  library: Library,
  runner: Runner,
  emit: (event: EngineEvent) => void,
): Handlers {
  function change<T>(work: () => T): T {
    const result = library.write(work);
    emit({ type: 'library' });
    return result;
  }

  function changeOnly(work: () => void): null {
    change(work);
    return null;
  }

  function startJob(describe: () => queue.NewJob): Job {
    const job = library.write(() => {
      const described = describe();
      if (described.collectionId !== null) collections.requireCollection(library, described.collectionId);
      return runner.add(described);
    });
    emit({ type: 'job', job });
    runner.refresh();
    return queue.getJob(library, job.id);
  }

  async function startImport(
    label: string,
    { paths, collectionId, field }: Request<'importPaths'>,
  ): Promise<Job> {
    const targets = await listFiles(paths.map((path) => resolve(path)));
    return startJob(() => ({
      kind: 'import',
      label,
      targets,
      collectionId: collectionId ?? null,
      options: { field },
    }));
  }

  return {
    listCollections: () => ({
      collections: collections.listCollections(library),
      documents: documents.countDocuments(library),
    }),
    createCollection: ({ name }) => change(() => collections.createCollection(library, name)),
    renameCollection: ({ id, name }) => changeOnly(() => collections.renameCollection(library, id, name)),
    deleteCollection: ({ id }) => changeOnly(() => collections.deleteCollection(library, id)),
    addToCollection: ({ collectionId, selection }) =>
      changeOnly(() => collections.addToCollection(library, collectionId, selectIds(library, selection))),
    removeFromCollection: ({ collectionId, selection }) =>
      changeOnly(() =>
        collections.removeFromCollection(library, collectionId, selectIds(library, selection)),
      ),

    listDocuments: (request) => listDocuments(library, request),
    getDocument: ({ id }) => documents.getDocument(library, id),
    deleteDocuments({ selection }) {
      change(() => documents.deleteDocuments(library, selectIds(library, selection)));
      // The log still holds the deleted text.
      library.row('PRAGMA wal_checkpoint(TRUNCATE)');
      return null;
    },

    importPaths(request) {
      const [first, ...others] = request.paths;
      return startImport(
        basename(resolve(first)) + (others.length > 0 ? ` and ${others.length} more` : ''),
        request,
      );
    },
    async importText({ text: body, title, collectionId }) {
      checkBody(body);
      const { prepareDocument } = await import('../library/prepare');
      const pasted = {
        title: tidyTitle(title ?? openingOf(body)),
        body,
        source: null,
        reference: null,
        credit: null,
      };
      const prepared = prepareDocument(pasted);
      return change(() => documents.addDocuments(library, [prepared], collectionId ?? null)[0]);
    },
    importSamples: () => startImport('Samples', { paths: [packagePath('resources/samples/samples.jsonl')] }),

    summarize: ({ selection, settings, collectionId }) =>
      startJob(() => {
        const targets = selectIds(library, selection);
        rememberSettings(library, targets, settings);
        const label =
          targets.length === 1 ? '1 document' : `${targets.length.toLocaleString('en')} documents`;
        return { kind: 'summarize', label, targets, collectionId: collectionId ?? null, options: {} };
      }),

    listJobs: () => queue.listJobs(library),
    listJobFailures: ({ id }) => queue.listJobFailures(library, id),
    cancelJob({ id }) {
      change(() => queue.cancelJob(library, id));
      emit({ type: 'job', job: queue.getJob(library, id) });
      runner.refresh();
      return null;
    },
    clearFinishedJobs() {
      queue.clearFinishedJobs(library);
      return null;
    },
  };
}
