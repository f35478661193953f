#!/usr/bin/env node
import { Command } from 'commander';
import { toFailure } from '#shared/errors';
import { explainWriteError } from '../disk';
import { addAppCommands } from './app-commands';
import { addDocumentCommands } from './document-commands';
import { addLibraryCommands } from './library-commands';
import { addModelCommands } from './model-commands';
import { clearProgress, fail } from './output';

// A reader such as `head` has seen enough. Workers end with this process.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`The output could not be written: ${explainWriteError(error)}`);
  process.exit();
});

const program = new Command('pith').description('Summarize private documents, offline');
addDocumentCommands(program);
addLibraryCommands(program);
addModelCommands(program);
addAppCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  fail(toFailure(error).message);
}
clearProgress();
