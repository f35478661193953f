export const comparisons = `
  CREATE TABLE comparisons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    collection_id INTEGER REFERENCES collections ON DELETE SET NULL,
    created_at INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'queued',
    finished INTEGER NOT NULL DEFAULT 0,
    terms TEXT NOT NULL, -- JSON: the contenders, their length, and the default models of the time
    results TEXT -- JSON: for each contender, once it is done
  ) STRICT;

  -- Numbers alone, so they outlive their document.
  CREATE TABLE scores (
    comparison_id INTEGER NOT NULL REFERENCES comparisons ON DELETE CASCADE,
    contender INTEGER NOT NULL, -- its index, or -1 for Lead
    document_id INTEGER NOT NULL,
    rouge1 REAL NOT NULL, rouge2 REAL NOT NULL, rougeL REAL NOT NULL,
    words INTEGER NOT NULL, sentences INTEGER NOT NULL, generated INTEGER NOT NULL,
    milliseconds REAL,
    failure TEXT, -- JSON
    PRIMARY KEY (comparison_id, contender, document_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ratings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    collection_id INTEGER REFERENCES collections ON DELETE SET NULL,
    created_at INTEGER NOT NULL,
    terms TEXT NOT NULL -- JSON, as for a comparison
  ) STRICT;

  -- A rating's pairs are shown in the order of their ids.
  CREATE TABLE pairs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    rating_id INTEGER NOT NULL REFERENCES ratings ON DELETE CASCADE,
    document_id INTEGER REFERENCES documents ON DELETE SET NULL,
    on_left INTEGER NOT NULL, -- a contender's index
    on_right INTEGER NOT NULL,
    choice TEXT, -- left, right, tie or skipped
    voted_at INTEGER,
    sentences TEXT -- JSON: the two summaries, once they are made
  ) STRICT;
  CREATE INDEX pairs_by_choice ON pairs (rating_id, choice);
  CREATE INDEX pairs_by_document ON pairs (document_id);
`;
