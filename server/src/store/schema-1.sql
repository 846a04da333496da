CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    revision INTEGER NOT NULL,
    venue TEXT NOT NULL,
    car TEXT NOT NULL,
    UNIQUE (mode, revision, venue, car)
) STRICT;

-- Every run that was ranked, so that one which has since been beaten still has its owner.
CREATE TABLE runs (
    run TEXT NOT NULL,
    board INTEGER NOT NULL REFERENCES boards,
    player TEXT NOT NULL,
    signed INTEGER NOT NULL,
    time_us INTEGER NOT NULL,
    unix_s INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (run, board)
) STRICT;

-- Each player's best. An id is never used again, so it always means one ghost, and it breaks ties.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards,
    player TEXT NOT NULL,
    signed INTEGER NOT NULL,
    name TEXT NOT NULL,
    time_us INTEGER NOT NULL,
    ghost TEXT NOT NULL,
    UNIQUE (board, player, signed)
) STRICT;
CREATE INDEX ranking ON entries (board, time_us, id);

-- Runs that failed. `document` is a ghost, or the set-up that goes with `inputs` and `claimed_s`.
CREATE TABLE archive (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    unix_s INTEGER NOT NULL DEFAULT (unixepoch()),
    player TEXT NOT NULL,
    signed INTEGER NOT NULL,
    reason TEXT NOT NULL,
    claimed_s REAL,
    bytes INTEGER NOT NULL,
    document TEXT NOT NULL,
    inputs BLOB
) STRICT;
