export const training = `
  -- The file of each is models/FINGERPRINT.pith.
  CREATE TABLE models (
    id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0,
    run_id INTEGER REFERENCES runs ON DELETE SET NULL,
    added_at INTEGER NOT NULL,
    facts TEXT NOT NULL -- JSON: its size and provenance
  ) STRICT;

  -- The files of each are in runs/ID.
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'queued',
    turn INTEGER NOT NULL, -- of the queued runs, the lowest is next
    owner TEXT, -- the engine that last trained it
    created_at INTEGER NOT NULL,
    checkpoints TEXT NOT NULL DEFAULT '[]', -- JSON: their steps
    rewinds INTEGER NOT NULL DEFAULT 0,
    holds_erased INTEGER NOT NULL DEFAULT 0, -- whether one of its documents has been erased
    model TEXT REFERENCES models (fingerprint) ON DELETE SET NULL,
    failure TEXT, -- JSON
    plan TEXT, -- JSON
    frozen TEXT NOT NULL -- JSON: its setup, origin and app version
  ) STRICT;

  -- What a run reads, apart from it so that listing runs stays quick.
  CREATE TABLE run_sources (
    run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    languages TEXT NOT NULL, -- JSON: the library's definitions when it was queued
    document_ids TEXT NOT NULL -- JSON
  ) STRICT;

  CREATE TABLE metrics (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    step INTEGER NOT NULL,
    seconds REAL NOT NULL, -- for all steps up to this one
    loss REAL, learningRate REAL, tokensPerSecond REAL, heldOutLoss REAL, accuracy REAL,
    tags REAL, uas REAL, las REAL,
    PRIMARY KEY (run_id, step)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE samples (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    step INTEGER NOT NULL,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    summary TEXT NOT NULL,
    decoded TEXT NOT NULL,
    PRIMARY KEY (run_id, step, document_id)
  ) STRICT;
  CREATE INDEX samples_by_document ON samples (document_id);

  CREATE TABLE languages (code TEXT PRIMARY KEY, definition TEXT NOT NULL) STRICT;
`;
