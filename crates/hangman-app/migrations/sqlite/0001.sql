-- Times are milliseconds since 1970, days are days since 1970, and flags are 0 or 1.
-- postgres/0001.sql has the same tables.

-- An account (name and token), an open account (name alone), a browser visitor (token alone)
-- or a terminal profile (label alone). The keys are names after NFKC case folding.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT,
    name_key TEXT UNIQUE,
    label_key TEXT UNIQUE,
    token_hash BLOB UNIQUE,
    email TEXT,
    mailbox BLOB,
    -- 0: new, 1: asked to confirm, 2: confirmed
    email_state INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_rank ON players ((wins - losses) DESC, wins DESC, name_key)
    WHERE name_key IS NOT NULL AND wins + losses > 0;
CREATE INDEX players_by_mailbox ON players (mailbox) WHERE mailbox IS NOT NULL;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    -- 0: anyone, 1: the owner's token, 2: an open account, 3: the terminal
    access INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    is_evil INTEGER NOT NULL,
    day INTEGER,
    state TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    reminded_version INTEGER NOT NULL DEFAULT -1
) STRICT;
CREATE INDEX games_by_player ON games (player_id, id) WHERE player_id IS NOT NULL;

-- Results outlive their games. Only a ranked win has a score. The name is copied here so that
-- one index serves the high scores.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT,
    is_won INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    score INTEGER
) STRICT;
CREATE INDEX results_by_player ON results (player_id, score DESC, id);
CREATE INDEX results_by_score ON results (score DESC, id) WHERE score IS NOT NULL AND name IS NOT NULL;

-- A player's first try at each daily word.
CREATE TABLE dailies (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    game_key BLOB NOT NULL,
    is_on_time INTEGER NOT NULL,
    is_won INTEGER,
    PRIMARY KEY (player_id, day)
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_listed INTEGER NOT NULL,
    state TEXT NOT NULL,
    tale TEXT,
    played_at INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    -- Both are set when the run ends.
    points INTEGER,
    rounds INTEGER
) STRICT;
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX runs_by_points ON runs (points DESC, played_at, id) WHERE points IS NOT NULL AND is_listed = 1;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- The list that a browser visitor last pasted or uploaded.
CREATE TABLE uploads (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    content BLOB NOT NULL,
    uploaded_at INTEGER NOT NULL
) STRICT;

-- When each kind of mail last went to an address, which is known here by its hash alone.
CREATE TABLE mailings (
    mailbox BLOB NOT NULL,
    kind TEXT NOT NULL,
    sent_at INTEGER NOT NULL,
    PRIMARY KEY (mailbox, kind)
) STRICT;

-- The secrets in mail. The subject is a mailbox, or a game's key.
CREATE TABLE links (
    token_hash BLOB PRIMARY KEY,
    purpose TEXT NOT NULL,
    subject BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    mode TEXT NOT NULL,
    theme TEXT NOT NULL,
    is_challenge INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    deadline INTEGER,
    played_at INTEGER NOT NULL,
    round INTEGER NOT NULL DEFAULT 0,
    last_turn INTEGER,
    is_locked INTEGER NOT NULL DEFAULT 0,
    is_ended INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Each word as a game before its first move.
CREATE TABLE room_words (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (room_id, round)
) STRICT;

-- The ids give the joining order, so none is ever used again.
CREATE TABLE seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    -- In homework, the player's own round. Otherwise the round in which they joined.
    round INTEGER NOT NULL,
    points INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room_id, name_key)
) STRICT;

-- The host's token has no seat.
CREATE TABLE room_tokens (
    token_hash BLOB PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat_id INTEGER REFERENCES seats ON DELETE CASCADE
) STRICT;
CREATE INDEX room_tokens_by_room ON room_tokens (room_id);
CREATE INDEX room_tokens_by_seat ON room_tokens (seat_id);

-- A board with at least one move. Seat 0 is the board that everyone shares. A round's boards are
-- read together, so they are stored in the order of their key.
CREATE TABLE plays (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round INTEGER NOT NULL,
    seat_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    moves INTEGER NOT NULL,
    PRIMARY KEY (room_id, round, seat_id)
) STRICT, WITHOUT ROWID;
