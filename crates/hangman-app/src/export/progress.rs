//! A class's progress.

use jiff::tz::TimeZone;

use super::sheet::{Cell, Sheet, workbook};
use crate::messages::Messages;
use crate::service::{self, Column, Progress, PupilRecord};

/// Excel has 16,384 columns, and a week takes four.
const MOST_ACROSS: usize = 4000;

/// A row for each pupil and each of her rooms and assignments. With neither, she has one all the same.
pub fn progress(messages: Messages, zone: &TimeZone, progress: &Progress) -> Sheet {
    const COLUMNS: usize = 16;
    const WEAK_WORDS: usize = 9;
    let mut sheet = Sheet::new([
        messages.export_pupil(),
        messages.export_room(),
        messages.export_code(),
        messages.export_date(),
        messages.export_state(),
        messages.export_played(),
        messages.export_solved(),
        messages.export_spelt(),
        messages.export_words(),
        messages.export_weak_words(),
        messages.markbook_export_group(),
        messages.markbook_export_assignment(),
        messages.markbook_export_learned(),
        messages.markbook_export_days(),
        messages.markbook_export_test(),
        messages.markbook_export_test_words(),
    ]);
    let day = |moment| Cell::from(zone.to_datetime(moment).date().to_string());
    for record in &progress.pupils {
        let row = |cells: Vec<(usize, Cell)>| {
            let mut row: [Cell; COLUMNS] = std::array::from_fn(|_| "".into());
            row[0] = record.pupil.name.as_str().into();
            row[WEAK_WORDS + 1] = record.pupil.group.as_deref().unwrap_or_default().into();
            for (column, cell) in cells {
                row[column] = cell;
            }
            row
        };
        let rooms = progress.rooms.iter().map(|room| {
            let (tally, words) = (progress.tally(record, room), room.header.rounds);
            let cells = [
                room.title.as_deref().unwrap_or_default().into(),
                room.code.as_str().into(),
                day(room.created_at),
                messages.room_state(tally.played, words).into(),
                tally.played.into(),
                tally.solved.into(),
                tally.spelt.into(),
                words.into(),
            ];
            row((1..).zip(cells).collect())
        });
        let weeks = progress
            .standings(record)
            .filter(|own| progress.plan.has_opened(own.assignment))
            .map(|own| {
                let mut cells = vec![
                    own.assignment.title.as_str().into(),
                    own.learned.into(),
                    own.days.into(),
                ];
                cells.extend(
                    own.test
                        .into_iter()
                        .flat_map(|score| [score.right.into(), score.of.into()]),
                );
                row((WEAK_WORDS + 2..)
                    .zip(cells)
                    .chain([
                        (3, day(own.assignment.times.opens)),
                        (WEAK_WORDS - 1, own.words.into()),
                    ])
                    .collect())
            });
        let mut rows = rooms.chain(weeks);
        // They belong to the pupil and not to a row, so they stand once.
        let mut first = rows.next().unwrap_or_else(|| row(Vec::new()));
        first[WEAK_WORDS] = weak_words(record).into();
        [first]
            .into_iter()
            .chain(rows)
            .for_each(|row| sheet.add(row));
    }
    sheet
}

/// As the class's page has it.
fn markbook(messages: Messages, zone: &TimeZone, whole: &Progress) -> Sheet {
    let mut columns = whole.columns();
    columns.drain(..columns.len().saturating_sub(MOST_ACROSS));
    let mut header = vec![messages.export_pupil(), messages.markbook_export_group()];
    for column in &columns {
        let figures = match column {
            Column::Week(_) => vec![
                messages.markbook_export_test(),
                messages.markbook_export_test_words(),
                messages.markbook_export_learned(),
                messages.markbook_export_days(),
            ],
            Column::Room(room) => vec![messages.markbook_export_right(room.header.rounds)],
        };
        let (date, title) = (
            zone.to_datetime(column.moment()).date().to_string(),
            messages.column_label(column),
        );
        header.extend(
            figures
                .into_iter()
                .map(|figure| messages.markbook_export_heading(&date, figure, &title)),
        );
    }
    header.push(messages.export_weak_words());
    let mut sheet = Sheet::new(header);
    let number = |number: Option<usize>| number.map_or_else(|| "".into(), Cell::from);
    for record in whole
        .by_group(messages.language())
        .into_iter()
        .flat_map(|(_, records)| records)
    {
        let mut row: Vec<Cell> = vec![
            record.pupil.name.as_str().into(),
            record.pupil.group.as_deref().unwrap_or_default().into(),
        ];
        for column in &columns {
            match whole.cell(record, column) {
                service::Cell::Blank => row.extend([None; 4].map(number)),
                service::Cell::Week(own) => {
                    row.extend(
                        [
                            own.test.map(|score| score.right),
                            own.test.map(|score| score.of),
                            Some(own.learned),
                            Some(own.days),
                        ]
                        .map(number),
                    );
                }
                service::Cell::Room(tally, _) => {
                    row.push(number((tally.played > 0).then_some(tally.right)));
                }
            }
        }
        row.push(weak_words(record).into());
        sheet.add(row);
    }
    sheet
}

/// The markbook, the hardest words, and then the rows of the CSV.
pub fn progress_workbook(messages: Messages, zone: &TimeZone, whole: &Progress) -> Vec<u8> {
    let mut hardest = Sheet::new([
        messages.export_word(),
        messages.export_missed_by(),
        messages.export_written(),
    ]);
    for word in &whole.hardest() {
        let written = word
            .written
            .iter()
            .map(|(answer, count)| messages.export_answer_count(answer, count));
        hardest.add([
            word.word.as_str().into(),
            word.pupils.into(),
            written.collect::<Vec<_>>().join(", ").into(),
        ]);
    }
    workbook(vec![
        (
            messages.export_sheet_grid(),
            markbook(messages, zone, whole),
        ),
        (messages.export_sheet_hardest(), hardest),
        (
            messages.export_sheet_rooms(),
            progress(messages, zone, whole),
        ),
    ])
}

fn weak_words(record: &PupilRecord) -> String {
    let words: Vec<&str> = record
        .weak_words()
        .iter()
        .map(crate::service::WeakWord::word)
        .collect();
    words.join(", ")
}
