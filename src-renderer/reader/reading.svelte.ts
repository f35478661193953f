import { unwrap } from '#shared/bridge';
import type { DocumentDetail } from '#shared/library';
import { pageAt } from '#shared/outline';
import type { Span, Summary } from '#shared/summary';
import { bridge } from '../bridge';
import { disjoint } from '../design/spans';
import { findMatches } from './passages';

/** A document with the summary that is being read, which need not be a stored one. */
export type Read = Omit<DocumentDetail, 'summary'> & { summary: Summary | null };

/** Where the user is in one document. The summary, the source and the graph all share it. */
export class Reading {
  readonly #document: () => Read;
  readonly #query: () => string;
  /** Kept by its text, so that it stays picked when the summary is made again. */
  #phraseText = $state<string>();

  /** Where the picked summary sentence starts. */
  sentenceStart = $state<number>();
  /** An index into `mentions`, or -1 before the first step. */
  mention = $state(-1);
  /** The offset that the source should show. Each request is a new object, so that asking twice works. */
  target = $state.raw<{ offset: number }>();
  /** Whether the units' weights are shown, where the summary has any. */
  heat = $state(true);

  constructor(document: () => Read, query: () => string = () => '') {
    this.#document = document;
    this.#query = query;
  }

  readonly body = $derived.by(() => this.#document().body);
  readonly outline = $derived.by(() => this.#document().outline);
  readonly hasOriginal = $derived.by(() => this.#document().path !== null);
  readonly language = $derived.by(() => this.#document().language);
  readonly summary = $derived.by(() => this.#document().summary);
  readonly query = $derived.by(() => this.#query());
  readonly graph = $derived(this.summary?.graph?.phrases.length ? this.summary.graph : undefined);
  readonly passages = $derived(disjoint(this.summary?.sentences ?? []));
  /** An index into the graph's phrases, or -1. */
  readonly phraseIndex = $derived(
    this.graph?.phrases.findIndex(({ text }) => text === this.#phraseText) ?? -1,
  );
  readonly phrase = $derived(this.graph?.phrases[this.phraseIndex]);
  /** Of the picked phrase, else of the words searched for. */
  readonly mentions = $derived(
    this.phrase ? disjoint(this.phrase.mentions) : findMatches(this.body, this.query),
  );
  /** The heat map gives way to mentions. */
  readonly units = $derived((this.heat && this.mentions.length === 0 && this.summary?.units) || []);

  /** By default, at the page of the picked sentence. */
  async openOriginal(page = pageAt(this.outline, this.sentenceStart ?? 0)): Promise<void> {
    unwrap(await bridge.openOriginal(this.#document().id, page));
  }

  pickSentence({ start }: Span): void {
    this.sentenceStart = start;
    this.target = { offset: start };
  }

  /** Picking the picked phrase again, or -1, lets go of it. */
  pickPhrase(index: number): void {
    this.#phraseText = index === this.phraseIndex ? undefined : this.graph?.phrases[index]?.text;
    this.mention = -1;
    if (this.phrase) this.step(1);
  }

  step(by: 1 | -1): void {
    const { length } = this.mentions;
    if (length === 0) return;
    this.mention = this.mention < 0 && by < 0 ? length - 1 : (this.mention + by + length) % length;
    this.target = { offset: this.mentions[this.mention].start };
  }
}
