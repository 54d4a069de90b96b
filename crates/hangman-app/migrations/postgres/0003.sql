-- The changes of sqlite/0003.sql, which explains them.

ALTER TABLE players ADD COLUMN knows_link BIGINT NOT NULL DEFAULT 0;

CREATE TABLE lists (
    id BIGINT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    words BIGINT NOT NULL,
    share TEXT UNIQUE,
    created_at BIGINT NOT NULL,
    version BIGINT NOT NULL
);
CREATE INDEX lists_by_owner ON lists (owner_id, created_at);

CREATE TABLE entries (
    list_id BIGINT NOT NULL REFERENCES lists ON DELETE CASCADE,
    place BIGINT NOT NULL,
    id BIGINT NOT NULL,
    word TEXT NOT NULL,
    clue TEXT,
    category TEXT,
    picture TEXT,
    PRIMARY KEY (list_id, place)
);

CREATE TABLE sources (
    list_id BIGINT PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    digest BYTEA NOT NULL,
    saved_at BIGINT NOT NULL,
    is_edited BIGINT NOT NULL,
    sheet BIGINT,
    separator TEXT,
    word_column BIGINT,
    clue_column BIGINT,
    entries TEXT,
    has_no_header BIGINT NOT NULL,
    encoding TEXT,
    language TEXT,
    typed TEXT NOT NULL,
    file BYTEA NOT NULL
);

CREATE TABLE classes (
    id BIGINT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX classes_by_owner ON classes (owner_id);

CREATE TABLE pupils (
    id BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    class_id BIGINT NOT NULL REFERENCES classes,
    place BIGINT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT COLLATE "C" NOT NULL,
    card TEXT NOT NULL UNIQUE,
    extra_lives BIGINT NOT NULL DEFAULT 0,
    first_letter BIGINT NOT NULL DEFAULT 0,
    free_hints BIGINT NOT NULL DEFAULT 0,
    UNIQUE (class_id, name_key)
);

CREATE TABLE devices (
    id BIGINT PRIMARY KEY,
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    token_hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    marked_at BIGINT NOT NULL
);
CREATE INDEX devices_by_class ON devices (class_id);

CREATE TABLE pupil_tokens (
    token_hash BYTEA PRIMARY KEY,
    pupil_id BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    device_id BIGINT REFERENCES devices ON DELETE CASCADE
);
CREATE INDEX pupil_tokens_by_pupil ON pupil_tokens (pupil_id);
CREATE INDEX pupil_tokens_by_device ON pupil_tokens (device_id) WHERE device_id IS NOT NULL;

ALTER TABLE rooms ADD COLUMN title TEXT;
ALTER TABLE rooms ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN owner_id BIGINT REFERENCES players ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN class_id BIGINT REFERENCES classes ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN list_id BIGINT;
ALTER TABLE rooms ADD COLUMN holds_practice BIGINT NOT NULL DEFAULT 0;
UPDATE rooms SET created_at = played_at;
CREATE INDEX rooms_by_owner ON rooms (owner_id, created_at) WHERE owner_id IS NOT NULL;
CREATE INDEX rooms_by_class ON rooms (class_id) WHERE class_id IS NOT NULL;
ALTER TABLE room_words ADD COLUMN entry_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN pupil_id BIGINT REFERENCES pupils ON DELETE CASCADE;
CREATE UNIQUE INDEX seats_by_pupil ON seats (pupil_id, room_id) WHERE pupil_id IS NOT NULL;

ALTER TABLE games ADD COLUMN list_id BIGINT;
ALTER TABLE games ADD COLUMN entry_id BIGINT;
ALTER TABLE games ADD COLUMN pass_id BIGINT;
CREATE UNIQUE INDEX games_by_pass ON games (pass_id, entry_id) WHERE pass_id IS NOT NULL;
CREATE UNIQUE INDEX games_in_practice ON games (player_id, list_id)
    WHERE list_id IS NOT NULL AND pass_id IS NULL AND is_over = 0;

CREATE TABLE attempts (
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    list_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    entry_id BIGINT NOT NULL,
    grade BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    room_id BIGINT REFERENCES rooms ON DELETE CASCADE,
    round BIGINT,
    word TEXT NOT NULL,
    written TEXT,
    PRIMARY KEY (player_id, list_id, number),
    UNIQUE (room_id, player_id, round)
);
