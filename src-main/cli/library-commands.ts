/** The commands that work on a library. */
import { Option, type Command } from 'commander';
import { EXPORT_FORMATS } from '#shared/briefing';
import { FORMAT_EXTENSIONS } from '#shared/formats';
import { SORT_KEYS } from '#shared/library';
import { addReadOptions, choiceOption, jsonOption, libraryOption, wholeNumber } from './options';
import { addSettingsOptions, methodOption } from './settings-options';

function addScopeOptions(command: Command): Command {
  return command
    .optionsGroup('Which documents:')
    .option('--collection <name>', 'those in this collection')
    .option('--tag <name>', 'those with this tag; repeat it for more', (tag, tags: string[] = []) => [
      ...tags,
      tag,
    ])
    .option('--language <code>', 'those in this language, such as en')
    .addOption(choiceOption('--file-type <type>', 'those from such files', Object.keys(FORMAT_EXTENSIONS)))
    .option('--summarized', 'those with a summary')
    .option('--no-summarized', 'those without')
    .option('--trash', 'those in the trash')
    .addOption(choiceOption('--sort <key>', '(default: best match, else newest, first)', SORT_KEYS))
    .option('--descending', 'with --sort: the last first');
}

export function addLibraryCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).addOption(libraryOption()).addOption(jsonOption());
  const limit = new Option('--limit <n>', 'print at most this many').argParser(wholeNumber());

  const importing = command(
    'import',
    'add files and folders to the library; what it has already is passed over',
  )
    .argument('<path...>')
    .option('--collection <name>', 'put them in this collection, which is made if need be')
    .option('--languages <file>', 'first save these definitions of languages in the library')
    .option('--summarize', 'summarize them too, as any flag for the summary also asks')
    .addOption(methodOption())
    .action(async (paths, flags) => (await import('./library/import')).importFiles(paths, flags));
  addReadOptions(addSettingsOptions(importing));

  addScopeOptions(command('list', 'list the library’s documents').addOption(limit)).action(async (flags) =>
    (await import('./library/list')).list(undefined, flags),
  );

  const search = command('search', 'find the documents that hold every word or "quoted phrase"')
    .argument('<query...>')
    .option('--in-summaries', 'look in summaries alone')
    .addOption(limit)
    .action(async (words: string[], flags) => (await import('./library/list')).list(words.join(' '), flags));
  addScopeOptions(search);

  const exporting = command('export', 'write a briefing; documents with no summary are summarized first')
    .argument('[id...]', 'these documents (default: all that the flags choose)', (id, ids: number[] = []) => [
      ...ids,
      wholeNumber()(id),
    ])
    .addOption(
      choiceOption(
        '--format <name>',
        '(default: by the extension of --out, else markdown)',
        EXPORT_FORMATS,
      ).conflicts('json'),
    )
    .option('--out <file>', 'write to this file (default: standard output)')
    .option('--title <text>', 'the briefing’s title')
    .addOption(methodOption())
    .action(async (ids, flags) => (await import('./library/export')).exportBriefing(ids, flags));
  addSettingsOptions(addScopeOptions(exporting).option('--query <text>', 'those that this search finds'));

  command('resume', 'finish the jobs that were interrupted').action(async (flags) =>
    (await import('./library/resume')).resume(flags),
  );

  command('backup', 'copy the library, with its models, to one file')
    .argument('<file>')
    .action(async (file, flags) => (await import('./library/backup')).backUp(file, flags));

  command('restore', 'unpack a backup into a folder that holds no library')
    .argument('<file>')
    .action(async (file, flags) => (await import('./library/backup')).restore(file, flags));
}
