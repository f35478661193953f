/** From summaries and references to a method's row of the table. */
import type { Evaluation, Rouge, Scored } from '#shared/evaluation';
import type { Length, SummarySentence } from '#shared/summary';
import { countWords } from '../text/words';
import { compare, estimate, mean } from './intervals';
import { rouge } from './rouge';

export function scoreSummary(sentences: SummarySentence[], reference: string): Scored {
  const summary = sentences.map(({ text }) => text.replace(/\s+/g, ' ')).join('\n');
  return {
    ...rouge(summary, reference),
    words: countWords(summary),
    sentences: sentences.length,
    generated: sentences.filter(({ generated }) => generated).length,
  };
}

/** Unless one is asked for, every method gets the references' mean length. */
export function referenceLength(references: string[]): Length {
  return { unit: 'words', value: Math.max(1, Math.round(mean(references.map(countWords)))) };
}

/** `lead` has Lead's scores of the same documents, in the same order. */
export function evaluate(scores: Scored[], lead: Scored[]): Evaluation {
  const column = (name: keyof Scored, rows = scores): number[] => rows.map((row) => row[name]);
  const interval = (name: keyof Rouge): [number, number] => {
    const { low, high } = estimate(column(name));
    return [low, high];
  };
  return {
    rouge1: mean(column('rouge1')),
    rouge2: mean(column('rouge2')),
    rougeL: mean(column('rougeL')),
    documents: scores.length,
    words: mean(column('words')),
    generated: mean(column('generated')) / (mean(column('sentences')) || 1),
    intervals: { rouge1: interval('rouge1'), rouge2: interval('rouge2'), rougeL: interval('rougeL') },
    againstLead: compare(column('rouge1'), column('rouge1', lead)),
  };
}
