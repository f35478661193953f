/** Options that several commands share, and the parsers of their values. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ReadOptions } from '#shared/formats';
import { READING_LIMITS, type Limits } from '../limits';

export function wholeNumber(least = 1): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, at least ${least}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

/** One of `choices`, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg!;
  return option.argParser((text, previous) => check(text.toLowerCase(), previous));
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line');

export const libraryOption = (): Option =>
  new Option('--library <dir>', 'the library’s folder (default: the one last chosen in the app)');

/** For a command that has no library, and so no definitions of its own. */
export function addLanguagesOption(command: Command): Command {
  return command
    .option('--languages <file>', 'definitions of languages, as the app exports them')
    .hook('preAction', async () => {
      const { languages } = command.opts<{ languages?: string }>();
      if (languages === undefined) return;
      const { readLanguages } = await import('../formats/languages');
      (await import('../text/profiles')).useLanguages(await readLanguages(languages));
    });
}

export interface ReadFlags extends ReadOptions {
  timeLimit: number;
  memoryLimit: number;
  workers?: number;
}

export function addReadOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--field <name>', 'the column or key that holds a row’s text (default: text)')
    .option('--title-field <name>', 'the one that holds its title (default: title)')
    .option('--reference-field <name>', 'the one that holds its reference summary (default: summary)')
    .option('--encoding <name>', 'such as windows-1251 (default: recognized from the bytes)')
    .option('--time-limit <seconds>', 'for reading one file', positiveNumber, READING_LIMITS.seconds)
    .option('--memory-limit <MB>', 'for reading one file', wholeNumber(), READING_LIMITS.megabytes)
    .option('--workers <n>', 'how many processes may work at once (default: one a core)', wholeNumber());
}

export function readOptionsFrom({ field, titleField, referenceField, encoding }: ReadFlags): ReadOptions {
  return { field, titleField, referenceField, encoding };
}

export function readingLimitsFrom({ timeLimit, memoryLimit }: ReadFlags): Limits {
  return { seconds: timeLimit, megabytes: memoryLimit };
}
