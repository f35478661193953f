import { unwrap, type Libraries } from '#shared/bridge';
import type { EngineEvent } from '#shared/contract';
import { recall } from '../app/remember.svelte';
import { bridge } from '../bridge';

/** Which library is open, and the way to another. */
class KnownLibraries {
  known = $state.raw<Libraries>();

  onEvent({ type }: EngineEvent): void {
    if (type === 'ready') void this.#reload();
  }

  async open(directory: string, { create = false } = {}): Promise<void> {
    unwrap(await bridge.openLibrary({ directory, create }));
  }

  async #reload(): Promise<void> {
    const answer = await bridge.listLibraries();
    if ('failure' in answer) return;
    // Every id that the views hold means something else in another library, so they start afresh.
    if (this.known && this.known.current !== answer.result.current) return location.reload();
    recall(answer.result.current);
    this.known = answer.result;
  }
}

export const libraries = new KnownLibraries();
