-- What version 2 adds to the tables of schema-1.sql.

-- The name that it was last served under, or else its venue's and its car's.
ALTER TABLE boards ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- 1 while `venue` and `car` are still version 1's hashes, because its venue is not yet known.
ALTER TABLE boards ADD COLUMN has_old_hashes INTEGER NOT NULL DEFAULT 0;
UPDATE boards SET has_old_hashes = 1;

-- Entries that are kept and served, but have no rank. Each keeps the id that it had in `entries`.
CREATE TABLE unranked_entries (
    id INTEGER PRIMARY KEY,
    board INTEGER NOT NULL REFERENCES boards,
    player TEXT NOT NULL,
    signed INTEGER NOT NULL,
    name TEXT NOT NULL,
    time_us INTEGER NOT NULL,
    reason TEXT NOT NULL,
    ghost TEXT NOT NULL
) STRICT;
CREATE INDEX unranked_order ON unranked_entries (board, time_us, id);

-- For every run that was ranked, what copies of it are told by. A lower id is an earlier run.
CREATE TABLE fingerprints (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    signed INTEGER NOT NULL,
    fingerprint BLOB NOT NULL
) STRICT;

CREATE TABLE fingerprint_keys (
    key INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL REFERENCES fingerprints,
    PRIMARY KEY (key, fingerprint)
) STRICT, WITHOUT ROWID;
