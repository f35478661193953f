export const jobs = `
  CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    label TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'queued',
    owner TEXT NOT NULL, -- the engine that runs it
    collection_id INTEGER REFERENCES collections ON DELETE SET NULL,
    options TEXT NOT NULL, -- JSON
    total INTEGER NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0,
    succeeded INTEGER NOT NULL DEFAULT 0,
    duplicates INTEGER NOT NULL DEFAULT 0,
    failed INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL
  ) STRICT;

  -- What is left to do: an item goes in the transaction that stores its result.
  CREATE TABLE job_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    target ANY NOT NULL, -- such as a path to import, or a document to summarize
    bookmark TEXT -- JSON: how far a long item has come
  ) STRICT;
  CREATE INDEX job_items_by_job ON job_items (job_id);

  CREATE TABLE job_failures (
    id INTEGER PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    target ANY NOT NULL,
    name TEXT, -- null for a document, whose title is looked up, so that none outlives its erasure
    code TEXT NOT NULL,
    message TEXT NOT NULL
  ) STRICT;
  CREATE INDEX job_failures_by_job ON job_failures (job_id);
`;
