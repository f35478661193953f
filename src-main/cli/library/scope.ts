import type { Scope, Sort } from '#shared/contract';
import { PithError } from '#shared/errors';
import { sameName, type Collection } from '#shared/library';
import type { Session } from './session';

export interface ScopeFlags extends Pick<
  Scope,
  'query' | 'inSummaries' | 'language' | 'summarized' | 'trash'
> {
  collection?: string;
  tag?: string[];
  fileType?: string;
  sort?: Sort['by'];
  descending?: boolean;
}

export async function findCollection({ call }: Session, name: string): Promise<Collection | undefined> {
  return (await call('listCollections', {})).collections.find((other) => sameName(other.name, name));
}

export async function scopeFrom(session: Session, flags: ScopeFlags): Promise<{ scope: Scope; sort?: Sort }> {
  const { query, inSummaries, language, summarized, trash, tag: tags, fileType: format, sort: by } = flags;
  const collection =
    flags.collection === undefined ? undefined : await findCollection(session, flags.collection);
  if (flags.collection !== undefined && !collection) {
    throw new PithError('not-found', `There is no collection called "${flags.collection}"`);
  }
  return {
    scope: {
      query,
      inSummaries,
      language: language?.toLowerCase(),
      summarized,
      trash,
      tags,
      format,
      collectionId: collection?.id,
    },
    sort: by && { by, descending: flags.descending ?? false },
  };
}
