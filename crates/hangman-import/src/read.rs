//! Makes entries as a [`Reading`] says, and accounts for every row that it leaves out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::hash::BuildHasher;

use hangman_core::words::{Entry, List};
use hangman_core::{Emoji, Language, PromptField, Solution};
use icu_casemap::CaseMapper;
use itertools::Itertools;

use super::clue::safe_clue;
use super::document::Document;
use super::notes::Notes;
use super::sniff::{Layout, Reading, Sample, sniff};
use super::table::Row;
use super::word::{bare_word, other_forms};
use super::{Cancel, Column, Error, Finding, Imported, Options, Result, Separator, Skip};
use super::{WarningKind, language};

/// Far more than any entry has. The rest of a longer cell is not even cleaned.
const LONGEST_CELL: usize = 2048;
const LONGEST_HEADING: usize = 60;

pub fn read(
    document: &Document,
    options: &Options,
    most_rows: usize,
    is_cancelled: Cancel<'_>,
) -> Result<Imported> {
    let reading = sniff(document, options)?;
    let Reading { sample, layout, .. } = &reading;
    let mut notes = document.notes.clone();
    notes.append(&reading.notes);
    let most = options.most_entries();
    let mut reader = Reader {
        sample,
        layout,
        language: reading.language(document.locale.as_ref(), &mut notes),
        // Room that is never used costs no memory, whereas growing would hold two copies at once.
        entries: Vec::with_capacity(most.min(sample.part.size() / 4)),
        lines: HashMap::new(),
        shortened: 0,
        lost: 0,
        headings: Vec::new(),
        notes,
    };
    let rows = sample.cut.rows(sample.part, sample.is_html, usize::MAX);
    let mut rows = rows.take(most_rows).peekable();
    while let Some(mut row) = rows.next() {
        let mut below = row.line + 1;
        while let Some(rest) =
            rows.next_if(|next| next.line == below && layout.continues(&row, next))
        {
            reader.join(&mut row, &rest);
            below += 1;
        }
        reader.add(&row);
        if is_cancelled() {
            return Err(Error::Cancelled);
        } else if reader.entries.len().max(reader.notes.count()) > most {
            return Err(Error::TooMany(most));
        }
    }
    reader.sum_up()?;
    let title = reader.use_headings();
    let mut list = List::new(reader.language, reader.entries);
    let by_text = || language::of_clues(&list.entries, &list.language);
    list.clue_language = reading.clue_language().or_else(by_text);
    let mut roles = layout.roles.clone();
    roles.0.resize(layout.width, Column::Ignore);
    Ok(Imported {
        list,
        title,
        doubt: None,
        first_rows: reading.first_rows(),
        roles,
        warnings: reader.notes.warnings(),
        findings: reader.notes.findings,
        parts: document.parts.iter().map(|own| own.name.clone()).collect(),
    })
}

struct Reader<'a> {
    sample: &'a Sample<'a>,
    layout: &'a Layout,
    language: Language,
    entries: Vec<Entry>,
    /// The line of each word, by its hash: the words themselves would double the memory.
    lines: HashMap<[u8; 8], u32>,
    shortened: usize,
    /// The rows whose word could not be used.
    lost: usize,
    /// Each after the number of entries above it.
    headings: Vec<(usize, String)>,
    notes: Notes,
}

impl Reader<'_> {
    /// Adds a bare line to the clue above it.
    fn join(&mut self, row: &mut Row<'_>, rest: &Row<'_>) {
        let clue = self.layout.clue();
        if let Some(column) = clue.filter(|&column| row.cell(column).len() < LONGEST_CELL) {
            row.put(column, &format!("{} {}", row.cell(column), rest.cell(0)));
        }
        self.notes.warn(rest.line, WarningKind::JoinedToClue);
    }

    fn add(&mut self, row: &Row<'_>) {
        let (layout, is_comment) = (self.layout, self.sample.part.is_comment(row));
        let is_header = |header: &Row| header.line == row.line;
        match () {
            () if is_comment && row.cells[0].starts_with("```") => {}
            () if is_comment => self.add_heading(row, Some(Skip::Comment)),
            () if row.line < layout.first_line && layout.header.iter().any(is_header) => {}
            () if row.line < layout.first_line => self.add_heading(row, None),
            () if layout.repeats_header(row) => self.notes.warn(row.line, Skip::RepeatedHeader),
            () if layout.is_heading(row) => self.add_heading(row, Some(Skip::Heading)),
            () if layout.is_instruction(row) => self.notes.warn(row.line, Skip::Instruction),
            () => self.add_entries(row),
        }
    }

    fn add_heading(&mut self, row: &Row<'_>, skip: Option<Skip>) {
        let text = row.texts().join(": ");
        let text = text.trim_matches(['#', ':', '*', ' ']);
        if text.starts_with(char::is_alphanumeric) && text.chars().nth(LONGEST_HEADING).is_none() {
            self.headings.push((self.entries.len(), text.to_owned()));
        }
        if let Some(skip) = skip {
            self.notes.warn(row.line, skip);
        }
    }

    fn add_entries(&mut self, row: &Row<'_>) {
        let layout = self.layout;
        let holds_lines = |cell: &str| cell.contains('\t') && cell.contains(['\r', '\n']);
        if self.sample.cut.separator() == Some(Separator::Tab) && row.texts().any(holds_lines) {
            self.notes.warn(row.line, WarningKind::OpenQuote);
        }
        for offset in layout.offsets(row) {
            match self.word(row, layout.word + offset) {
                Ok((word, also)) => self.add_entry(row, offset, word, also),
                Err(reason) => {
                    self.lost += 1;
                    self.notes.warn(row.line, reason);
                }
            }
        }
    }

    /// The word of a cell, and the other forms that it gives.
    fn word(&mut self, row: &Row<'_>, column: usize) -> Result<(Solution, Vec<String>), Skip> {
        let cell = row.cell(column);
        if cell.is_empty() {
            return Err(Skip::EmptyColumn(column + 1));
        } else if row.texts().any(|own| own.starts_with("image-occlusion:")) {
            return Err(Skip::ImageOcclusion);
        }
        let start = &cell[..cell.floor_char_boundary(LONGEST_CELL)];
        let mut text = self.layout.unlabelled(start);
        let may_have_heading = self.layout.is_grid && column == 0;
        if may_have_heading && let Some((heading, first)) = text.split_once(": ") {
            let skip = Skip::HeadingBeforeWords(heading.to_owned());
            self.notes.warn(row.line, skip);
            text = first;
        }
        let (bare, is_shortened) = bare_word(text);
        let unplayable = |error| Skip::Unplayable(cell.chars().take(41).collect(), error);
        let word = Solution::lenient(&bare).map_err(unplayable)?;
        let lower = self.language.lower(word.as_str());
        let folded = CaseMapper::new().fold_string(&lower);
        let hash = self.lines.hasher().hash_one(folded);
        match self.lines.entry(hash.to_ne_bytes()) {
            Slot::Occupied(first) => return Err(Skip::Duplicate(*first.get() as usize)),
            Slot::Vacant(slot) => slot.insert(row.line.try_into().unwrap_or(u32::MAX)),
        };
        self.shortened += usize::from(is_shortened);
        let also = is_shortened.then(|| other_forms(text, word.as_str(), &self.language));
        Ok((word, also.unwrap_or_default()))
    }

    /// Adds the entry whose columns stand `offset` to the right of the layout's.
    fn add_entry(&mut self, row: &Row<'_>, offset: usize, word: Solution, also: Vec<String>) {
        let mut picture = self.layout.picture_of(row, offset);
        let mut text = self.clue_text(row, offset).unwrap_or_default();
        if let Some(emoji) = Emoji::new(&text).filter(|own| picture.iter().all(|old| old == own)) {
            (picture, text) = (Some(emoji), String::new());
        }
        let warn = |kind| self.notes.warn(row.line, kind);
        let clue = safe_clue(text, &word, &self.language, warn);
        let mut entry = Entry::from(word).with_clue(clue).with_picture(picture);
        for (column, role) in self.layout.roles.0.iter().enumerate() {
            if let Some(field) = role.field() {
                // These are plain text, which is cut to its length and never refused.
                _ = entry.prompt_mut().set(field, row.cell(column + offset));
            }
        }
        if !also.is_empty() {
            entry = entry.with_also(also);
        }
        self.entries.push(entry);
    }

    fn clue_text(&self, row: &Row<'_>, offset: usize) -> Option<String> {
        let column = self.layout.clue_of(row)? + offset;
        let joint = self.sample.cut.joint().filter(|_| self.layout.clue_runs_on);
        let Some(joint) = joint.filter(|_| row.cells.len() > column + 1) else {
            return Some(row.cell(column).to_owned());
        };
        let pieces = row.filled().filter(|&(own, _)| own >= column);
        Some(pieces.map(|(_, cell)| cell).join(joint))
    }

    /// Notes what can be said only of the whole list.
    fn sum_up(&mut self) -> Result<()> {
        let (layout, notes, words) = (self.layout, &mut self.notes, self.entries.len());
        if words == 0 {
            return Err(notes.error());
        }
        if self.shortened > 0 {
            notes.detect(Finding::Shortened(self.shortened));
        }
        if self.lost > words.max(3) && layout.width > 1 {
            let lost = WarningKind::MostRowsLost(words, words + self.lost);
            notes.warn(layout.first_line, lost);
        }
        let prompts = self.entries.iter().map(Entry::prompt);
        let bare = prompts.filter(|prompt| prompt.is_bare()).count();
        let mut unused = layout.roles.all(Column::Ignore);
        let has_unused = unused.any(|column| (layout.word..layout.width).contains(&column));
        if has_unused && bare * 3 >= words && layout.clue().is_some() {
            notes.warn(layout.first_line, WarningKind::ManyWithoutClue(bare, words));
        }
        Ok(())
    }

    /// A heading that no entry stands above is the title, unless it is the first of several topics. Those are categories.
    fn use_headings(&mut self) -> Option<String> {
        let (headings, words) = (&self.headings, self.entries.len());
        let starts = || headings.iter().map(|&(start, _)| start);
        let has_topics = starts().any(|start| 0 < start && start < words);
        let ends = starts().skip(1).chain([words]);
        for ((start, topic), end) in headings.iter().zip(ends).filter(|_| has_topics) {
            let under = self.entries[*start..end].iter_mut();
            for entry in under.filter(|entry| entry.category().is_none()) {
                _ = entry.prompt_mut().set(PromptField::Category, topic);
            }
        }
        let at_top = starts().take_while(|&start| start == 0).count();
        (at_top > usize::from(has_topics)).then(|| headings[0].1.clone())
    }
}
