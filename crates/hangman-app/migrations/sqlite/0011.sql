-- What the teams earned before the current word, in thousandths of a point, as a JSON array.
ALTER TABLE rooms ADD COLUMN team_scores TEXT;
-- When it became the turn of a party's setter.
ALTER TABLE rooms ADD COLUMN turn_at INTEGER;

-- The stages at which its player left and came back, in turn, as a JSON array.
ALTER TABLE seats ADD COLUMN absences TEXT;
ALTER TABLE seats ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
-- Earned since `team_scores` was worked out.
ALTER TABLE seats ADD COLUMN word_points INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET word_points = points;
-- Its device had tried this challenge before.
ALTER TABLE seats ADD COLUMN is_second_try INTEGER NOT NULL DEFAULT 0;

-- The room left it before anyone had made a move.
ALTER TABLE room_words ADD COLUMN is_skipped INTEGER NOT NULL DEFAULT 0;

-- A word that the filter has stopped, which the host may allow while it is that seat's turn in that round.
ALTER TABLE parties ADD COLUMN stopped_word TEXT;
ALTER TABLE parties ADD COLUMN stopped_round INTEGER;
ALTER TABLE parties ADD COLUMN stopped_seat_id INTEGER;
