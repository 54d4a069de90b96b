-- A player's further tokens, each from a sign-in link.
CREATE TABLE player_tokens (
    token_hash BLOB PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX player_tokens_by_player ON player_tokens (player_id);

-- The server's address on the sheet of cards that was made last.
ALTER TABLE classes ADD COLUMN cards_site TEXT;

-- From now on a card's token has a device too, if it was made on one. A tapped name's has the time.
ALTER TABLE pupil_tokens ADD COLUMN tapped_at INTEGER;
UPDATE pupil_tokens SET tapped_at = unixepoch() * 1000 WHERE device_id IS NOT NULL;
