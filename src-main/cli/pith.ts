#!/usr/bin/env node
import { Command } from 'commander';

await new Command('pith').description('Summarize private documents, offline').parseAsync();
