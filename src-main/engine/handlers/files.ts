import { readFile } from 'node:fs/promises';
import type { Exportable, fileCalls } from '#shared/calls/files';
import { PithError } from '#shared/errors';
import { fileOf, getModel } from '../../jobs/catalogue';
import type { Context, Handlers } from './context';
import { getLanguage } from './languages';
import { saveBytes, toFileName } from './saving';

/** In base64, a larger file would not fit in a string. */
const LARGEST_DOWNLOAD = 350 * 2 ** 20;

const MEDIA_TYPES = { pith: 'application/octet-stream', json: 'application/json', csv: 'text/csv' };

interface File {
  title: string;
  extension: keyof typeof MEDIA_TYPES;
  bytes: Buffer;
}

const jsonFile = (title: string, value: unknown): File => ({
  title,
  extension: 'json',
  bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`),
});

export function fileHandlers({ library, errands }: Context): Handlers<typeof fileCalls> {
  async function write(what: Exportable): Promise<File> {
    switch (what.kind) {
      case 'model': {
        const model = await getModel(library, what.fingerprint);
        return { title: model.name, extension: 'pith', bytes: await readFile(fileOf(library, model)) };
      }
      case 'schedule':
        return jsonFile(what.schedule.name, what.schedule);
      case 'languages': {
        const languages = what.codes.map((code) => getLanguage(library, code));
        return jsonFile(languages.length === 1 ? languages[0].name : 'Languages', languages);
      }
      default: {
        const { title, csv } = await errands.ask('files', 'writeTable', what);
        return { title, extension: 'csv', bytes: Buffer.from(csv) };
      }
    }
  }

  return {
    async exportFile({ what }) {
      const { title, extension, bytes } = await write(what);
      if (bytes.length > LARGEST_DOWNLOAD)
        throw new PithError('too-large', 'A browser can be given at most 350 MB. Export it from the window');
      const fileName = toFileName(title, extension);
      return { fileName, mediaType: MEDIA_TYPES[extension], base64: bytes.toString('base64') };
    },
    saveFile: async ({ what, path }) => saveBytes(library, path, (await write(what)).bytes),
  };
}
