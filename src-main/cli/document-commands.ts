import type { Command } from 'commander';

export function addDocumentCommands(program: Command): void {
  void program;
}
