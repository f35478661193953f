import type { Kind } from '#shared/summary';
import { tally } from '../../text/corpus';
import { profileOf } from '../../text/profiles';
import type { Place } from './layout';

const CITATION = /\[\d{1,3}[\],–-]|, (?:19|20)\d\d[a-z]?[);]|et al/;
/** News is seldom longer, or cut into as many parts. */
const LONGEST_NEWS = 2800;
const MOST_NEWS_HEADINGS = 8;
/** One word, such as a notice's "proposed", cannot make a text scholarly. */
const MOST_FOR_ONE_WORD = 0.2;

/** The kind of a document, from its layout and its wording. */
export function inferKind(places: Place[], language: string): Kind {
  const { cues } = profileOf(language);
  const count = (test: (place: Place) => unknown): number => places.filter(test).length;
  const share = (pattern: RegExp | undefined): number =>
    count(({ lower }) => pattern?.test(lower)) / places.length;

  const turns = count((place) => place.opensTurn);
  if (turns >= 8 && turns > 0.5 * count((place) => place.opensParagraph)) return 'transcript';

  const sections = new Set(places.map(({ section }) => section));
  const learned = tally(places.flatMap(({ lower }) => cues.scholarly?.exec(lower)?.[0].slice(0, 5) ?? []));
  const wording = [...learned.values()].reduce(
    (sum, uses) => sum + Math.min(uses / places.length, MOST_FOR_ONE_WORD),
    0,
  );
  // An introduction by itself ends on its aim.
  const endsOnAim = places.slice(-4).some(({ lower, weak }) => !weak && cues.aim?.test(lower));
  const scholarly =
    wording + (endsOnAim ? 0.15 : 0) + share(CITATION) + 2 * share(cues.aim) - share(/["“«].{25}/);
  const hasPaperSections = sections.has('methods') && (sections.has('results') || sections.has('discussion'));
  if (
    scholarly > (hasPaperSections ? 0.1 : sections.has('introduction') ? 0.25 : 0.35) ||
    (hasPaperSections && !cues.scholarly)
  )
    return 'paper';

  const words = places.reduce((sum, place) => sum + place.words, 0);
  return words > LONGEST_NEWS / (count((place) => place.heading) > MOST_NEWS_HEADINGS ? 2 : 1)
    ? 'report'
    : 'news';
}
