import type { BlindPair, Choice, Rating } from '#shared/comparisons';
import { toFailure } from '#shared/errors';
import type { DocumentDetail } from '#shared/library';
import { call } from '../../bridge';
import { put, ratings } from '../lists';

/** The pair that is up for a vote in one rating. */
export class Voting {
  readonly #id: () => number;

  shown = $state.raw<{ pair: BlindPair; document: DocumentDetail }>();
  finished = $state(false);
  /** Until the next pair is on screen, a key press would vote on one that nobody has read. */
  busy = $state(false);
  problem = $state('');

  constructor(id: () => number) {
    this.#id = id;
    void this.advance();
  }

  async vote(choice: Choice): Promise<void> {
    const pairId = this.shown?.pair.pairId;
    if (pairId !== undefined) await this.advance(() => call('vote', { pairId, choice }));
  }

  undo(): Promise<void> {
    return this.advance(() => call('undoVote', { id: this.#id() }));
  }

  /** Makes a change, if one is given, and shows the pair that then comes next. */
  async advance(change?: () => Promise<Rating>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const id = this.#id();
    try {
      if (change) put(ratings, await change());
      const pair = await call('nextPair', { id });
      this.shown = pair ? { pair, document: await call('getDocument', { id: pair.documentId }) } : undefined;
      [this.finished, this.problem] = [!pair, ''];
    } catch (error) {
      [this.shown, this.problem] = [undefined, toFailure(error).message];
    }
    this.busy = false;
  }
}
