import { powerSaveBlocker } from 'electron';
import type { Engine } from '#shared/contract';

/** Keeps the machine from sleeping while the engine has work in hand. The screen may still turn off. */
export function stayAwakeWhileBusy(engine: Engine): void {
  let blocker: number | undefined;
  engine.subscribe((event) => {
    if (event.type === 'busy' && event.busy) blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    else if ((event.type === 'busy' || event.type === 'ready') && blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  });
}
