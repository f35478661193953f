import { join, parse, resolve } from 'node:path';
import type { modelCalls } from '#shared/calls/models';
import { PithError, toFailure } from '#shared/errors';
import type { Model } from '#shared/models';
import { findModel, getModel, listModels } from '../../jobs/catalogue';
import { copyIn } from '../../jobs/runs/inputs';
import { modelPath, remove, withScratch } from '../../library/folders';
import * as models from '../../library/models';
import type { Context, Handlers } from './context';

export function modelHandlers(context: Context): Handlers<typeof modelCalls> {
  const { library, errands, changeList, emit } = context;

  async function getOwn(fingerprint: string): Promise<Model> {
    const model = await getModel(library, fingerprint);
    if (model.shipped) throw new PithError('invalid-request', 'A shipped model cannot be renamed or deleted');
    return model;
  }

  return {
    listModels: () => listModels(library),
    async renameModel({ fingerprint, name }) {
      await getOwn(fingerprint);
      changeList('models', () => models.renameModel(library, fingerprint, name));
    },
    async setDefaultModel({ fingerprint }) {
      const model = await getModel(library, fingerprint);
      changeList('models', () => models.setDefault(library, model));
    },
    importModel: ({ path: given }) =>
      withScratch(context, async (folder) => {
        // It is the copy that is checked, as the original could change.
        const path = join(folder, 'model');
        await copyIn(resolve(given), path);
        const facts = await errands
          .alone()('training', 'checkModel', path)
          .catch((error: unknown) => {
            throw new PithError(
              'invalid-model',
              toFailure(error).message.replace(path, () => given),
            );
          });
        const known = await findModel(library, facts.fingerprint);
        if (known?.shipped) return known;
        return changeList('models', () =>
          models.addModel(library, { path, name: parse(given).name.slice(0, 200) }, facts),
        );
      }),
    async deleteModel({ fingerprint }) {
      const model = await getOwn(fingerprint);
      changeList('models', () => models.deleteModel(library, model));
      remove(modelPath(library, fingerprint));
      emit({ type: 'changed', list: 'runs' });
    },
  };
}
