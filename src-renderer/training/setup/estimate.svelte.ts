import { toFailure } from '#shared/errors';
import type { RunEstimate, UnitsSetup } from '#shared/runs';
import { call } from '../../bridge';
import { checked } from './draft.svelte';

const GUESSED_TOKENS = 1000;

/** What decides how many tokens a corpus has. */
const corpusKey = ({ collectionIds, share, schedule }: UnitsSetup): string =>
  JSON.stringify([collectionIds, share, schedule.model.vocabularySize]);

/** The last estimate, and how much of it still holds for the draft. */
class Estimating {
  last = $state.raw<{ setup: UnitsSetup; estimate: RunEstimate }>();
  busy = $state(false);
  problem = $state('');

  readonly isStale = $derived(JSON.stringify(this.last?.setup) !== JSON.stringify(checked.setup));
  readonly size = $derived(
    this.last && (!checked.setup || corpusKey(this.last.setup) === corpusKey(checked.setup))
      ? this.last.estimate.size
      : undefined,
  );
  readonly guessedSize = $derived.by(() => {
    const documents = Math.ceil(checked.documents * (checked.setup?.share ?? 1)) || 1;
    return { documents, tokens: documents * GUESSED_TOKENS };
  });

  async measure(): Promise<void> {
    const { setup } = checked;
    if (!setup || this.busy) return;
    Object.assign(this, { busy: true, problem: '' });
    try {
      this.last = { setup, estimate: await call('estimateRun', { setup }) };
    } catch (error) {
      Object.assign(this, { last: undefined, problem: toFailure(error).message });
    }
    this.busy = false;
  }
}

export const estimating = new Estimating();
