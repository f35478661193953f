/** Which charts there are, and which metrics share one. */
import type { Metric } from '#shared/runs';
import { figure, percent } from '../format';
import type { Scale } from './plot';

export const METRIC_NAMES: Record<Metric, string> = {
  loss: 'Training loss',
  heldOutLoss: 'Held-out loss',
  accuracy: 'Accuracy',
  tags: 'Tags right',
  uas: 'Heads right (UAS)',
  las: 'Heads and labels right (LAS)',
  tokensPerSecond: 'Tokens a second',
  learningRate: 'Learning rate',
};

export interface Panel {
  title: string;
  metrics: Metric[];
}

const alone = (metric: Metric): Panel => ({ title: METRIC_NAMES[metric], metrics: [metric] });

export const PANELS_OF_ONE: Panel[] = [
  { title: 'Loss', metrics: ['loss', 'heldOutLoss'] },
  { title: 'Held-out scores', metrics: ['tags', 'uas', 'las'] },
  ...(['accuracy', 'tokensPerSecond', 'learningRate'] as const).map(alone),
];

/** Colours then stand for runs, so each metric needs its own chart. */
export const PANELS_OF_MANY = (Object.keys(METRIC_NAMES) as Metric[]).map(alone);

export const formatOf = (metric: Metric): ((value: number) => string) =>
  metric === 'accuracy' ? percent : figure;

export function scaleOf(metric: Metric, logarithmicLoss: boolean): Scale {
  if (metric === 'loss' || metric === 'heldOutLoss') return logarithmicLoss ? 'logarithmic' : 'fitted';
  return metric === 'tokensPerSecond' || metric === 'learningRate' ? 'fromZero' : 'fitted';
}
