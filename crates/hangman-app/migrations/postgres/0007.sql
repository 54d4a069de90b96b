-- sqlite/0007.sql has the same changes, and explains them.

DROP TABLE uploads;

ALTER TABLE games RENAME COLUMN setup TO form;
DROP INDEX games_in_practice;
CREATE UNIQUE INDEX games_in_practice ON games (player_id, list_id)
    WHERE entry_id IS NOT NULL AND pass_id IS NULL AND is_over = 0;
UPDATE games SET list_id = substring(form FROM 'list=(\d+)')::BIGINT
    WHERE list_id IS NULL AND form LIKE '%list=%';

ALTER TABLE parties ADD COLUMN setup TEXT NOT NULL DEFAULT '{}';
UPDATE parties SET setup = json_build_object(
    'lives', lives,
    'strict_accents', strict_accents <> 0,
    'no_clue', hides_clue <> 0,
    'in_order', in_order <> 0,
    'first_letter', first_letter <> 0,
    'clue_after', clue_after,
    'free_slips', has_free_slips <> 0
);
ALTER TABLE parties DROP COLUMN lives, DROP COLUMN strict_accents, DROP COLUMN hides_clue, DROP COLUMN in_order,
    DROP COLUMN first_letter, DROP COLUMN clue_after, DROP COLUMN has_free_slips;
