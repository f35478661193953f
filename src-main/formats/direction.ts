const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu;

/** By most letters, not the first: an Arabic sentence may open with a Latin name. */
export function isRightToLeft(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const letters = count(RIGHT_TO_LEFT);
  return letters > 0 && 2 * letters > count(/\p{L}/gu);
}
