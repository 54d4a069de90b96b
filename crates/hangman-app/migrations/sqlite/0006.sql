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

-- A second try after homework belongs to its seat. The earlier ones belonged to nobody, and were
-- open to anyone at the device. They count for nothing, and one tap begins another.
ALTER TABLE games ADD COLUMN seat_id INTEGER REFERENCES seats ON DELETE CASCADE;
CREATE INDEX games_by_seat ON games (seat_id) WHERE seat_id IS NOT NULL;
DELETE FROM games WHERE access = 0 AND setup LIKE 'room=%';

-- The secret of the link by which a game on someone's shared list was begun.
ALTER TABLE games ADD COLUMN share TEXT;
UPDATE games SET share = lists.share FROM lists WHERE lists.id = list_id AND pass_id IS NOT NULL AND owner_id <> player_id;

-- A refusal of the sender was taken for one of the address, so each such address gets another try.
UPDATE players SET email_state = 0 WHERE email_state = 3;

-- The minutes east of UTC on the player's own device, as last known.
ALTER TABLE players ADD COLUMN utc_offset INTEGER;
