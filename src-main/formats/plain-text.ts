import { decode } from './decode';
import type { Text } from './document';

export function readPlainText(bytes: Buffer): Text {
  return { body: decode(bytes).replace(/\r\n?/g, '\n') };
}
