/** The ways to narrow and to order the list, as menu items. */
import type { Sort } from '#shared/contract';
import type { Format } from '#shared/formats';
import { FORMAT_NAMES, languageName, number } from '../app/format';
import type { MenuItem } from '../design/Menu.svelte';
import { library, type Filters } from './library.svelte';

const SORTS: [string, Sort][] = [
  ['Newest first', { by: 'added', descending: true }],
  ['Oldest first', { by: 'added', descending: false }],
  ['Title, A to Z', { by: 'title', descending: false }],
  ['Title, Z to A', { by: 'title', descending: true }],
  ['Longest first', { by: 'words', descending: true }],
  ['Shortest first', { by: 'words', descending: false }],
];

export function sortItems(): MenuItem[] {
  const searching = Boolean(library.listing.scope.query);
  const current = library.sort ?? (searching ? undefined : SORTS[0][1]);
  const choices: [string, Sort?][] = searching ? [['Best match first'], ...SORTS] : SORTS;
  return choices.map(([label, sort]) => ({
    label,
    checked: sort === current,
    // Left unset, the usual order gives way to the best match in the next search.
    run: () => library.show({ sort: !searching && sort === SORTS[0][1] ? undefined : sort }),
  }));
}

const setFilters = (change: Filters): Promise<void> =>
  library.show({ filters: { ...library.filters, ...change } });

function toggle<Key extends keyof Filters>(
  label: string,
  key: Key,
  value: Filters[Key],
  documents?: number,
): MenuItem {
  const checked = library.filters[key] === value;
  const note = documents === undefined ? undefined : number(documents);
  return { label, note, checked, run: () => setFilters({ [key]: checked ? undefined : value }) };
}

export function filterGroups(): MenuItem[][] {
  const { formats, languages, tags } = library.facets;
  const chosen = library.filters.tags ?? [];
  return [
    [
      toggle('Summarized', 'summarized', true),
      toggle('Not summarized', 'summarized', false),
      toggle('Search in summaries only', 'inSummaries', true),
    ],
    formats.map(({ name, documents }) =>
      toggle(FORMAT_NAMES[name as Format] ?? name, 'format', name as Format, documents),
    ),
    languages.map(({ name, documents }) =>
      toggle(languageName(name) || 'Unknown language', 'language', name, documents),
    ),
    tags.map(({ name, documents }) => {
      const checked = chosen.includes(name);
      const next = checked ? chosen.filter((tag) => tag !== name) : [...chosen, name];
      const run = (): Promise<void> => setFilters({ tags: next.length > 0 ? next : undefined });
      return { label: `Tagged ${name}`, note: number(documents), checked, run };
    }),
  ];
}
