const INDEX_OPTIONS = `content = '', contentless_delete = 1,
  tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'"`;

export const documents = `
  -- Narrow, so that filters and bulk actions can afford to scan it.
  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL UNIQUE,
    title_key TEXT NOT NULL, -- the title as it sorts
    format TEXT NOT NULL,
    language TEXT NOT NULL,
    words INTEGER NOT NULL,
    settings TEXT, -- JSON; null until a summary is first asked for
    summary_id INTEGER, -- the summary that is shown and searched
    trashed INTEGER NOT NULL DEFAULT 0,
    added_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX documents_by_id ON documents (trashed);
  CREATE INDEX documents_by_title ON documents (trashed, title_key);
  CREATE INDEX documents_by_words ON documents (trashed, words);
  CREATE INDEX documents_by_format ON documents (trashed, format);
  CREATE INDEX documents_by_language ON documents (trashed, language);

  -- The long columns come last, so that listing never reads them.
  CREATE TABLE texts (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    title TEXT NOT NULL,
    source TEXT,
    path TEXT,
    credit TEXT,
    opening TEXT NOT NULL,
    reference TEXT,
    outline TEXT NOT NULL, -- JSON
    terms TEXT NOT NULL, -- JSON: the distinct terms that were counted in frequencies
    body TEXT NOT NULL
  ) STRICT;

  CREATE TABLE summaries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    method TEXT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    model TEXT,
    created_at INTEGER NOT NULL,
    sentences TEXT NOT NULL, -- JSON
    details TEXT NOT NULL, -- JSON: the rest of the summary, such as its phrase graph
    UNIQUE (document_id, settings)
  ) STRICT;

  -- In both indexes the row id is the document's.
  CREATE VIRTUAL TABLE text_search USING fts5 (title, body, ${INDEX_OPTIONS});
  INSERT INTO text_search (text_search, rank) VALUES ('rank', 'bm25(5, 1)');
  CREATE VIRTUAL TABLE summary_search USING fts5 (summary, ${INDEX_OPTIONS});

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

  CREATE TABLE tags (
    name TEXT NOT NULL,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (name, document_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tags_by_document ON tags (document_id);

  CREATE TABLE frequencies (
    corpus INTEGER NOT NULL, -- a collection, or 0 for the library
    term TEXT NOT NULL,
    documents INTEGER NOT NULL,
    PRIMARY KEY (corpus, term)
  ) STRICT, WITHOUT ROWID;

  -- Files that were imported without a failure, and the documents that they gave.
  CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    stamp TEXT NOT NULL, -- changes with the file, and with how it is read
    complete INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE file_documents (
    file_id INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (file_id, document_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX files_by_document ON file_documents (document_id);

  -- Holds a row from when documents are erased until no trace of them is left.
  CREATE TABLE unscrubbed (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;
`;
