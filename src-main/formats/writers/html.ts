import type { Briefing } from '#shared/briefing';
import { isRightToLeft } from '../direction';
import { partsOf } from './parts';

const TAGS = { title: 'h1', heading: 'h2', source: 'p', sentence: 'li' };

const STYLE = `:root { color-scheme: light dark }
body { max-width: 44rem; margin: 3rem auto; padding: 0 1.25rem; font: 1.05rem/1.6 Georgia, serif; overflow-wrap: anywhere }
h1, h2, p, small { font-family: system-ui, sans-serif; line-height: 1.3 }
h2 { margin: 2.5rem 0 0; font-size: 1.2rem; break-after: avoid }
p, small { margin: 0.3rem 0; font-size: 0.85rem; opacity: 0.7 }
small { white-space: nowrap }
ul { padding: 0 }
li { margin: 0.4rem 0; margin-inline-start: 1.25rem }`;

const escape = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One file that needs and fetches nothing else. */
export function writeHtml(briefing: Briefing): string {
  const parts = partsOf(briefing);
  const elements = parts.map(({ kind, text, note }, index) => {
    const direction = kind !== 'source' && isRightToLeft(text) ? ' dir="rtl"' : '';
    const small = note ? ` <small dir="ltr">${note}</small>` : '';
    const element = `<${TAGS[kind]}${direction}>${escape(text)}${small}</${TAGS[kind]}>`;
    if (kind !== 'sentence') return element;
    const open = parts[index - 1].kind === kind ? '' : '<ul>\n';
    return open + element + (parts[index + 1]?.kind === kind ? '' : '\n</ul>');
  });
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(parts[0].text)}</title>
<style>
${STYLE}
</style>
</head>
<body>
${elements.join('\n')}
</body>
</html>
`;
}
