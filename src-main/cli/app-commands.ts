import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';

interface AppOptions {
  library?: string;
  port?: number;
}

export function addAppCommands(program: Command): void {
  program
    .command('open')
    .description('open the window; where there can be none, serve the same views')
    .option('--library <dir>', 'the library’s folder (default: the one last chosen in the app)')
    .action(async (options: AppOptions) => {
      const { openWindow } = await import('./open');
      const outcome = await openWindow(await libraryFolder(options));
      if ('exitCode' in outcome) {
        process.exitCode = outcome.exitCode;
        return;
      }
      console.error(`pith: ${outcome.obstacle}. Serving the same views for a browser instead.`);
      await serve(options);
    });

  program
    .command('serve')
    .description('serve the window’s views to a browser on this machine, or through an SSH tunnel')
    .option('--library <dir>', 'the library’s folder (default: the one last chosen in the app)')
    .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .action(serve);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

async function libraryFolder({ library }: AppOptions): Promise<string> {
  return path.resolve(library ?? (await import('../host/recent')).startingLibrary());
}

async function serve(options: AppOptions): Promise<void> {
  const { serveUntilStopped } = await import('./serve/serve');
  await serveUntilStopped({ library: await libraryFolder(options), port: options.port ?? 0 });
}
