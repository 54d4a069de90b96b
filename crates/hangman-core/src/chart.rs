//! A list worked out in advance, for a front end that cannot run this library.
//!
//! A chart numbers the letters, and says which of them each tile needs. Whoever plays from it only
//! looks numbers up and counts lives, and needs to know nothing of alphabets or accents.
//!
//! ```
//! use hangman_core::chart::Chart;
//! use hangman_core::{Game, Rules, Solution};
//!
//! let chart = Chart::of(&[Game::new(Solution::new("café")?, Rules::default())]);
//! let last = &chart.words[0].tiles[3];
//! assert_eq!(last.text, "é");
//! assert_eq!(chart.letters[last.keystrokes[0]], "e");
//! # Ok::<(), hangman_core::SolutionError>(())
//! ```

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::marking::{Answer, Slips, answers, folds, with_articles};
use crate::tile::ligature_letters;
use crate::words::Entry;
use crate::{Board, Cell, Game, Language, Rules};

/// Games by the same rules, before their first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// All that can be guessed, in lower case: the keys, and then the tiles that have none.
    pub letters: Vec<String>,
    /// How many of the letters are keys.
    pub keys: usize,
    /// What a typed character in lower case counts as, where that is not itself: `é` as `e`.
    pub plain_forms: BTreeMap<char, String>,
    /// One for each game.
    pub words: Vec<Word>,
}

/// One game's word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// Its places, from the first.
    pub tiles: Vec<Tile>,
    /// A whole guess is right if its letters, in their plain forms, are those of one of these.
    pub spellings: Vec<String>,
}

/// One place in a word. Its numbers are indexes into [`Chart::letters`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// In the word's own spelling.
    pub text: String,
    /// The letter that uncovers it at once, which is also what a hint plays. A sign has none.
    pub whole: Option<usize>,
    /// Its letters in typing order. It also shows once all of these are found.
    pub keystrokes: Vec<usize>,
    /// Whether it shows from the start.
    pub is_given: bool,
}

impl Chart {
    /// Charts these games by the rules of the first.
    #[must_use]
    pub fn of(games: &[Game]) -> Self {
        let Some(rules) = games.first().map(Game::rules) else {
            return Self::default();
        };
        let mut letters = Letters {
            rules,
            all: Vec::new(),
            numbers: FxHashMap::default(),
        };
        let starts: Vec<Board> = games.iter().map(|game| game.board_after(0)).collect();
        for key in starts.iter().flat_map(Board::keys) {
            letters.number(&key);
        }
        let keys = letters.all.len();
        let words = games
            .iter()
            .zip(&starts)
            .map(|(game, start)| letters.word(game, start))
            .collect();

        let alphabet = rules.language().alphabet();
        let texts = games
            .iter()
            .map(|game| game.solution().as_str())
            .chain(alphabet.iter().map(String::as_str));
        let characters =
            texts.flat_map(|text| rules.language().lower(text).chars().collect::<Vec<_>>());
        let plain_forms = characters
            .filter_map(|character| Some((character, letters.plain_form(character)?)))
            .collect();
        Self {
            letters: letters.all,
            keys,
            plain_forms,
            words,
        }
    }
}

/// The tables by which written answers are [marked](crate::marking::mark).
///
/// A text is made plain by replacing its characters, normalising it (NFKC), replacing them again, and leaving
/// one space between its words. It is then compared with each answer, with ever more slips taken out of both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// What a character always counts as.
    pub plain_forms: BTreeMap<char, &'static str>,
    /// The sets of slips to try, in order.
    pub tries: Vec<Slips>,
    /// One of these is taken from the start, in any case, for a slip of the article.
    pub articles: Vec<String>,
    /// For a slip of the accent: the letter under each that is likely to be written.
    pub bare_letters: BTreeMap<char, String>,
    /// These are left out for a slip of a sign.
    pub signs: String,
    /// Those of each entry.
    pub answers: Vec<Vec<Answer>>,
}

impl Marking {
    /// The tables for these entries.
    #[must_use]
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>, language: &Language) -> Self {
        /// The scripts that have accents end before this, but for some letters of Greek and Vietnamese.
        const LAST_USUAL_LETTER: char = '\u{6ff}';
        const LAST_PUNCTUATION: char = '。';
        let answers: Vec<Vec<Answer>> = entries
            .into_iter()
            .map(|entry| answers(entry, language))
            .collect();
        let mut used: BTreeSet<char> = answers
            .iter()
            .flatten()
            .flat_map(|answer| answer.plain.chars())
            .collect();
        used.extend(language.lower(&used.iter().collect::<String>()).chars());
        let with_bare = |letter: char| Some((letter, folds::without_accent(letter, language)?));
        let mut bare_letters: BTreeMap<char, String> =
            used.iter().copied().filter_map(with_bare).collect();
        used.extend(bare_letters.values().flat_map(|bare| bare.chars()));
        let likely = ('\u{c0}'..='\u{17f}')
            .chain('\u{370}'..=LAST_USUAL_LETTER)
            .filter_map(with_bare);
        bare_letters
            .extend(likely.filter(|(_, bare)| bare.chars().all(|letter| used.contains(&letter))));
        Self {
            plain_forms: (' '..=LAST_PUNCTUATION)
                .filter_map(|sign| Some((sign, folds::plain_form(sign, language)?)))
                .collect(),
            tries: Slips::every_set(),
            articles: folds::articles(language),
            bare_letters,
            signs: folds::SIGNS.iter().collect(),
            answers,
        }
    }
}

/// Gives the same number to letters that match.
struct Letters<'a> {
    rules: &'a Rules,
    all: Vec<String>,
    numbers: FxHashMap<Vec<u8>, usize>,
}

impl Letters<'_> {
    fn number(&mut self, letter: &str) -> usize {
        *self
            .numbers
            .entry(self.rules.letter_key(letter))
            .or_insert_with(|| {
                self.all
                    .push(self.rules.language().lower(letter).into_owned());
                self.all.len() - 1
            })
    }

    fn word(&mut self, game: &Game, start: &Board) -> Word {
        let solution = game.solution();
        let tile = |((text, is_letter), cell): ((&str, bool), Cell)| {
            let keystrokes = if is_letter {
                self.rules.keystrokes(text)
            } else {
                Vec::new()
            };
            Tile {
                text: text.to_owned(),
                whole: is_letter.then(|| self.number(text)),
                keystrokes: keystrokes
                    .iter()
                    .map(|letter| self.number(letter))
                    .collect(),
                is_given: cell != Cell::Hidden,
            }
        };
        let tiles: Vec<Tile> = solution.cells().zip(start.cells()).map(tile).collect();
        let on_the_keys = tiles
            .iter()
            .filter_map(|tile| Some(self.all[tile.whole?].as_str()))
            .collect();
        let in_capitals = self
            .rules
            .language()
            .full_upper(solution.as_str())
            .into_owned();
        let mut spellings = vec![solution.to_string(), on_the_keys, in_capitals];
        let with_article = spellings
            .iter()
            .flat_map(|spelling| with_articles(start.article(), spelling));
        spellings.extend(with_article.collect::<Vec<_>>());
        Word { tiles, spellings }
    }

    fn plain_form(&self, character: char) -> Option<String> {
        let text = character.to_string();
        let parts = if ligature_letters(&text).is_some() {
            self.rules.keystrokes(&text)
        } else {
            vec![text.clone()]
        };
        let known = |part: &String| {
            Some(self.all[*self.numbers.get(&self.rules.letter_key(part))?].as_str())
        };
        parts
            .iter()
            .map(known)
            .collect::<Option<String>>()
            .filter(|plain| *plain != text)
    }
}
