-- The changes of sqlite/0002.sql, which explains them.

ALTER TABLE players ADD COLUMN games BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN games_won BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN best_streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_0 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_1 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_2 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_3 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_4 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_5 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN wins_with_6 BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN daily_streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN best_daily_streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN last_daily BIGINT;

WITH totals AS (
    SELECT player_id, COUNT(*) AS played, SUM(is_won) AS won,
        SUM(CASE WHEN misses = 0 THEN is_won ELSE 0 END) AS won_0,
        SUM(CASE WHEN misses = 1 THEN is_won ELSE 0 END) AS won_1,
        SUM(CASE WHEN misses = 2 THEN is_won ELSE 0 END) AS won_2,
        SUM(CASE WHEN misses = 3 THEN is_won ELSE 0 END) AS won_3,
        SUM(CASE WHEN misses = 4 THEN is_won ELSE 0 END) AS won_4,
        SUM(CASE WHEN misses = 5 THEN is_won ELSE 0 END) AS won_5,
        SUM(CASE WHEN misses >= 6 THEN is_won ELSE 0 END) AS won_6
    FROM results GROUP BY player_id
)
UPDATE players SET games = played, games_won = won,
    wins_with_0 = won_0, wins_with_1 = won_1, wins_with_2 = won_2, wins_with_3 = won_3,
    wins_with_4 = won_4, wins_with_5 = won_5, wins_with_6 = won_6
FROM totals WHERE player_id = players.id;

WITH numbered AS (
    SELECT player_id, is_won, SUM(1 - is_won) OVER (PARTITION BY player_id ORDER BY id) AS lost FROM results
), streaks AS (
    SELECT player_id, SUM(is_won) AS won, lost = MAX(lost) OVER (PARTITION BY player_id) AS is_last
    FROM numbered GROUP BY player_id, lost
), totals AS (
    SELECT player_id, MAX(CASE WHEN is_last THEN won END) AS latest, MAX(won) AS best FROM streaks GROUP BY player_id
)
UPDATE players SET streak = latest, best_streak = best FROM totals WHERE player_id = players.id;

UPDATE players SET last_daily = last_day FROM (
    SELECT player_id, MAX(day) AS last_day FROM dailies WHERE is_on_time = 1 AND is_won IS NOT NULL GROUP BY player_id
) AS finished WHERE player_id = players.id;

WITH numbered AS (
    SELECT player_id, day, day - ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY day) AS gap
    FROM dailies WHERE is_on_time = 1 AND is_won = 1
), streaks AS (
    SELECT player_id, MAX(day) AS last_day, COUNT(*) AS days FROM numbered GROUP BY player_id, gap
), totals AS (
    SELECT player_id, MAX(CASE WHEN last_day = last_daily THEN days ELSE 0 END) AS latest, MAX(days) AS best
    FROM streaks JOIN players ON players.id = player_id GROUP BY player_id
)
UPDATE players SET daily_streak = latest, best_daily_streak = best FROM totals WHERE player_id = players.id;

ALTER TABLE games ADD COLUMN waiting_since BIGINT;
UPDATE games SET waiting_since = played_at WHERE player_id IS NOT NULL AND is_over = 0;
CREATE INDEX games_waiting ON games ((player_id + 0), waiting_since, id) WHERE waiting_since IS NOT NULL;
CREATE INDEX runs_waiting ON runs (player_id, played_at, id) WHERE points IS NULL;

CREATE TABLE recent_words (
    player_id BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hashes BYTEA NOT NULL
);
