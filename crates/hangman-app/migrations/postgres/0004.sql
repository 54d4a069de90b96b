-- What a room's host has chosen. teams is 0 in a room without any.
ALTER TABLE rooms ADD COLUMN seconds BIGINT;
ALTER TABLE rooms ADD COLUMN moves_on_alone BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN has_hints BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN teams BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN laps BIGINT NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD COLUMN hides_standings BIGINT NOT NULL DEFAULT 0;
-- When the current word was dealt, and when it was over for everyone.
ALTER TABLE rooms ADD COLUMN started_at BIGINT;
ALTER TABLE rooms ADD COLUMN settled_at BIGINT;
-- For a challenge back: its sender's seat in the first challenge. That seat may have gone since.
ALTER TABLE rooms ADD COLUMN sender_seat_id BIGINT;
CREATE INDEX rooms_by_sender ON rooms (sender_seat_id) WHERE sender_seat_id IS NOT NULL;

ALTER TABLE seats ADD COLUMN team BIGINT;
-- They joined after their first round's answer had shown.
ALTER TABLE seats ADD COLUMN is_late BIGINT NOT NULL DEFAULT 0;
-- In homework, when their current word was dealt.
ALTER TABLE seats ADD COLUMN started_at BIGINT;
-- In a party, how often it has been their turn to set the word.
ALTER TABLE seats ADD COLUMN turns BIGINT NOT NULL DEFAULT 0;
ALTER TABLE room_words ADD COLUMN setter_id BIGINT;

-- Who made each move on a board that everyone shares. The host's moves have no row.
CREATE TABLE movers (
    room_id BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round BIGINT NOT NULL,
    number BIGINT NOT NULL,
    seat_id BIGINT NOT NULL REFERENCES seats ON DELETE CASCADE,
    PRIMARY KEY (room_id, round, number)
);
CREATE INDEX movers_by_seat ON movers (seat_id, round);

-- How the words that a party's players set are played. Without a language, each word tells its own.
CREATE TABLE parties (
    room_id BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    lives BIGINT,
    language TEXT,
    strict_accents BIGINT NOT NULL,
    hides_clue BIGINT NOT NULL,
    in_order BIGINT NOT NULL,
    first_letter BIGINT NOT NULL,
    allows_rude_words BIGINT NOT NULL
);
