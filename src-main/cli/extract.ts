import { openBatch } from './batch/batch';
import { openInputs } from './batch/inputs';
import { readingLimitsFrom, readOptionsFrom, type ReadFlags } from './options';
import { print, printJson } from './output';

export async function extractFiles(paths: string[], flags: ReadFlags & { json?: boolean }): Promise<void> {
  const batch = openBatch({ workers: flags.workers, readingLimits: readingLimitsFrom(flags) });
  try {
    let separator = '';
    for await (const { id, title, body, outline } of await openInputs(batch, paths, readOptionsFrom(flags))) {
      if (flags.json) await printJson({ id, title, text: body, ...outline });
      else await print(separator + body.replace(/\n$/, ''));
      separator = '\n';
    }
  } finally {
    await batch.close();
  }
}
