export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  const cut = text.slice(0, space > length / 2 ? space : length);
  return `${cut.replace(/[\ud800-\udbff]$/, '')}…`;
}

/** With nothing in it that a terminal would obey or XML would refuse. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();
}

export function tidyTitle(title: string): string {
  return shorten(oneLine(title), 300);
}

/** Stands in for the title of a text that has none. */
export function openingOf(body: string): string {
  return shorten(tidyTitle(body.trimStart().split('\n', 1)[0].slice(0, 200)), 80);
}
