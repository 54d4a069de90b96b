-- 0: a player, 1: an invited teacher, 2: an administrator. Whoever has a class is a teacher all the same.
ALTER TABLE players ADD COLUMN role INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_role ON players (role) WHERE role > 0;

-- The teachers of a class besides its owner.
CREATE TABLE colleagues (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (class_id, player_id)
) STRICT;
CREATE INDEX colleagues_by_player ON colleagues (player_id);

ALTER TABLE classes ADD COLUMN archived_at INTEGER;

-- The browser and system that it was made for, such as "Firefox, Android".
ALTER TABLE player_tokens ADD COLUMN device TEXT;

-- What the owner has said that each column holds, such as 'ignore,word,clue'.
ALTER TABLE sources ADD COLUMN roles TEXT;
-- It gave no word. Its list only holds it while the owner tries other ways to read it.
ALTER TABLE sources ADD COLUMN is_refused INTEGER NOT NULL DEFAULT 0;
