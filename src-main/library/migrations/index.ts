import { documents } from './1-documents';
import { jobs } from './2-jobs';
import { training } from './3-training';
import { comparisons } from './4-comparisons';

/** The stored format. A migration that has shipped never changes: append another. */
export const MIGRATIONS = [documents, jobs, training, comparisons];
