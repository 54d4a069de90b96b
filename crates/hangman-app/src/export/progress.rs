//! A class's progress.

use jiff::tz::TimeZone;

use super::sheet::{Cell, Sheet, workbook};
use crate::messages::Messages;
use crate::service::{Progress, PupilRecord};

/// Excel has 16,384 columns.
const MOST_ROOMS_ACROSS: usize = 16_000;

/// A row for each pupil and room. A class with no room yet has a row for each pupil.
pub fn progress(messages: Messages, zone: &TimeZone, progress: &Progress) -> Sheet {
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
    ]);
    for record in &progress.pupils {
        let name = record.pupil.name.as_str();
        if progress.rooms.is_empty() {
            sheet.add([name, "", "", "", "", "", "", "", "", &weak_words(record)].map(Cell::from));
        }
        for (index, (room, tally)) in progress.rooms.iter().zip(&record.rooms).enumerate() {
            // They belong to the pupil and not to a room, so they stand once.
            let weak = if index == 0 {
                weak_words(record)
            } else {
                String::new()
            };
            sheet.add([
                name.into(),
                room.title.as_deref().unwrap_or_default().into(),
                room.code.as_str().into(),
                zone.to_datetime(room.created_at).date().to_string().into(),
                messages.room_state(tally.played, room.header.rounds).into(),
                tally.played.into(),
                tally.solved.into(),
                tally.spelt.into(),
                room.header.rounds.into(),
                weak.into(),
            ]);
        }
    }
    sheet
}

/// The grid of words solved, the hardest words, and then the rows of the CSV.
pub fn progress_workbook(messages: Messages, zone: &TimeZone, whole: &Progress) -> Vec<u8> {
    let rooms = whole.rooms.iter().take(MOST_ROOMS_ACROSS).map(|room| {
        messages.export_room_heading(
            zone.to_datetime(room.created_at).date().to_string(),
            room.title.as_ref().unwrap_or(&room.code),
            room.header.rounds,
        )
    });
    let mut grid = Sheet::new(
        [messages.export_pupil()]
            .into_iter()
            .chain(rooms)
            .chain([messages.export_weak_words()])
            .collect::<Vec<_>>(),
    );
    for record in &whole.pupils {
        let solved = record.rooms.iter().take(MOST_ROOMS_ACROSS).map(|tally| {
            if tally.played == 0 {
                "".into()
            } else {
                tally.solved.into()
            }
        });
        let cells = [record.pupil.name.as_str().into()]
            .into_iter()
            .chain(solved)
            .chain([weak_words(record).into()]);
        grid.add(cells.collect::<Vec<Cell>>());
    }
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
        (messages.export_sheet_grid(), grid),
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
