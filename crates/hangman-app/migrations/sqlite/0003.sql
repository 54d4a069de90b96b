-- Whether a teacher has said that she has kept her private link.
ALTER TABLE players ADD COLUMN knows_link INTEGER NOT NULL DEFAULT 0;

-- share is the secret of the list's link. It is kept as it is, since its owner sees it again.
CREATE TABLE lists (
    id INTEGER PRIMARY KEY,
    owner_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    words INTEGER NOT NULL,
    share TEXT UNIQUE,
    created_at INTEGER NOT NULL,
    version INTEGER NOT NULL
) STRICT;
CREATE INDEX lists_by_owner ON lists (owner_id, created_at);

CREATE TABLE entries (
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    place INTEGER NOT NULL,
    id INTEGER NOT NULL,
    word TEXT NOT NULL,
    clue TEXT,
    category TEXT,
    picture TEXT,
    PRIMARY KEY (list_id, place)
) STRICT, WITHOUT ROWID;

-- The file and the typed text that a list was read from, and how, so that it can be read again
-- with other choices. The file comes last, which spares the other columns its pages.
CREATE TABLE sources (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    digest BLOB NOT NULL,
    saved_at INTEGER NOT NULL,
    is_edited INTEGER NOT NULL,
    sheet INTEGER,
    separator TEXT,
    word_column INTEGER,
    clue_column INTEGER,
    entries TEXT,
    has_no_header INTEGER NOT NULL,
    encoding TEXT,
    language TEXT,
    typed TEXT NOT NULL,
    file BLOB NOT NULL
) STRICT;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    owner_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_by_owner ON classes (owner_id);

-- A pupil is a player with no name or token of her own, and goes only when that row is deleted.
-- So her class cannot be deleted before her. The card is kept as it is, to be printed again.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    class_id INTEGER NOT NULL REFERENCES classes,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    card TEXT NOT NULL UNIQUE,
    extra_lives INTEGER NOT NULL DEFAULT 0,
    first_letter INTEGER NOT NULL DEFAULT 0,
    free_hints INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class_id, name_key)
) STRICT;

-- A device that a class shares.
CREATE TABLE devices (
    id INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    token_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    marked_at INTEGER NOT NULL
) STRICT;
CREATE INDEX devices_by_class ON devices (class_id);

-- A token with a device comes from a tapped name, and one without from a card.
CREATE TABLE pupil_tokens (
    token_hash BLOB PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    device_id INTEGER REFERENCES devices ON DELETE CASCADE
) STRICT;
CREATE INDEX pupil_tokens_by_pupil ON pupil_tokens (pupil_id);
CREATE INDEX pupil_tokens_by_device ON pupil_tokens (device_id) WHERE device_id IS NOT NULL;

ALTER TABLE rooms ADD COLUMN title TEXT;
ALTER TABLE rooms ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN owner_id INTEGER REFERENCES players ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN class_id INTEGER REFERENCES classes ON DELETE CASCADE;
-- A room outlives its list, and what its pupils did stays filed under that list's id.
ALTER TABLE rooms ADD COLUMN list_id INTEGER;
ALTER TABLE rooms ADD COLUMN holds_practice INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET created_at = played_at;
CREATE INDEX rooms_by_owner ON rooms (owner_id, created_at) WHERE owner_id IS NOT NULL;
CREATE INDEX rooms_by_class ON rooms (class_id) WHERE class_id IS NOT NULL;
ALTER TABLE room_words ADD COLUMN entry_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE;
CREATE UNIQUE INDEX seats_by_pupil ON seats (pupil_id, room_id) WHERE pupil_id IS NOT NULL;

-- A game on a list's entry is one of a pass through that list, or else it is practice.
ALTER TABLE games ADD COLUMN list_id INTEGER;
ALTER TABLE games ADD COLUMN entry_id INTEGER;
ALTER TABLE games ADD COLUMN pass_id INTEGER;
CREATE UNIQUE INDEX games_by_pass ON games (pass_id, entry_id) WHERE pass_id IS NOT NULL;
CREATE UNIQUE INDEX games_in_practice ON games (player_id, list_id)
    WHERE list_id IS NOT NULL AND pass_id IS NULL AND is_over = 0;

-- One learner's try at one word, in practice or in a class's room. Rows are only ever added, and
-- number counts them for each player and list. Words that are in no saved list have list 0, and
-- an id that is made from the word. written has the wrong whole answers, one on a line.
CREATE TABLE attempts (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    list_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry_id INTEGER NOT NULL,
    -- 0: lost, 1: misspelt on the way, 2: solved by trying letters, 3: spelt
    grade INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    room_id INTEGER REFERENCES rooms ON DELETE CASCADE,
    round INTEGER,
    word TEXT NOT NULL,
    written TEXT,
    PRIMARY KEY (player_id, list_id, number),
    UNIQUE (room_id, player_id, round)
) STRICT, WITHOUT ROWID;
