/** The flags for a summary's settings, and for the files and hardware that make it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { PithError } from '#shared/errors';
import {
  DEFAULT_DECODING,
  DEFAULT_SETTINGS,
  DEVICES,
  KINDS,
  LENGTH_UNITS,
  METHODS,
  ORDERS,
  type Decoding,
  type Device,
  type Length,
  type Settings,
} from '#shared/summary';
import type { Resources } from '../methods/summarize';
import { choiceOption, positiveNumber, wholeNumber } from './options';

export type SettingsFlags = Partial<
  Pick<Settings, 'method' | 'paper' | 'seed' | 'kind' | 'focus' | 'order'> &
    Record<Length['unit'], number> &
    Decoding
>;

export interface ResourceFlags {
  model?: string;
  parser?: string;
  orderModel?: string;
  device?: Device;
}

function percentage(text: string): number {
  const value = positiveNumber(text.replace(/%$/, ''));
  if (value > 100) throw new InvalidArgumentError('It must be at most 100.');
  return value;
}

export const methodOption = (): Option =>
  choiceOption('--method <name>', `(default: ${DEFAULT_SETTINGS.method})`, METHODS).helpGroup('Summary:');

/** All but the method, of which a command may take one or several. */
export function addSettingsOptions(command: Command): Command {
  const length = (unit: Length['unit'], description: string, parse: (text: string) => number): Option =>
    new Option(`--${unit} <n>`, description)
      .argParser(parse)
      .conflicts(LENGTH_UNITS.filter((other) => other !== unit));
  const { keptTokens, lambda, topK, cutAt, rounds } = DEFAULT_DECODING;
  return command
    .optionsGroup('Summary:')
    .addOption(
      length('sentences', `this many sentences (default: ${DEFAULT_SETTINGS.length.value})`, wholeNumber()),
    )
    .addOption(length('words', 'the whole sentences whose total is nearest to this', wholeNumber()))
    .addOption(length('percent', 'this share of the document', percentage))
    .option('--paper', 'the method exactly as published')
    .option('--focus <words>', 'draw the summary toward a topic')
    .addOption(choiceOption('--kind <kind>', 'of document (default: inferred from the text)', KINDS))
    .addOption(choiceOption('--order <order>', 'of the summary’s sentences', ORDERS))
    .option('--seed <n>', `drives every random choice (default: ${DEFAULT_SETTINGS.seed})`, wholeNumber(0))
    .optionsGroup('Semantic Units with --paper:')
    .option(
      '--kept-tokens <t>',
      `keep sentences until they hold this many tokens (default: ${keptTokens})`,
      wholeNumber(),
    )
    .option('--lambda <λ>', `divides a unit’s score in the second round (default: ${lambda})`, positiveNumber)
    .option(
      '--top-k <k>',
      `sample each token from this many of the likeliest (default: ${topK})`,
      wholeNumber(),
    )
    .option('--cut-at <l>', `cut the summary at this many words (default: ${cutAt})`, wholeNumber())
    .option('--rounds <n>', `1 or 2 (default: ${rounds})`, wholeNumber());
}

export function addResourceOptions(command: Command): Command {
  return command
    .optionsGroup('Models:')
    .option('--model <file>', 'a Semantic Units model, in place of the shipped one')
    .option('--parser <file>', 'a parser for the noun-phrase graph, in place of the shipped one')
    .option('--order-model <file>', 'an orderBERT model, in place of the shipped one')
    .addOption(choiceOption('--device <name>', 'what runs the models', DEVICES));
}

function given<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** The defaults with these flags' changes, or nothing if no flag was given. */
export async function settingsFrom(flags: SettingsFlags): Promise<Settings | undefined> {
  const { method, paper, seed, kind, focus, order, keptTokens, lambda, topK, cutAt, rounds } = flags;
  const unit = LENGTH_UNITS.find((name) => flags[name] !== undefined);
  const length = unit && { unit, value: flags[unit]! };
  const changes = given({ method, length, paper, seed, kind, focus, order });
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const decoding = given({ keptTokens, lambda, topK, cutAt, rounds });
  if (Object.keys(decoding).length === 0) return Object.keys(changes).length > 0 ? settings : undefined;

  // The schema knows their ranges. It is slow to load, so the other flags do without it.
  const { settingsSchema } = await import('#shared/settings-schema');
  const issue = settingsSchema.safeParse({ ...DEFAULT_SETTINGS, decoding }).error?.issues[0];
  if (!issue) return { ...settings, decoding };
  const flag = String(issue.path.at(-1)).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new PithError('invalid-request', `--${flag}: ${issue.message}`);
}

export function resourcesFrom({ model, parser, orderModel, device }: ResourceFlags): Resources {
  return given({ modelPath: model, parserPath: parser, orderPath: orderModel, device });
}
