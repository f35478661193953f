/** The default selection, for both methods. */
import type { Kind, Settings } from '#shared/summary';
import type { Corpus } from '../../text/corpus';
import type { Document } from '../../text/document';
import type { Part } from '../method';
import { createCoverage, type Coverage, type Weights } from './coverage';
import { findFeatures, type Content } from './features';
import { inferKind } from './kind';
import { readLayout } from './layout';
import { wordsWanted } from './length';
import WEIGHTS from './weights.json';

export function select(
  document: Document,
  content: Content,
  { settings, corpus, without = [] }: { settings: Settings; corpus: Corpus; without?: Part[] },
): { kind: Kind; picker: Coverage } {
  const places = readLayout(document);
  const kind = settings.kind ?? inferKind(places, document.language);
  const tuned: Weights = WEIGHTS[kind];
  const kept = Object.entries(tuned.features).filter(
    ([name]) => !without.some((part) => name.startsWith(`${part}.`)),
  );
  const weights = { ...tuned, features: Object.fromEntries(kept) };
  const words = wordsWanted(document.sentences, settings.length);
  const features = findFeatures(document, content, { places, corpus, words });
  return {
    kind,
    picker: createCoverage(
      document,
      { places, features, weights },
      {
        words,
        counted: settings.length.unit === 'sentences',
        focus: settings.focus,
        shortens: settings.method === 'semantic-units',
      },
    ),
  };
}
