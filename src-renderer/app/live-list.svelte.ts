import type { EngineEvent } from '#shared/contract';
import { bridge, call } from '../bridge';
import { refresher } from './refresher';

type ListName = Extract<EngineEvent, { type: 'changed' }>['list'];

/** One of the engine's lists, loaded again whenever the engine says that it has changed. */
export class LiveList<Item> {
  items = $state.raw<Item[]>([]);
  loaded = $state(false);
  readonly reload: () => Promise<void>;

  constructor(name: ListName, load: () => Promise<Item[]>) {
    this.reload = refresher(async () => {
      // The frame says so when the library cannot be read.
      this.items = await load().catch(() => []);
      this.loaded = true;
    });
    bridge.subscribe((event) => {
      if (event.type === 'ready' || (event.type === 'changed' && event.list === name)) void this.reload();
    });
    void this.reload();
  }
}

export const models = new LiveList('models', () => call('listModels', {}));
