import { existsSync } from 'node:fs';
import { PithError } from '#shared/errors';
import { libraryFailure, startHost } from '../../host/host';
import { packagePath } from '../../paths';
import { startServer } from './server';

export async function serveUntilStopped({ library, port }: { library: string; port: number }): Promise<void> {
  const views = packagePath('out/renderer');
  if (!existsSync(views))
    throw new PithError('missing-file', 'The views are not built. Run `npm run build`.');
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const host = startHost({ node: process.execPath, script: packagePath('out/node/engine.js'), library });
  try {
    const server = await startServer(host, { port, views });
    console.log(server.url);
    console.error('Open that address in a browser. Whoever has it can use Pith as you. Ctrl+C stops.');
    console.error(
      `From another machine, first run: ssh -L ${server.port}:127.0.0.1:${server.port} THIS_HOST`,
    );
    // The views offer ways out, so a library that cannot be opened does not end the server.
    void libraryFailure(host).then((failure) => {
      if (failure && failure.code !== 'engine-stopped') console.error(`pith: ${failure.message}`);
    });
    await stopped;
    server.close();
  } finally {
    await host.stop();
  }
}
