-- A recording is a WAV file, known by the hex of its SHA-256. It goes with the last entry that has it.
CREATE TABLE sounds (
    hash TEXT PRIMARY KEY,
    size INTEGER NOT NULL,
    content BLOB NOT NULL
) STRICT;

ALTER TABLE entries ADD COLUMN also TEXT;
ALTER TABLE entries ADD COLUMN sentence TEXT;
ALTER TABLE entries ADD COLUMN sound TEXT REFERENCES sounds;
CREATE INDEX entries_by_sound ON entries (sound) WHERE sound IS NOT NULL;
-- This and new_a_day hold for the owner's own practice alone.
ALTER TABLE entries ADD COLUMN is_aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lists ADD COLUMN new_a_day INTEGER NOT NULL DEFAULT 20;
ALTER TABLE lists ADD COLUMN clue_language TEXT;
ALTER TABLE lists ADD COLUMN forgiven TEXT NOT NULL DEFAULT 'capital';
-- A device may say 0: the words that have no clue, 1: all of them, 2: none.
ALTER TABLE lists RENAME COLUMN has_voice TO voice;

ALTER TABLE classes ADD COLUMN has_keyboard INTEGER NOT NULL DEFAULT 0;

-- The number of a player's last attempt, and how often her earlier ones have changed or gone.
-- With them, what has been worked out from her attempts need only be brought up to date.
ALTER TABLE players ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN revisions INTEGER NOT NULL DEFAULT 0;

-- What one learner was asked, and what she did. number now counts all of her attempts.
-- An entry that was asked in reverse has the negative of its id.
CREATE TABLE new_attempts (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    list_id INTEGER NOT NULL,
    entry_id INTEGER NOT NULL,
    -- As it was dealt.
    word TEXT NOT NULL,
    -- 0: Hangman, 1: spelling in order, 2: writing
    exercise INTEGER NOT NULL DEFAULT 0,
    was_looked_at INTEGER NOT NULL DEFAULT 0,
    -- Her written answer; or her wrong whole guesses, one on a line.
    written TEXT,
    -- Her wrong letters; in order, the word as far as her first wrong one.
    tapped TEXT,
    -- How the game ended. Writing is marked afresh while its entry exists.
    grade INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    room_id INTEGER REFERENCES rooms ON DELETE CASCADE,
    round INTEGER,
    -- What the device that it was made on calls it.
    answer_id TEXT,
    is_undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, number),
    UNIQUE (room_id, player_id, round)
) STRICT, WITHOUT ROWID;
INSERT INTO new_attempts (player_id, number, list_id, entry_id, word, written, grade, made_at, room_id, round)
SELECT player_id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY made_at, list_id, number),
    list_id, entry_id, word, written, grade, made_at, room_id, round FROM attempts;
DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;
CREATE UNIQUE INDEX attempts_by_answer ON attempts (player_id, answer_id) WHERE answer_id IS NOT NULL;
UPDATE players SET attempts = made FROM (
    SELECT player_id, COUNT(*) AS made FROM attempts GROUP BY player_id
) AS counts WHERE player_id = players.id;
