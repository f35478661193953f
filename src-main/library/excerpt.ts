const LENGTH = 200;
const LEAD_IN = 40;

/** One short line of `text`, from `start` on. */
export function excerptOf(text: string, start = 0): string {
  const passage = text
    .slice(start, start + LENGTH)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cs}/gu, '')
    .trim();
  return `${start > 0 ? '…' : ''}${passage}${text.slice(start + LENGTH).trim() ? '…' : ''}`;
}

/** The line around the first place that spells one of `parts`, best as a whole word; else the opening. */
export function excerptAround(body: string, parts: string[]): string {
  const spelled = parts
    .map((part) => part.match(/[\p{L}\p{N}\p{M}]+/gu)?.join('[^\\p{L}\\p{N}]{1,3}'))
    .join('|');
  const whole = body.search(new RegExp(`(?<![\\p{L}\\p{N}])(?:${spelled})(?![\\p{L}\\p{N}])`, 'iu'));
  const found = whole >= 0 ? whole : body.search(new RegExp(spelled, 'iu'));
  if (found <= LEAD_IN) return excerptOf(body);
  const space = body.slice(found - LEAD_IN, found).search(/\s/);
  return excerptOf(body, found - LEAD_IN + space + 1);
}
