import type { Command } from 'commander';

export function addModelCommands(program: Command): void {
  void program;
}
