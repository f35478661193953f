/** What one piece of work may take. The memory is that of the whole worker. */
export interface Limits {
  seconds: number;
  megabytes: number;
}

/** For one file, or one part of a file of many documents. */
export const READING_LIMITS: Limits = { seconds: 120, megabytes: 2048 };
/** For work that grows with the library or with a model, which only the machine limits. */
export const OPEN_LIMITS: Limits = { seconds: Infinity, megabytes: Infinity };
/** For one document. */
export const SUMMARIZING_LIMITS: Limits = { seconds: 600, megabytes: 4096 };
