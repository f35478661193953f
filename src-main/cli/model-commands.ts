/** The commands that train, run and measure models. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEVICES, METHODS } from '#shared/summary';
import { PARTS } from '../methods/method';
import { addLanguagesOption, addReadOptions, choiceOption, jsonOption, wholeNumber } from './options';
import { addResourceOptions, addSettingsOptions } from './settings-options';

function listOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, `${description}: ${choices.join(', ')}`).argParser(
    (text, earlier: string[] = []) => {
      const names = text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
      const unknown = names.find((name) => !choices.includes(name));
      if (unknown) throw new InvalidArgumentError(`"${unknown}" is none of ${choices.join(', ')}.`);
      return [...new Set([...earlier, ...names])];
    },
  );
}

function trainingCommand(program: Command, name: string, description: string): Command {
  return addLanguagesOption(program.command(name))
    .description(description)
    .requiredOption('--out <file>', 'the model to write; its checkpoint is kept beside it')
    .option('--seed <n>', 'drives every random choice', wholeNumber(0), 1)
    .option('--resume', 'go on from the checkpoint')
    .addOption(choiceOption('--device <name>', 'what trains', DEVICES).default('auto'))
    .option('--threads <n>', 'of the CPU (default: one a core)', wholeNumber())
    .addOption(jsonOption());
}

export function addModelCommands(program: Command): void {
  const evaluate = program
    .command('evaluate')
    .description('score methods against each row’s reference summary, with ROUGE')
    .argument('<path...>', 'files of one document a row')
    .addOption(listOption('--method <names>', 'separated by commas', [...METHODS, 'oracle']))
    .addOption(listOption('--without <parts>', 'leave parts of the defaults out', PARTS))
    .option('--include-trained', 'keep the documents that the model was trained on')
    .addOption(jsonOption())
    .action(async (paths, flags) => (await import('./models/evaluate')).evaluateFiles(paths, flags));
  addReadOptions(addLanguagesOption(addResourceOptions(addSettingsOptions(evaluate))));

  const train = trainingCommand(program, 'train', 'train a Semantic Units model on your own texts')
    .argument('<corpus...>', 'files and folders')
    .option('--schedule <name|file>', 'quick, standard, paper, or a JSON file', 'quick')
    .option('--vocabulary <file>', 'a WordPiece vocab.txt, instead of learning one')
    .option('--max-steps <n>', 'stop after this step, and keep the checkpoint', wholeNumber())
    .action(async (paths, flags) => (await import('./models/train')).trainFiles(paths, flags));
  addReadOptions(train);

  program
    .command('schedule')
    .description('check a schedule and print it as JSON, to edit')
    .argument('<name|file>', 'quick, standard, paper, or a JSON file')
    .action(async (name) => (await import('./models/schedule')).printSchedule(name));

  const trainOrder = trainingCommand(program, 'train-order', 'fine-tune orderBERT on your own texts')
    .argument('<corpus...>', 'files and folders')
    .requiredOption('--base <folder>', 'a BERT model: config.json, vocab.txt and model.safetensors')
    .option('--steps <n>', 'of about 32 pairs each', wholeNumber(), 1000)
    .action(async (paths, flags) => (await import('./models/train-order')).trainOrderOnFiles(paths, flags));
  addReadOptions(trainOrder);

  trainingCommand(program, 'train-parser', 'train a tagger and parser for the noun-phrase graph')
    .argument('<treebank...>', 'CoNLL-U files, which may be gzipped')
    .option('--held-out <treebank>', 'scored after each epoch')
    .option('--epochs <n>', 'passes over the treebanks', wholeNumber(), 40)
    .option('--language <code>', 'of the documents that it is for (default: identified from its words)')
    .action(async (paths, flags) => (await import('./models/train-parser')).trainParserOnFiles(paths, flags));

  program
    .command('parse')
    .description('print a CoNLL-U file with tags, heads and labels predicted from its word forms')
    .argument('<file>')
    .option('--parser <file>', 'in place of the shipped English one')
    .option('--score', 'print how well they match the file’s own, instead')
    .action(async (path, flags) => (await import('./models/parse')).parseFile(path, flags));

  program
    .command('devices')
    .description('list the devices that work here, fastest first')
    .addOption(jsonOption())
    .action(async (flags) => (await import('./models/devices')).listDevices(flags));
}
