//! Chooses which column holds the words and which their clues.

use std::collections::HashSet;

use hangman_core::{Emoji, PromptField};

use super::Sample;
use super::layout::{Layout, are_labelled};
use super::names::{Role, role};
use super::score::Score;
use super::top::is_surely_header;
use super::weights;
use crate::WarningKind;
use crate::markers::{without_label, without_marker};
use crate::notes::Notes;
use crate::pictures::are_varied;
use crate::table::Row;
use crate::unsplit::differ_in_script;
use hangman_core::forms::is_grammar;

/// The columns of text that are tried as the words.
const MOST_TRIED: usize = 6;

/// What the header and the cells say about the columns.
struct Columns<'a> {
    data: &'a [Row<'a>],
    named_word: Option<usize>,
    named_clue: Option<usize>,
    chosen_clue: Option<usize>,
    /// The columns of text that are named after a language.
    translations: Vec<usize>,
    /// Columns that are not hidden, and neither numbers nor categories by their name.
    free: Vec<usize>,
    /// The free ones that hold text.
    text: Vec<usize>,
    /// Those of them that say something of their own in each row.
    telling: Vec<usize>,
}

/// Fills in the layout's columns.
pub fn choose(
    layout: Layout,
    data: &[Row<'_>],
    sample: &Sample<'_>,
    notes: &mut Notes,
) -> (Layout, Score) {
    if sample.options.columns.0.is_empty() {
        return guess(layout, data, sample, notes);
    }
    let mut layout = layout.with_roles(&sample.options.columns);
    layout.is_labelled = are_labelled(data, layout.word);
    let score = Score::of(data, &layout, sample.cut);
    (layout, score)
}

fn guess(
    mut layout: Layout,
    data: &[Row<'_>],
    sample: &Sample<'_>,
    notes: &mut Notes,
) -> (Layout, Score) {
    let options = sample.options;
    let hints = &sample.part.hints;
    let index = |column: Option<std::num::NonZeroUsize>| Some(column?.get() - 1);
    let is_fixed = hints.has_fixed_columns && options.column.is_none();
    let chosen_word = index(options.column).or(is_fixed.then_some(0));
    let chosen_clue = index(options.clue_column).or(is_fixed.then_some(1));
    let header = layout.header.clone().unwrap_or_default();
    let named_word = named(&header, Role::Word).filter(|&column| Some(column) != chosen_clue);
    let category = named(&header, Role::Category)
        .filter(|&column| ![chosen_word, chosen_clue].contains(&Some(column)));
    layout
        .fields
        .extend(category.map(|column| (PromptField::Category, column)));
    let first_name = named_word.or_else(|| named(&header, Role::Language));
    if let Some(word) = first_name.filter(|_| !options.chooses_columns()) {
        layout.copies = copies(&header, word);
    }
    // A clue may first appear further down than the rows seen here, so one more column is in play.
    let width = match layout.copies.first() {
        Some(offset) => offset + first_name.unwrap_or(0),
        None => layout.column_names.len() + 1,
    };
    layout.picture = (0..width).find(|&column| {
        Some(column) != chosen_word && !hints.hidden.contains(&column) && has_pictures(data, column)
    });
    let sentence = named(&header, Role::Extra(PromptField::Sentence))
        .filter(|&column| column > 0 && Some(column) != chosen_word);
    let taken = [
        category,
        sentence,
        layout.picture,
        named(&header, Role::Number),
    ];
    let free: Vec<usize> = (0..width)
        .filter(|column| !hints.hidden.contains(column) && !taken.contains(&Some(*column)))
        .collect();
    let text: Vec<usize> = free
        .iter()
        .copied()
        .filter(|&column| is_text(data, column))
        .collect();
    let columns = Columns {
        data,
        named_word,
        named_clue: named(&header, Role::Clue),
        translations: text
            .iter()
            .copied()
            .filter(|&column| {
                role(header.cell(column)).is_some_and(|(role, _)| role == Role::Language)
            })
            .collect(),
        chosen_clue,
        telling: text
            .iter()
            .copied()
            .filter(|&column| is_telling(data, column))
            .collect(),
        free,
        text,
    };

    let with_words_in = |word: usize| {
        let layout = Layout {
            word,
            clue: columns.clue_for(word),
            other_clues: columns.scattered_meanings(word),
            is_labelled: are_labelled(data, word),
            ..layout.clone()
        };
        let score = Score::of(data, &layout, sample.cut);
        (layout, score)
    };
    let candidates = chosen_word.map_or_else(|| columns.word_candidates(), |word| vec![word]);
    let mut tried: Vec<(Layout, Score)> = candidates.iter().copied().map(with_words_in).collect();
    let best_alone = tried
        .iter()
        .map(|(_, score)| score.total)
        .fold(0.0, f64::max);
    let weighed = |(layout, score): &(Layout, Score)| {
        score.total * columns.likelihood(layout.word, candidates[0], sample.cut.clue_runs_on())
    };
    tried.sort_by(|a, b| weighed(b).total_cmp(&weighed(a)));
    let total = weighed(&tried[0]);
    let (mut layout, mut score) = tried.swap_remove(0);
    for &field in PromptField::ALL {
        let column = named(&header, Role::Extra(field)).filter(|&column| {
            ![Some(layout.word), layout.clue].contains(&Some(column))
                && (field != PromptField::Article || has_articles(data, column))
        });
        layout.fields.extend(column.map(|column| (field, column)));
    }
    if !options.chooses_columns() && !is_fixed {
        let is_doubtful = layout.word != candidates[0]
            || best_alone > score.total * weights::DOUBTFUL_COLUMN_MARGIN;
        columns.warn_of_doubts(&layout, is_doubtful, sample, notes);
    }
    score.total = total;
    score.names_words = [named_word, named(&header, Role::Language)].contains(&Some(layout.word));
    (layout, score)
}

impl Columns<'_> {
    /// The likeliest comes first. There is always one.
    fn word_candidates(&self) -> Vec<usize> {
        let is_open =
            |column: &usize| ![self.chosen_clue, self.named_word].contains(&Some(*column));
        let mut others: Vec<usize> = self
            .text
            .iter()
            .copied()
            .filter(is_open)
            .take(MOST_TRIED)
            .collect();
        // Articles or levels may stand before both the words and their clues.
        let is_aside = |column| self.telling.len() >= 2 && !self.telling.contains(&column);
        others.sort_by_key(|&column| (is_aside(column), Some(column) == self.named_clue));
        let candidates: Vec<usize> = self.named_word.into_iter().chain(others).collect();
        if candidates.is_empty() {
            vec![0]
        } else {
            candidates
        }
    }

    /// How readily a column is believed to hold the words, before its cells are looked at.
    fn likelihood(&self, column: usize, likeliest: usize, is_typed: bool) -> f64 {
        let place = match () {
            () if column == likeliest => 1.0,
            () if self.named_word.is_some() || is_typed => {
                weights::COLUMN_AGAINST_A_HEADER_OR_TYPING
            }
            () => weights::LATER_COLUMN,
        };
        let words = |column| {
            cells(self.data, column)
                .flat_map(str::split_whitespace)
                .count()
        };
        // Clues are the longer texts. They always differ, so a list's own faults must not make them win.
        let is_like_clues = column != likeliest
            && (Some(column) == self.named_clue || words(column) * 2 > words(likeliest) * 3);
        if is_like_clues {
            place * weights::COLUMN_LIKE_CLUES
        } else {
            place
        }
    }

    /// The columns beside the word, if there are several and each row has just one of them filled.
    fn scattered_meanings(&self, word: usize) -> Vec<usize> {
        let others = || {
            self.free
                .iter()
                .copied()
                .filter(|&column| column != word && self.text.contains(&column))
        };
        let has_one = |row: &Row| {
            others()
                .filter(|&column| !row.cell(column).is_empty())
                .count()
                == 1
        };
        let is_scattered =
            self.chosen_clue.is_none() && others().count() > 1 && self.data.iter().all(has_one);
        others().filter(|_| is_scattered).collect()
    }

    fn clue_for(&self, word: usize) -> Option<usize> {
        let mostly = |test: &dyn Fn(&Row) -> bool| {
            self.data.iter().filter(|row| test(row)).count() * 4 > self.data.len() * 3
        };
        let repeats_word = |column| {
            mostly(&|row| {
                row.cell(column).split(' ').count() <= row.cell(word).split(' ').count() + 1
                    && row.cell(column).contains(row.cell(word))
            })
        };
        // In "swim - swam - swum - плавать" the meaning is in another script.
        let is_same_script =
            |column| !mostly(&|row| differ_in_script(row.cell(column), row.cell(word)));
        let is_form =
            |column| is_same_script(column) && mostly(&|row| !row.cell(column).contains(' '));
        let has_other_script = self
            .telling
            .iter()
            .any(|&column| column > word && !is_same_script(column));
        let nearest = |columns: &[usize]| {
            let others = columns.iter().copied().filter(|&column| column != word);
            others.min_by_key(|&column| {
                (
                    repeats_word(column) || (has_other_script && is_form(column)),
                    column < word,
                )
            })
        };
        let empty_next =
            Some(word + 1).filter(|&next| self.free.contains(&next) && self.is_empty(next));
        self.chosen_clue
            .or(self.named_clue.filter(|&column| column != word))
            .or(nearest(&self.translations))
            .or(nearest(&self.telling))
            .or(nearest(&self.text))
            .or(empty_next)
    }

    fn is_empty(&self, column: usize) -> bool {
        self.data.iter().all(|row| row.cell(column).is_empty())
    }

    fn warn_of_doubts(
        &self,
        layout: &Layout,
        is_doubtful: bool,
        sample: &Sample<'_>,
        notes: &mut Notes,
    ) {
        let [first, rest @ ..] = self.data else {
            return;
        };
        let word = layout.word;
        let has_unused = self.telling.len() > 2 && !sample.cut.clue_runs_on();
        let has_letters = |column| {
            let letters = |row: &Row| {
                row.cell(column)
                    .chars()
                    .filter(|sign| sign.is_alphabetic())
                    .count()
            };
            self.data.iter().any(|row| letters(row) > 1)
        };
        let has_no_clue =
            self.named_clue.is_none() && self.text.iter().all(|&column| column == word);
        let passed_over = self.free.iter().copied().find(|&other| {
            other != word
                && has_no_clue
                && !self.is_empty(other)
                && (other > word || has_letters(other))
        });
        if self.named_word != Some(word) && (has_unused || is_doubtful) {
            notes.warn(first.line, WarningKind::GuessedWordColumn(word + 1));
        } else if let Some(other) = passed_over {
            notes.warn(first.line, WarningKind::GuessedIds(other + 1));
        } else if layout.header.is_none()
            && first.only_cell().is_some()
            && rest.len() > 1
            && rest.iter().all(|row| row.only_cell().is_none())
        {
            notes.warn(first.line, WarningKind::GuessedNoTitle);
        }
    }
}

/// How far to the right of a column its name stands again.
fn copies(header: &Row<'_>, of: usize) -> Vec<usize> {
    let twins = header
        .filled()
        .filter(|&(column, name)| column > of && name == header.cell(of));
    twins.map(|(column, _)| column - of).collect()
}

/// The column whose name has this role.
fn named(header: &Row<'_>, wanted: Role) -> Option<usize> {
    let roles = header
        .filled()
        .filter_map(|(column, name)| Some((role(name)?, column)));
    // "Wort, Word" names two languages, and the first is the one to learn.
    let goes_by_rank = is_surely_header(header);
    let having = roles.filter(|((role, _), _)| *role == wanted);
    having
        .min_by_key(|&((_, rank), _)| goes_by_rank.then_some(rank))
        .map(|(_, column)| column)
}

fn cells<'a>(rows: &'a [Row<'_>], column: usize) -> impl Iterator<Item = &'a str> {
    rows.iter()
        .map(move |row| row.cell(column))
        .filter(|cell| !cell.is_empty())
}

/// Whether a column holds words, and not mostly numbers, dates, ids, bullets or ticks.
fn is_text(rows: &[Row<'_>], column: usize) -> bool {
    // Emoji may stand among the clues.
    let written = || cells(rows, column).filter(|cell| Emoji::new(cell).is_none());
    let all = written().count();
    all > 0 && written().filter(|cell| is_id(cell)).count() * 2 <= all
}

/// Whether a column holds emoji, and not a few marks over and over, such as ticks or stars.
fn has_pictures(rows: &[Row<'_>], column: usize) -> bool {
    let all = cells(rows, column).count();
    let is_all_emoji = cells(rows, column).all(|cell| Emoji::new(cell).is_some() || is_id(cell));
    is_all_emoji && are_varied(cells(rows, column).filter_map(Emoji::new), all)
}

/// "Artikel" may head a column of goods too.
fn has_articles(rows: &[Row<'_>], column: usize) -> bool {
    const LONGEST: usize = 12;
    cells(rows, column).all(|cell| cell.chars().count() <= LONGEST)
}

fn is_id(cell: &str) -> bool {
    let is_label = cell == "o" || without_label(&format!("{cell} x")) == Some("x");
    let is_key = uuid::Uuid::try_parse(cell).is_ok()
        || cell
            .split_once('-')
            .is_some_and(|(_, rest)| rest.parse::<u32>().is_ok());
    let cell = without_marker(cell);
    let is_tick = ["true", "false"]
        .iter()
        .any(|tick| cell.eq_ignore_ascii_case(tick));
    let is_code = cell.contains(char::is_numeric) && !cell.contains([' ', '-']);
    is_label || is_key || is_tick || is_code || !cell.contains(char::is_alphabetic)
}

/// Whether a column is more than grammar, pronunciations, or a few values over and over.
fn is_telling(rows: &[Row<'_>], column: usize) -> bool {
    const KINDS: &str = "noun verb adjective adverb preposition pronoun conjunction phrase der die das le la el \
        nomen substantiv adjektiv nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio";
    let is_aside = |cell: &&str| {
        let cell = cell.to_lowercase();
        let kind = cell.trim_matches(['(', ')']);
        let is_pronunciation = cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
        is_grammar(&cell) || is_pronunciation || KINDS.split_whitespace().any(|known| known == kind)
    };
    let all = cells(rows, column).count();
    let distinct = cells(rows, column).collect::<HashSet<_>>().len();
    cells(rows, column).filter(is_aside).count() * 2 <= all && (all < 4 || distinct * 2 > all)
}
