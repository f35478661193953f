import type { Contender, Entry } from '#shared/comparisons';
import type { Request } from '#shared/contract';
import { SvelteMap } from 'svelte/reactivity';
import { refresher } from '../../app/refresher';
import { bridge } from '../../bridge';

export type Made = Exclude<Entry, { failure: unknown }>;

/** What one column asks of the engine. `context` is whatever else its answer depends on. */
export interface Question extends Omit<Request<'compareDocument'>, 'contenders'> {
  contender: Contender;
  context: string;
}

const keyOf = ({ contender, ...rest }: Question): string => JSON.stringify([contender.settings, rest]);

/**
 * The columns' entries. They are asked for one at a time, so that each shows as soon as it is made, and one
 * that is no longer wanted when its turn comes is never made.
 */
export class Entries {
  readonly #known = new SvelteMap<string, Entry>();
  #wanted: Question[] = [];

  readonly #work = refresher(async () => {
    const question = this.#wanted.find((each) => !this.get(each));
    if (!question) return;
    const { documentId, collectionId, length, contender } = question;
    const reply = await bridge.call('compareDocument', {
      documentId,
      collectionId,
      length,
      contenders: [contender],
    });
    this.#known.set(keyOf(question), 'result' in reply ? reply.result[0] : reply);
    void this.#work();
  }, 0);

  get(question: Question): Entry | undefined {
    return this.#known.get(keyOf(question));
  }

  want(questions: Question[]): void {
    this.#wanted = questions;
    const keys = questions.map(keyOf);
    for (const key of this.#known.keys()) if (!keys.includes(key)) this.#known.delete(key);
    void this.#work();
  }

  retry(question: Question): void {
    this.#known.delete(keyOf(question));
    void this.#work();
  }
}

export const made = (entry?: Entry): Made | undefined => (entry && 'summary' in entry ? entry : undefined);

export const letter = (index: number): string => 'ABCD'[index];
