-- sqlite/0006.sql has the same changes, and explains them.
CREATE TABLE player_tokens (
    token_hash BYTEA PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX player_tokens_by_player ON player_tokens (player_id);

ALTER TABLE classes ADD COLUMN cards_site TEXT;

ALTER TABLE pupil_tokens ADD COLUMN tapped_at BIGINT;
UPDATE pupil_tokens SET tapped_at = extract(epoch FROM now()) * 1000 WHERE device_id IS NOT NULL;

ALTER TABLE games ADD COLUMN seat_id BIGINT REFERENCES seats ON DELETE CASCADE;
CREATE INDEX games_by_seat ON games (seat_id) WHERE seat_id IS NOT NULL;
DELETE FROM games WHERE access = 0 AND setup LIKE 'room=%';

ALTER TABLE games ADD COLUMN share TEXT;
UPDATE games SET share = lists.share FROM lists WHERE lists.id = list_id AND pass_id IS NOT NULL AND owner_id <> player_id;

UPDATE players SET email_state = 0 WHERE email_state = 3;

ALTER TABLE players ADD COLUMN utc_offset BIGINT;
