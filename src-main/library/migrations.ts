/** The stored format. A migration that has shipped never changes: append another. */
export const MIGRATIONS = [
  `
  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL UNIQUE,
    title TEXT NOT NULL,
    source TEXT,
    credit TEXT,
    language TEXT NOT NULL,
    words INTEGER NOT NULL,
    opening TEXT NOT NULL,
    settings TEXT, -- JSON; null until the document is first summarized
    added_at INTEGER NOT NULL
  ) STRICT;
  -- Narrower than the table, for counting and for paging far down the list.
  CREATE INDEX documents_by_id ON documents (id);

  -- Apart from documents, so that listing and changing settings touch no long text.
  CREATE TABLE texts (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    terms TEXT NOT NULL, -- JSON: the distinct terms that were counted in frequencies
    reference TEXT,
    body TEXT NOT NULL
  ) STRICT;

  CREATE VIRTUAL TABLE search USING fts5 (
    title, body, content = '', tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'"
  );
  INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

  CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
  ) STRICT;

  CREATE TABLE members (
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (collection_id, document_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX members_by_document ON members (document_id);

  CREATE TABLE frequencies (
    corpus INTEGER NOT NULL, -- a collection, or 0 for the library
    term TEXT NOT NULL,
    documents INTEGER NOT NULL,
    PRIMARY KEY (corpus, term)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE summaries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    method TEXT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    model TEXT,
    created_at INTEGER NOT NULL,
    content TEXT NOT NULL, -- JSON: sentences, phrase graph, language and length
    UNIQUE (document_id, settings)
  ) STRICT;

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
    target ANY NOT NULL, -- a path to import, or a document to summarize
    bookmark TEXT -- JSON: how far into a file of many documents the import has come
  ) STRICT;
  CREATE INDEX job_items_by_job ON job_items (job_id);

  CREATE TABLE job_failures (
    id INTEGER PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    message TEXT NOT NULL
  ) STRICT;
  CREATE INDEX job_failures_by_job ON job_failures (job_id);
  `,
];
