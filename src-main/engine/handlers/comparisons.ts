import type { comparisonCalls } from '#shared/calls/comparisons';
import type { Contender } from '#shared/comparisons';
import { PithError } from '#shared/errors';
import { namedModel } from '../../jobs/catalogue';
import { dropWork } from '../../jobs/queue';
import { requireCollection } from '../../library/collections';
import * as comparisons from '../../library/comparisons';
import { listDefaults } from '../../library/models';
import * as ratings from '../../library/ratings';
import { chooseDocuments } from '../../library/runs';
import type { Context, Handlers } from './context';

export function comparisonHandlers(context: Context): Handlers<typeof comparisonCalls> {
  const { library, runner, errands, emit, changeList } = context;
  const nameOf = (collectionId?: number): string =>
    collectionId ? requireCollection(library, collectionId) : 'Library';
  const checkModels = (contenders: Contender[]): Promise<unknown> =>
    Promise.all(contenders.map(({ settings }) => namedModel(library, settings)));

  return {
    compareDocument: (request) => errands.ask('comparing', 'compareDocument', request),

    async startComparison(request) {
      const { contenders, collectionId = null } = request;
      nameOf(request.collectionId);
      await checkModels(contenders);
      const defaults = listDefaults(library);
      const { documentIds, ...plan } = await errands.ask('comparing', 'planComparison', {
        ...request,
        defaults,
      });
      const id = library.write(() => {
        const terms = { ...plan, contenders, defaults, total: documentIds.length };
        const comparisonId = comparisons.createComparison(
          library,
          { name: nameOf(request.collectionId), collectionId },
          terms,
        );
        runner.add({ kind: 'score', targets: documentIds, collectionId, options: { comparisonId } });
        return comparisonId;
      });
      emit({ type: 'comparison', comparison: comparisons.getComparison(library, id) });
      runner.refresh();
      return comparisons.getComparison(library, id);
    },
    listComparisons: () => comparisons.listComparisons(library),
    listScores: (page) => comparisons.listScores(library, page),
    deleteComparison({ id }) {
      changeList('comparisons', () => {
        dropWork(library, { comparisonId: id });
        comparisons.deleteComparison(library, id);
      });
      runner.refresh();
    },

    async startRating({ name, collectionId, contenders, length }) {
      await checkModels(contenders);
      return changeList('ratings', () => {
        const source = nameOf(collectionId);
        const documentIds = chooseDocuments(library, { collectionIds: collectionId ? [collectionId] : [] });
        if (documentIds.length === 0)
          throw new PithError('not-found', `${source}: there is no document to rate`);
        const rating = { name: name ?? source, collectionId: collectionId ?? null, documentIds };
        const terms = { contenders, length, defaults: listDefaults(library) };
        return ratings.getRating(library, ratings.createRating(library, rating, terms));
      });
    },
    listRatings: () => library.read(() => ratings.listRatings(library)),
    async nextPair({ id }) {
      ratings.getRatingTerms(library, id);
      for (let pair; (pair = ratings.findOpenPair(library, id));) {
        const { pairId, documentId, sentences } = pair;
        if (sentences) return { pairId, documentId, left: sentences[0], right: sentences[1] };
        const written = await errands
          .ask('comparing', 'writePair', { ...pair, ratingId: id })
          .catch((error) => {
            if (error.code !== 'timed-out' && error.code !== 'too-large') throw error;
            return null;
          });
        ratings.fillPair(library, pairId, written);
        if (!written) emit({ type: 'changed', list: 'ratings' });
      }
      return null;
    },
    vote: ({ pairId, choice }) =>
      changeList('ratings', () => ratings.getRating(library, ratings.vote(library, pairId, choice))),
    undoVote: ({ id }) =>
      changeList('ratings', () => {
        ratings.undoVote(library, id);
        return ratings.getRating(library, id);
      }),
    deleteRating: ({ id }) => changeList('ratings', () => ratings.deleteRating(library, id)),
  };
}
