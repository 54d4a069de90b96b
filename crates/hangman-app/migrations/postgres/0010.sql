ALTER TABLE players ADD COLUMN role BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_role ON players (role) WHERE role > 0;

CREATE TABLE colleagues (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (class_id, player_id)
);
CREATE INDEX colleagues_by_player ON colleagues (player_id);

ALTER TABLE classes ADD COLUMN archived_at BIGINT;

ALTER TABLE player_tokens ADD COLUMN device TEXT;

ALTER TABLE sources ADD COLUMN roles TEXT;
ALTER TABLE sources ADD COLUMN is_refused BIGINT NOT NULL DEFAULT 0;
