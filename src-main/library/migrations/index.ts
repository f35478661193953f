import { documents } from './1-documents';
import { jobs } from './2-jobs';

/** The stored format. A migration that has shipped never changes: append another. */
export const MIGRATIONS = [documents, jobs];
