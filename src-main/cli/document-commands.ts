/** The commands that work on files, with no library. */
import type { Command } from 'commander';
import { addLanguagesOption, addReadOptions, jsonOption } from './options';
import { addResourceOptions, addSettingsOptions, methodOption } from './settings-options';

export function addDocumentCommands(program: Command): void {
  const summarize = program
    .command('summarize')
    .description('summarize files and folders, with no library; together they are the IDF corpus')
    .argument('<path...>', 'a .jsonl, .jsonl.gz, .csv or .tsv file holds one document a row')
    .addOption(jsonOption())
    .addOption(methodOption())
    .action(async (paths, flags) => (await import('./summarize')).summarizeFiles(paths, flags));
  addReadOptions(addLanguagesOption(addResourceOptions(addSettingsOptions(summarize))));

  const extract = program
    .command('extract')
    .description('print the body text that would be summarized')
    .argument('<path...>')
    .addOption(jsonOption())
    .action(async (paths, flags) => (await import('./extract')).extractFiles(paths, flags));
  addReadOptions(extract);
}
