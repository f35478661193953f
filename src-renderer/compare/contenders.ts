/** Settings as contenders: each with a name that tells it from the others. */
import type { Contender } from '#shared/comparisons';
import type { Model } from '#shared/models';
import { DEFAULT_SETTINGS, METHODS, type Decoding, type Method, type Settings } from '#shared/summary';
import { expandDecoding } from '#shared/sweeps';
import { facts } from '../app/format';
import {
  DECODING_FIELDS,
  DECODING_KEYS,
  isBaseline,
  METHOD_INFO,
  ORDER_LABELS,
  usualOrder,
} from '../reader/methods';

const LONGEST_LABEL = 190;

/** Without what the method ignores, such as focus words left over from before paper mode was ticked. */
export function heeded({ method, paper, seed, kind, focus, order, model, decoding }: Settings): Settings {
  const units = method === 'semantic-units';
  return {
    ...DEFAULT_SETTINGS,
    method,
    paper,
    order,
    ...(!isBaseline(method) && !paper && { kind, focus }),
    ...(units && { model }),
    ...(units && paper && { decoding, seed }),
    ...(method === 'random' && { seed }),
  };
}

function labelOf(settings: Settings, models: Model[]): string {
  const { method, paper, seed, kind, focus, order, model, decoding = {} } = settings;
  return facts(
    METHOD_INFO[method].label,
    model !== undefined && (models.find(({ fingerprint }) => fingerprint === model)?.name ?? model),
    paper && 'paper mode',
    ...DECODING_KEYS.map(
      (key) => key in decoding && `${DECODING_FIELDS[key].symbol ?? key} = ${decoding[key]}`,
    ),
    order !== undefined && order !== usualOrder(settings) && ORDER_LABELS[order],
    kind !== undefined && `as ${kind}`,
    seed !== DEFAULT_SETTINGS.seed && `seed ${seed}`,
    focus !== undefined && `focus: ${focus}`,
  ).slice(0, LONGEST_LABEL);
}

export function toContenders(all: Settings[], models: Model[]): Contender[] {
  const seen = new Map<string, number>();
  return all.map(heeded).map((settings) => {
    const label = labelOf(settings, models);
    const times = (seen.get(label) ?? 0) + 1;
    seen.set(label, times);
    return { label: times > 1 ? `${label} (${times})` : label, settings };
  });
}

/** What to offer next: a method that is not there yet. */
export const unusedMethod = (all: Settings[]): Method =>
  METHODS.find((each) => !all.some(({ method }) => method === each)) ?? METHODS[0];

/** One model in paper mode, once for each of the values that were typed for one inference setting. */
export function variations(model: string | undefined, key: keyof Decoding, typed: string): Settings[] {
  const { name, max } = DECODING_FIELDS[key];
  const values = typed.split(/[\s,;]+/).filter(Boolean);
  const isValid = (value: number): boolean =>
    value > 0 && (max ? Number.isInteger(value) && value <= max : Number.isFinite(value));
  const bad = values.find((value) => !isValid(Number(value)));
  if (bad !== undefined || values.length === 0) {
    const rule = max ? `whole numbers from 1 to ${max}` : 'numbers above 0';
    throw new Error(`${name} takes ${rule}${bad === undefined ? '' : `, not “${bad}”`}.`);
  }
  const sweep = { vary: 'decoding' as const, field: key, values: [...new Set(values.map(Number))] };
  return expandDecoding(model, sweep).map(({ settings }) => settings);
}
