-- sqlite/0009.sql has the same changes, and explains them.
ALTER TABLE pupils ADD COLUMN group_name TEXT;
ALTER TABLE pupils ADD COLUMN locale TEXT;

CREATE TABLE former_groups (
    pupil_id BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    left_at BIGINT NOT NULL,
    group_name TEXT NOT NULL,
    PRIMARY KEY (pupil_id, left_at)
);

ALTER TABLE classes ADD COLUMN habits TEXT;

CREATE TABLE class_lists (
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    list_id BIGINT NOT NULL REFERENCES lists ON DELETE CASCADE,
    PRIMARY KEY (class_id, list_id)
);
CREATE INDEX class_lists_by_list ON class_lists (list_id);
INSERT INTO class_lists SELECT DISTINCT class_id, list_id FROM rooms JOIN lists ON lists.id = list_id WHERE class_id IS NOT NULL;

ALTER TABLE lists ADD COLUMN is_retired BIGINT NOT NULL DEFAULT 0;

CREATE TABLE assignments (
    id BIGINT PRIMARY KEY,
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    list_id BIGINT NOT NULL REFERENCES lists ON DELETE CASCADE,
    title TEXT NOT NULL,
    group_name TEXT,
    category TEXT,
    is_reversed BIGINT NOT NULL,
    opens_at BIGINT NOT NULL,
    due_at BIGINT,
    test_opens_at BIGINT,
    test_closes_at BIGINT,
    has_voice BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id, opens_at);
CREATE INDEX assignments_by_list ON assignments (list_id);

CREATE TABLE test_exceptions (
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil_id BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    open_until BIGINT,
    paper_mark BIGINT,
    PRIMARY KEY (assignment_id, pupil_id)
);
CREATE INDEX test_exceptions_by_pupil ON test_exceptions (pupil_id);

ALTER TABLE attempts ADD COLUMN test_id BIGINT REFERENCES assignments ON DELETE CASCADE;
CREATE UNIQUE INDEX attempts_by_test ON attempts (test_id, player_id, entry_id) WHERE test_id IS NOT NULL;

CREATE TABLE take_homes (
    id BIGINT PRIMARY KEY,
    assignment_id BIGINT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    words TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX take_homes_by_assignment ON take_homes (assignment_id);
ALTER TABLE attempts ADD COLUMN is_from_home BIGINT NOT NULL DEFAULT 0;
