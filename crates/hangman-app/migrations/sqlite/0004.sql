-- What a room's host has chosen. teams is 0 in a room without any.
ALTER TABLE rooms ADD COLUMN seconds INTEGER;
ALTER TABLE rooms ADD COLUMN moves_on_alone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN has_hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN laps INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD COLUMN hides_standings INTEGER NOT NULL DEFAULT 0;
-- When the current word was dealt, and when it was over for everyone.
ALTER TABLE rooms ADD COLUMN started_at INTEGER;
ALTER TABLE rooms ADD COLUMN settled_at INTEGER;
-- For a challenge back: its sender's seat in the first challenge. That seat may have gone since.
ALTER TABLE rooms ADD COLUMN sender_seat_id INTEGER;
CREATE INDEX rooms_by_sender ON rooms (sender_seat_id) WHERE sender_seat_id IS NOT NULL;

ALTER TABLE seats ADD COLUMN team INTEGER;
-- They joined after their first round's answer had shown.
ALTER TABLE seats ADD COLUMN is_late INTEGER NOT NULL DEFAULT 0;
-- In homework, when their current word was dealt.
ALTER TABLE seats ADD COLUMN started_at INTEGER;
-- In a party, how often it has been their turn to set the word.
ALTER TABLE seats ADD COLUMN turns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE room_words ADD COLUMN setter_id INTEGER;

-- Who made each move on a board that everyone shares. The host's moves have no row.
CREATE TABLE movers (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat_id INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
    PRIMARY KEY (room_id, round, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX movers_by_seat ON movers (seat_id, round);

-- How the words that a party's players set are played. Without a language, each word tells its own.
CREATE TABLE parties (
    room_id INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    lives INTEGER,
    language TEXT,
    strict_accents INTEGER NOT NULL,
    hides_clue INTEGER NOT NULL,
    in_order INTEGER NOT NULL,
    first_letter INTEGER NOT NULL,
    allows_rude_words INTEGER NOT NULL
) STRICT;
