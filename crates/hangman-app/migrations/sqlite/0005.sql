-- What a browser chose for a game, as a form's fields, so that it can ask for another like it.
ALTER TABLE games ADD COLUMN setup TEXT;

ALTER TABLE runs ADD COLUMN reminded_version INTEGER NOT NULL DEFAULT -1;

ALTER TABLE parties ADD COLUMN clue_after INTEGER;
ALTER TABLE parties ADD COLUMN has_free_slips INTEGER NOT NULL DEFAULT 0;

CREATE INDEX dailies_by_day ON dailies (day, is_won);
CREATE INDEX links_by_subject ON links (subject);

-- A visitor who has only just come is not old, although they own nothing yet.
ALTER TABLE players ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;

-- The language of the player's mail. NULL is English.
ALTER TABLE players ADD COLUMN locale TEXT;

ALTER TABLE entries ADD COLUMN article TEXT;
ALTER TABLE entries ADD COLUMN clue_language TEXT;
ALTER TABLE lists ADD COLUMN has_voice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN has_voice INTEGER NOT NULL DEFAULT 0;
-- In a room on first words whose players get the clue in their own languages: the language of the stored clues.
ALTER TABLE rooms ADD COLUMN clue_language TEXT;
