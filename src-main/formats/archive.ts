/** The zip files that DOCX, ODT and EPUB are. */
import { unzipSync, type Unzipped } from 'fflate';
import { parseDocument } from 'htmlparser2';
import { PithError } from '#shared/errors';
import { decode } from './decode';
import type { Root } from './html';
import { checkSize, MAX_UNPACKED_BYTES } from './limits';
import { damaged } from './refusals';

/** Sizes are added up before anything is unpacked, and no member can outgrow the size that it declares. */
export function unpack(bytes: Buffer, kind: string, wanted: (name: string) => boolean): Unzipped {
  let size = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (wanted(name)) size += originalSize;
        return false;
      },
    });
    checkSize(size, MAX_UNPACKED_BYTES, 'Unpacked, its text');
    return unzipSync(bytes, { filter: ({ name }) => wanted(name) });
  } catch (cause) {
    throw cause instanceof PithError ? cause : damaged(kind, cause);
  }
}

/** A missing member gives an empty tree. */
export async function parseXml(member?: Uint8Array): Promise<Root> {
  return parseDocument(member?.length ? await decode(member) : '', { xmlMode: true });
}
