#!/usr/bin/env node
import { Command } from 'commander';
import { toFailure } from '#shared/errors';
import { addAppCommands } from './app-commands';
import { addDocumentCommands } from './document-commands';
import { addModelCommands } from './model-commands';

const program = new Command('pith').description('Summarize private documents, offline');
addDocumentCommands(program);
addModelCommands(program);
addAppCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`pith: ${toFailure(error).message}`);
  process.exitCode = 1;
}
