import type { EngineEvent } from '#shared/contract';
import type { Library } from '../library/connection';
import type { Gate } from '../library/gate';
import type { Presence } from '../library/presence';

/** What the parts of one engine share. */
export interface Base {
  library: Library;
  presence: Presence;
  gate: Gate;
  emit(event: EngineEvent): void;
}
