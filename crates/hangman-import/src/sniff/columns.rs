//! Chooses which column holds the words and which their clues.

use hangman_core::Emoji;
use hangman_core::forms::is_grammar;
use itertools::Itertools;

use super::layout::Layout;
use super::names::{Role, all_named, named, role, spelt_out_language};
use super::score::Score;
use super::{Sample, weights};
use crate::markers::{without_label, without_marker};
use crate::notes::Notes;
use crate::pictures::are_varied;
use crate::table::Row;
use crate::unsplit::differ_in_script;
use crate::word::word_count;
use crate::{Column, Columns, WarningKind, is_among, share};

/// The columns of text that are tried as the words.
const MOST_TRIED: usize = 6;

/// What the user, the header and the cells say about the columns.
struct Evidence<'a> {
    data: &'a [Row<'a>],
    header: Row<'a>,
    /// Those that are settled before the words' is chosen.
    roles: Columns,
    chosen_word: Option<usize>,
    chosen_clue: Option<usize>,
    named_word: Option<usize>,
    named_clue: Option<usize>,
    /// The other columns, unless they are hidden or named as numbers.
    free: Vec<usize>,
    /// The free ones that hold text.
    text: Vec<usize>,
    /// Those of them that say something of their own in each row.
    telling: Vec<usize>,
}

/// Fills in the layout's columns.
pub fn guess(
    mut layout: Layout,
    data: &[Row<'_>],
    sample: &Sample<'_>,
    notes: &mut Notes,
) -> (Layout, Score) {
    let evidence = Evidence::new(&mut layout, data, sample);
    let (candidates, is_typed) = (evidence.word_candidates(), sample.cut.clue_runs_on());
    let with_words_in = |&word: &usize| {
        let layout = layout.clone().with_roles(evidence.roles_for(word), data);
        let (layout, score) = Score::of(data, layout, sample.cut);
        let total = score.total * evidence.likelihood(word, candidates[0], is_typed);
        (total, layout, score)
    };
    let mut others = candidates.iter().map(with_words_in).collect_vec();
    others.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (total, layout, mut score) = others.remove(0);
    let margin = score.total * weights::DOUBTFUL_COLUMN_MARGIN;
    let is_doubtful = layout.word != candidates[0] || others.iter().any(|own| own.2.total > margin);
    if evidence.chosen_word.or(evidence.chosen_clue).is_none()
        && let Some(doubt) = evidence.doubt(&layout, is_doubtful, is_typed)
    {
        notes.warn(layout.first_line, doubt);
    }
    let language = named(&evidence.header, Role::Language);
    score.names_words = [evidence.named_word, language].contains(&Some(layout.word));
    score.total = total;
    (layout, score)
}

impl<'a> Evidence<'a> {
    fn new(layout: &mut Layout, data: &'a [Row<'a>], sample: &Sample<'_>) -> Self {
        let (options, hints) = (sample.options, &sample.part.hints);
        let header = layout.header.clone().unwrap_or_default();
        let holding = |column| named(&header, Role::Holds(column));
        let is_fixed = hints.has_fixed_columns && options.column.is_none();
        let [word, clue] = [(options.column, 0), (options.clue_column, 1)]
            .map(|(own, fixed)| own.map(|own| own.get() - 1).or(is_fixed.then_some(fixed)));
        let named_word = named_word(&header, data).filter(|&column| Some(column) != clue);
        let first_name = named_word.or_else(|| named(&header, Role::Language));
        // A clue may first appear further down than the rows seen here, so one more column is in play.
        let mut width = layout.width + 1;
        if let Some(first) = first_name.filter(|_| !options.chooses_columns()) {
            layout.copies = copies(&header, first);
            width = layout.copies.first().map_or(width, |offset| first + offset);
        }
        let visible = || (0..width).filter(|column| !hints.hidden.contains(column));
        let picture = visible().find(|&own| Some(own) != word && has_pictures(data, own));
        let category = holding(Column::Category).filter(|&own| Some(own) != clue);
        let sentence = holding(Column::Sentence).filter(|&own| own > 0);
        let mut roles = Columns(vec![Column::Ignore; layout.width + 1]);
        roles.set(category, Column::Category);
        roles.set(sentence, Column::Sentence);
        roles.set(picture, Column::Picture);
        let taken = [category, sentence, picture, named(&header, Role::Number)];
        let mut free = visible().collect_vec();
        free.retain(|&column| !taken.contains(&Some(column)) || Some(column) == word);
        let mut text = free.clone();
        let is_named = |own| role(header.cell(own)) == Some(Role::Language) && own < layout.width;
        text.retain(|&column| is_text(data, column) || is_named(column));
        let mut telling = text.clone();
        telling.retain(|&column| is_telling(data, column));
        Self {
            data,
            named_clue: holding(Column::Clue),
            header,
            roles,
            chosen_word: word,
            chosen_clue: clue,
            named_word,
            free,
            text,
            telling,
        }
    }

    /// The likeliest comes first. There is always one.
    fn word_candidates(&self) -> Vec<usize> {
        let is_open =
            |column: &usize| ![self.chosen_clue, self.named_word].contains(&Some(*column));
        let others = self.text.iter().copied().filter(is_open).take(MOST_TRIED);
        // Articles or levels may stand before both the words and their clues.
        let is_aside = |column| self.telling.len() >= 2 && !self.telling.contains(&column);
        let others = others.sorted_by_key(|&own| (is_aside(own), Some(own) == self.named_clue));
        let all = self.named_word.into_iter().chain(others);
        match self.chosen_word {
            Some(word) => vec![word],
            None => all.pad_using(1, |_| 0).collect(),
        }
    }

    /// How readily a column is believed to hold the words, before its cells are looked at.
    fn likelihood(&self, column: usize, likeliest: usize, is_typed: bool) -> f64 {
        let place = match self.named_word {
            _ if column == likeliest => return 1.0,
            None if !is_typed => weights::LATER_COLUMN,
            _ => weights::COLUMN_AGAINST_A_HEADER_OR_TYPING,
        };
        let words = |column| cells(self.data, column).map(word_count).sum::<usize>();
        // Clues are the longer texts. They always differ, so a list's own faults must not make them win.
        if Some(column) == self.named_clue || words(column) * 2 > words(likeliest) * 3 {
            return place * weights::COLUMN_LIKE_CLUES;
        }
        place
    }

    fn roles_for(&self, word: usize) -> Columns {
        const LONGEST_ARTICLE: usize = 12;
        let holding = |column| named(&self.header, Role::Holds(column));
        // "Artikel" may head a column of goods too.
        let is_short = |cell: &str| cell.chars().count() <= LONGEST_ARTICLE;
        let article = holding(Column::Article).filter(|&own| cells(self.data, own).all(is_short));
        let mut roles = self.roles.clone();
        roles.set(self.scattered_meanings(word), Column::Clue);
        roles.set(article, Column::Article);
        roles.set(holding(Column::Sentence), Column::Sentence);
        roles.set(holding(Column::Also), Column::Also);
        roles.set(self.clue_for(word), Column::Clue);
        roles.set([word], Column::Word);
        roles
    }

    /// The columns beside the word, if there are several and each row has just one of them filled.
    fn scattered_meanings(&self, word: usize) -> impl Iterator<Item = usize> {
        let others = move || self.text.iter().copied().filter(move |&own| own != word);
        let has_one = |row: &Row| others().filter(|&own| !row.cell(own).is_empty()).count() == 1;
        let is_scattered = self.chosen_clue.is_none() && self.data.iter().all(has_one);
        others().filter(move |_| is_scattered)
    }

    fn clue_for(&self, word: usize) -> Option<usize> {
        let mostly = |column, test: fn(&str, &str) -> bool| {
            share(self.data, |row| test(row.cell(column), row.cell(word))) > 0.75
        };
        let repeats =
            |own: &str, word: &str| word_count(own) <= word_count(word) + 1 && own.contains(word);
        // In "swim - swam - swum - плавать" the meaning is in another script.
        let is_foreign = |column| mostly(column, differ_in_script);
        let has_foreign = self
            .telling
            .iter()
            .any(|&own| own > word && is_foreign(own));
        let is_form =
            |own| has_foreign && !is_foreign(own) && mostly(own, |cell, _| !cell.contains(' '));
        let is_reading = |own| mostly(own, is_pinyin_of);
        // A verb's forms and a plural mostly begin as the word does, and the meaning comes last.
        let initial = |row: &Row, column| row.cell(column).chars().next();
        let has_forms = self.telling.len() > 2
            && share(self.data, |row| {
                initial(row, word + 1) == initial(row, word)
            }) > 0.6;
        let last = self
            .telling
            .last()
            .copied()
            .filter(|&last| has_forms && last > word);
        let nearest = |columns: &[usize]| {
            let others = columns.iter().copied().filter(|&column| column != word);
            others.min_by_key(|&own| {
                (
                    mostly(own, repeats) || is_form(own) || is_reading(own),
                    own < word,
                )
            })
        };
        let mut translations = self.text.clone();
        translations.retain(|&column| spelt_out_language(self.header.cell(column)).is_some());
        let is_empty = |own: &usize| self.free.contains(own) && cells(self.data, *own).count() == 0;
        self.chosen_clue
            .or(self.named_clue.filter(|&column| column != word))
            .or_else(|| nearest(&translations))
            .or(last.filter(|_| !has_foreign && self.header.is_empty()))
            .or_else(|| nearest(&self.telling))
            .or_else(|| nearest(&self.text))
            .or(Some(word + 1).filter(is_empty))
    }

    fn doubt(&self, layout: &Layout, is_doubtful: bool, is_typed: bool) -> Option<WarningKind> {
        let ((first, rest), word) = (self.data.split_first()?, layout.word);
        let has_unused = self.telling.len() > 2 && !is_typed;
        if self.named_word != Some(word) && (has_unused || is_doubtful) {
            return Some(WarningKind::GuessedWordColumn(word + 1));
        }
        let has_no_clue = self.named_clue.is_none() && self.text.iter().all(|&own| own == word);
        let has_letters = |cell: &str| cell.matches(char::is_alphabetic).count() > 1;
        let holds_any = |own| cells(self.data, own).any(|cell| own > word || has_letters(cell));
        let mut others = self.free.iter().filter(|&&own| has_no_clue && own != word);
        if let Some(passed_over) = others.find(|&&own| holds_any(own)) {
            return Some(WarningKind::GuessedIds(passed_over + 1));
        }
        let is_bare = |row: &Row| row.only_cell().is_some();
        let stands_out = is_bare(first) && rest.len() > 1 && !rest.iter().any(is_bare);
        (layout.header.is_none() && stands_out).then_some(WarningKind::GuessedNoTitle)
    }
}

/// A deck may have both a word and an "Expression", which is then a sentence that uses it.
fn named_word(header: &Row<'_>, data: &[Row<'_>]) -> Option<usize> {
    let has_sentences =
        |column| share(cells(data, column), |cell| cell.ends_with(['.', '。'])) > 0.5;
    let mut others = all_named(header, Role::WORD).map(|(_, column)| column);
    let best = named(header, Role::WORD)?;
    let better = others.find(|&other| has_sentences(best) && !has_sentences(other));
    better.or(Some(best))
}

/// How far to the right of a column its name stands again.
fn copies(header: &Row<'_>, of: usize) -> Vec<usize> {
    let is_twin = |offset: &usize| header.cell(of + offset) == header.cell(of);
    (1..header.cells.len() - of).filter(is_twin).collect()
}

fn cells<'a>(rows: &'a [Row<'_>], column: usize) -> impl Iterator<Item = &'a str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

/// Whether a column holds words, and not mostly numbers, dates, ids, bullets or ticks.
fn is_text(rows: &[Row<'_>], column: usize) -> bool {
    // Emoji may stand among the clues.
    let written = cells(rows, column).filter(|cell| Emoji::new(cell).is_none());
    share(written, |cell| !is_id(cell)) >= 0.5
}

/// Whether a column holds emoji, and not a few marks over and over, such as ticks or stars.
fn has_pictures(rows: &[Row<'_>], column: usize) -> bool {
    let all = cells(rows, column).count();
    let is_all_emoji = cells(rows, column).all(|cell| Emoji::new(cell).is_some() || is_id(cell));
    is_all_emoji && are_varied(cells(rows, column).filter_map(Emoji::new), all)
}

/// Pinyin has its tones, where a meaning would mostly have plain letters.
fn is_pinyin_of(cell: &str, word: &str) -> bool {
    let is_chinese = word.starts_with(|sign| ('一'..='鿿').contains(&sign));
    is_chinese && !cell.is_ascii() && differ_in_script(cell, word)
}

fn is_id(cell: &str) -> bool {
    let is_label = cell == "o" || without_label(&format!("{cell} x")) == Some("x");
    let number = cell.split_once('-').map(|(_, rest)| rest.parse::<u32>());
    let is_key = uuid::Uuid::try_parse(cell).is_ok() || matches!(number, Some(Ok(_)));
    let cell = without_marker(cell);
    let is_code = cell.contains(char::is_numeric) && !cell.contains([' ', '-']);
    let is_tick = is_among("true false", cell);
    is_label || is_key || is_tick || is_code || !cell.contains(char::is_alphabetic)
}

/// Whether a column is more than grammar, pronunciations, or a few values over and over.
fn is_telling(rows: &[Row<'_>], column: usize) -> bool {
    const KINDS: &str = "noun verb adjective adverb preposition pronoun conjunction phrase der die das le la el \
        nomen substantiv adjektiv nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio";
    let is_aside = |cell: &str| {
        let is_pronunciation = cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
        let is_kind = is_among(KINDS, cell.trim_matches(['(', ')']));
        is_grammar(&cell.to_lowercase()) || is_pronunciation || is_kind
    };
    let all = cells(rows, column).count();
    let is_varied = all < 4 || cells(rows, column).unique().count() * 2 > all;
    is_varied && share(cells(rows, column), is_aside) <= 0.5
}
