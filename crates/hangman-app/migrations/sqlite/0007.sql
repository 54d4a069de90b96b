-- Before this runs, store/conversions.rs has made a saved list of each upload.
DROP TABLE uploads;

-- A game on some word of a list has list_id and no entry_id. Only its form named the list.
ALTER TABLE games RENAME COLUMN setup TO form;
DROP INDEX games_in_practice;
CREATE UNIQUE INDEX games_in_practice ON games (player_id, list_id)
    WHERE entry_id IS NOT NULL AND pass_id IS NULL AND is_over = 0;
UPDATE games SET list_id = CAST(substr(form, instr(form, 'list=') + 5) AS INTEGER)
    WHERE list_id IS NULL AND form LIKE '%list=%';

-- A Setup, as JSON.
ALTER TABLE parties ADD COLUMN setup TEXT NOT NULL DEFAULT '{}';
UPDATE parties SET setup = json_object(
    'lives', lives,
    'strict_accents', json(iif(strict_accents, 'true', 'false')),
    'no_clue', json(iif(hides_clue, 'true', 'false')),
    'in_order', json(iif(in_order, 'true', 'false')),
    'first_letter', json(iif(first_letter, 'true', 'false')),
    'clue_after', clue_after,
    'free_slips', json(iif(has_free_slips, 'true', 'false'))
);
ALTER TABLE parties DROP COLUMN lives;
ALTER TABLE parties DROP COLUMN strict_accents;
ALTER TABLE parties DROP COLUMN hides_clue;
ALTER TABLE parties DROP COLUMN in_order;
ALTER TABLE parties DROP COLUMN first_letter;
ALTER TABLE parties DROP COLUMN clue_after;
ALTER TABLE parties DROP COLUMN has_free_slips;
