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
