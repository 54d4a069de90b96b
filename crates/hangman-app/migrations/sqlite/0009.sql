-- locale is the language of her reports.
ALTER TABLE pupils ADD COLUMN group_name TEXT;
ALTER TABLE pupils ADD COLUMN locale TEXT;

-- A pupil who changes her group keeps what was set for her in the old one.
CREATE TABLE former_groups (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    left_at INTEGER NOT NULL,
    group_name TEXT NOT NULL,
    PRIMARY KEY (pupil_id, left_at)
) STRICT;

-- What the teacher chose when she last set a week, as JSON.
ALTER TABLE classes ADD COLUMN habits TEXT;

-- Every list that has been set for a class. Its pupils' attempts are marked by these.
CREATE TABLE class_lists (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    PRIMARY KEY (class_id, list_id)
) STRICT;
CREATE INDEX class_lists_by_list ON class_lists (list_id);
INSERT INTO class_lists SELECT DISTINCT class_id, list_id FROM rooms JOIN lists ON lists.id = list_id WHERE class_id IS NOT NULL;

-- Its owner has deleted it, but a class's marks rest on its words. It goes with the last such class.
ALTER TABLE lists ADD COLUMN is_retired INTEGER NOT NULL DEFAULT 0;

-- Without a group it is for everyone, and without a category it is the whole list.
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    title TEXT NOT NULL,
    group_name TEXT,
    category TEXT,
    is_reversed INTEGER NOT NULL,
    opens_at INTEGER NOT NULL,
    due_at INTEGER,
    test_opens_at INTEGER,
    test_closes_at INTEGER,
    -- The test's words may be put on the pupils' devices, to be read aloud there.
    has_voice INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class_id, opens_at);
CREATE INDEX assignments_by_list ON assignments (list_id);

-- Where one pupil's test is not as the class's: it is open for her again, or she did it on paper.
CREATE TABLE test_exceptions (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    open_until INTEGER,
    paper_mark INTEGER,
    PRIMARY KEY (assignment_id, pupil_id)
) STRICT;
CREATE INDEX test_exceptions_by_pupil ON test_exceptions (pupil_id);

-- An answer in a test is an attempt that may be written over.
ALTER TABLE attempts ADD COLUMN test_id INTEGER REFERENCES assignments ON DELETE CASCADE;
CREATE UNIQUE INDEX attempts_by_test ON attempts (test_id, player_id, entry_id) WHERE test_id IS NOT NULL;

-- The words of a file that pupils have taken home, in its order, as JSON: each entry's id and its word.
-- A hand-in code names them by their places, which a later change to the list must not move.
CREATE TABLE take_homes (
    id INTEGER PRIMARY KEY,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    words TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX take_homes_by_assignment ON take_homes (assignment_id);
ALTER TABLE attempts ADD COLUMN is_from_home INTEGER NOT NULL DEFAULT 0;
