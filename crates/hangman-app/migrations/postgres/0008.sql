-- sqlite/0008.sql has the same changes, and explains them.
CREATE TABLE sounds (
    hash TEXT PRIMARY KEY,
    size BIGINT NOT NULL,
    content BYTEA NOT NULL
);

ALTER TABLE entries ADD COLUMN also TEXT;
ALTER TABLE entries ADD COLUMN sentence TEXT;
ALTER TABLE entries ADD COLUMN sound TEXT REFERENCES sounds;
CREATE INDEX entries_by_sound ON entries (sound) WHERE sound IS NOT NULL;
ALTER TABLE entries ADD COLUMN is_aside BIGINT NOT NULL DEFAULT 0;
ALTER TABLE lists ADD COLUMN new_a_day BIGINT NOT NULL DEFAULT 20;
ALTER TABLE lists ADD COLUMN clue_language TEXT;
ALTER TABLE lists ADD COLUMN forgiven TEXT NOT NULL DEFAULT 'capital';
ALTER TABLE lists RENAME COLUMN has_voice TO voice;

ALTER TABLE classes ADD COLUMN has_keyboard BIGINT NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN attempts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN revisions BIGINT NOT NULL DEFAULT 0;

CREATE TABLE new_attempts (
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    number BIGINT NOT NULL,
    list_id BIGINT NOT NULL,
    entry_id BIGINT NOT NULL,
    word TEXT NOT NULL,
    exercise BIGINT NOT NULL DEFAULT 0,
    was_looked_at BIGINT NOT NULL DEFAULT 0,
    written TEXT,
    tapped TEXT,
    grade BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    room_id BIGINT REFERENCES rooms ON DELETE CASCADE,
    round BIGINT,
    answer_id TEXT,
    is_undone BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, number),
    UNIQUE (room_id, player_id, round)
);
INSERT INTO new_attempts (player_id, number, list_id, entry_id, word, written, grade, made_at, room_id, round)
SELECT player_id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY made_at, list_id, number),
    list_id, entry_id, word, written, grade, made_at, room_id, round FROM attempts;
DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;
CREATE UNIQUE INDEX attempts_by_answer ON attempts (player_id, answer_id) WHERE answer_id IS NOT NULL;
UPDATE players SET attempts = made FROM (
    SELECT player_id, COUNT(*) AS made FROM attempts GROUP BY player_id
) AS counts WHERE player_id = players.id;
