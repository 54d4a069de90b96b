//! Finds the answer in a clue, and masks it.

use std::ops::Range;
use std::sync::LazyLock;

use icu_normalizer::properties::{CanonicalDecompositionBorrowed, Decomposed};
use icu_properties::props::Script;
use rustc_hash::FxHashSet;

use crate::letter::{Class, classify, script_of};
use crate::memo::Memo;
use crate::{Language, Rules, Solution};

pub(crate) const LONGEST_CLUE: usize = 300;
const MASK: &str = "___";
/// A shorter answer begins many words that have nothing to do with it.
const SAFE_PREFIX: usize = 4;
const SAFE_ENGLISH_PREFIX: usize = 6;
const ENGLISH_ENDINGS: &str = "s es ed ing ings er ers est y ly ful less ness ish en ment able";
/// What may follow a short answer, where English has no doubled or dropped letter.
const ENDINGS: [(&str, &str); 6] = [
    ("en", "s es ed ing"),
    ("de", "s e en es er ern n t st"),
    ("fr", "s x e es"),
    ("es", "s es"),
    ("pt", "s es"),
    ("nl", "s en je jes"),
];
/// Korean writes these onto the noun before them.
const PARTICLES: &str =
    "은 는 이 가 을 를 의 에 도 만 과 와 로 으로 에서 에게 이다 입니다 들 들은 들이 들을 처럼 보다";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    WholeWords,
    /// Also the answer with an ending, or at the start of a compound.
    Forms,
}

/// A run of letters in the text.
struct Word {
    bytes: Range<usize>,
    /// The letters of the text before this word, and up to its end.
    letters: Range<usize>,
}

struct Search<'a> {
    text: &'a str,
    words: Vec<Word>,
    answer: String,

    length: usize,
    /// How many more or fewer letters the answer may be spelt with: `ß` as `ss`, `oe` as `œ`.
    slack: usize,
    rules: Rules,
    reach: Reach,
    /// The bytes that may still be compared in vain by the collator, which bounds the time that a
    /// contrived clue takes. After that only case is ignored.
    allowance: usize,
}

/// Masks each run of words whose letters spell the answer, whatever its case or accents.
pub(crate) fn mask_answer(
    text: &str,
    answer: &Solution,
    language: &Language,
    reach: Reach,
) -> String {
    let mut plain_letters = answer.letters().map(|(_, letter)| plain_initial(letter));
    let initial = plain_letters.next().flatten();
    // The last letter of a word may have a form of its own, and a tile may hold several letters.
    let has_plain_start = answer.letter_count() > 2
        && answer
            .letters()
            .take(1)
            .all(|(_, tile)| count_letters(tile) == 1);
    let second = plain_letters.next().flatten().filter(|_| has_plain_start);
    if text.len() <= LONGEST_CLUE && !has_pair(text, initial, second) {
        return text.to_owned();
    }
    let words = words(text);
    let starts: Vec<usize> = (0..words.len())
        .filter(|&index| may_be(plain_initial(&text[words[index].bytes.start..]), initial))
        .collect();
    let answer = answer.bare();
    let ligatures = |text: &str| {
        text.chars()
            .filter(|letter| matches!(letter, 'ß' | 'ẞ' | 'æ' | 'Æ' | 'œ' | 'Œ' | 'ĳ' | 'ﬁ' | 'ﬂ'))
            .count()
    };
    let mut search = Search {
        text,
        words,
        length: count_letters(&answer),
        slack: (ligatures(&answer) + ligatures(text)).min(3),
        rules: Rules::default().with_language(language.clone()),
        reach,
        allowance: 1000 + 4 * answer.len(),
        answer,
    };
    let mut masked = String::with_capacity(text.len());
    let mut copied = 0;
    for index in starts {
        let start = search.words[index].bytes.start;
        if start >= copied
            && let Some(end) = search.end_of_answer_at(index)
        {
            masked.push_str(&text[copied..start]);
            masked.push_str(MASK);
            copied = end;
        }
    }
    masked.push_str(&text[copied..]);
    if masked.len() > LONGEST_CLUE
        && let Some((end, _)) = masked.char_indices().nth(LONGEST_CLUE)
    {
        masked.truncate(end);
    }
    masked
}

impl<'a> Search<'a> {
    /// Where the answer ends, if it begins with the word of this index.
    fn end_of_answer_at(&mut self, index: usize) -> Option<usize> {
        let lengths = self.length.saturating_sub(self.slack).max(1)..=self.length + self.slack;
        for length in lengths {
            let Some((end, rest)) = self.after_letters(index, length) else {
                break;
            };
            if self.may_follow(rest) && self.spells(index, end, self.answer.len()) {
                return Some(end);
            }
        }
        // "baking" and "cherries" have lost the answer's last letter.
        let may_drop_a_letter = self.reach == Reach::Forms && self.length >= SAFE_PREFIX;
        let stem = self
            .answer
            .strip_suffix(['e', 'y'])
            .filter(|_| may_drop_a_letter)?
            .len();
        let (end, rest) = self.after_letters(index, self.length - 1)?;
        let endings: &[&str] = if self.answer.ends_with('e') {
            &["ing"]
        } else {
            &["ies", "ied", "ier", "iest", "ily", "iness"]
        };
        (endings.contains(&rest) && self.spells(index, end, stem)).then_some(end)
    }

    /// Where that many letters from the start of a word end, and the rest of the word that they end in.
    fn after_letters(&self, index: usize, letters: usize) -> Option<(usize, &'a str)> {
        let goal = self.words[index].letters.start + letters;
        let later = &self.words[index..];
        let last = later.get(later.partition_point(|word| word.letters.end < goal))?;
        let word = &self.text[last.bytes.clone()];
        let mut starts = word
            .char_indices()
            .filter(|&(_, character)| classify(character) == Class::Letter);
        let cut = starts
            .nth(goal - last.letters.start)
            .map_or(word.len(), |(offset, _)| offset);
        Some((last.bytes.start + cut, &word[cut..]))
    }

    /// Whether the answer still gives itself away with this `rest` of a word after it.
    fn may_follow(&self, rest: &str) -> bool {
        let is_among = |endings: &str| {
            endings
                .split(' ')
                .any(|ending| ending.eq_ignore_ascii_case(rest))
        };
        let is_english = self.rules.language().code() == "en";
        match rest.chars().next() {
            None => true,
            Some(next) if script_of(next) == Script::Hangul => {
                self.length > 1 || is_among(PARTICLES)
            }
            Some(_) if self.reach == Reach::WholeWords => false,
            // English has few compounds, and many words that only begin alike: "rest", "restaurant".
            Some(_) if is_english && (SAFE_PREFIX..SAFE_ENGLISH_PREFIX).contains(&self.length) => {
                let after_doubled = rest.strip_prefix(|next| self.answer.ends_with(next));
                is_among(ENGLISH_ENDINGS)
                    || after_doubled.is_some_and(|rest| matches!(rest, "ing" | "ed" | "er" | "y"))
                    || (self.answer.ends_with('e') && is_among("d r rs st"))
                    || ends_a_compound(rest, 3)
            }
            Some(_) if self.length >= SAFE_PREFIX => true,
            Some(_) if self.length < 3 => false,
            Some(next) => {
                let code = self.rules.language().code();
                let is_doubled = self.answer.ends_with(next)
                    && matches!(&rest[next.len_utf8()..], "ing" | "ed" | "er" | "y");
                ENDINGS
                    .iter()
                    .any(|&(own, endings)| own == code && is_among(endings))
                    || (is_english && (is_doubled || ends_a_compound(rest, SAFE_PREFIX)))
            }
        }
    }

    /// Whether the letters from this word up to `end` are the first `bytes` of the answer.
    fn spells(&mut self, index: usize, end: usize, bytes: usize) -> bool {
        let answer = &self.answer[..bytes];
        let words = self.words[index..]
            .iter()
            .take_while(|word| word.bytes.start < end);
        let pieces = words.map(|word| &self.text[word.bytes.start..word.bytes.end.min(end)]);
        let letters = pieces
            .clone()
            .flat_map(str::chars)
            .flat_map(char::to_lowercase);
        if letters.eq(answer.chars().flat_map(char::to_lowercase)) {
            return true;
        }
        if self.allowance == 0 || (answer.is_ascii() && pieces.clone().all(str::is_ascii)) {
            return false;
        }
        let spelt: String = pieces.collect();
        let is_same = self.rules.same_letter(&spelt, answer);
        if !is_same {
            self.allowance = self.allowance.saturating_sub(spelt.len());
        }
        is_same
    }
}

/// A word's first letter without case or accents, which rules out most words with no collator.
/// `None` where only the collator can tell what the letter equals, as with `ø` or a ligature.
fn plain_initial(word: &str) -> Option<char> {
    plain(word.chars().next()?)
}

fn may_be(one: Option<char>, other: Option<char>) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// Whether two letters in a row may be these plain ones. Most clues are ruled out in this one pass.
fn has_pair(text: &str, first: Option<char>, second: Option<char>) -> bool {
    let mut letters = text
        .chars()
        .filter(|&character| classify(character) == Class::Letter)
        .map(plain);
    let mut follows_first = false;
    first.is_none()
        || letters.any(|letter| {
            let is_first = letter == first;
            let is_pair = letter.is_none()
                || (is_first && second.is_none())
                || (follows_first && letter == second);
            follows_first = is_first;
            is_pair
        })
}

#[inline]
fn plain(letter: char) -> Option<char> {
    static PLAIN: Memo<Option<char>> = Memo::new();
    if letter.is_ascii() {
        Some(letter.to_ascii_lowercase())
    } else {
        PLAIN.get(letter, look_up_plain)
    }
}

fn look_up_plain(mut letter: char) -> Option<char> {
    const KATAKANA_OFFSET: u32 = 'ア' as u32 - 'あ' as u32;
    while !letter.is_ascii()
        && let Decomposed::Singleton(base) | Decomposed::Expansion(base, _) =
            CanonicalDecompositionBorrowed::new().decompose(letter)
    {
        letter = base;
    }
    match letter {
        '\0'..='\x7f' => Some(letter.to_ascii_lowercase()),
        '\u{80}'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | 'ﬀ'..='ﬆ' => None,
        'Α'..='ֆ' => letter.to_lowercase().next(),
        'ァ'..='ヶ' => char::from_u32(u32::from(letter) - KATAKANA_OFFSET),
        _ => Some(letter),
    }
}

/// Whether the rest of a word is an English word of its own, as "flower" is in "sunflower".
fn ends_a_compound(rest: &str, fewest_letters: usize) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| include_str!("../data/wide.txt").lines().collect());
    rest.len() >= fewest_letters
        && (WORDS.contains(rest)
            || rest
                .strip_suffix('s')
                .is_some_and(|one| WORDS.contains(one)))
}

fn count_letters(text: &str) -> usize {
    text.chars()
        .filter(|&character| classify(character) == Class::Letter)
        .count()
}

/// The runs of letters. Where a script marks no word's end, each letter stands alone.
fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::with_capacity(text.len() / 3);
    let mut letters = 0;
    let mut last_stands_alone = false;
    for (start, character) in text.char_indices() {
        let end = start + character.len_utf8();
        let open = words.last_mut().filter(|word| word.bytes.end == start);
        match (classify(character), open) {
            (Class::Mark, Some(word)) => word.bytes.end = end,
            (Class::Letter, Some(word)) if !last_stands_alone && !stands_alone(character) => {
                letters += 1;
                word.bytes.end = end;
                word.letters.end = letters;
            }
            (Class::Letter, _) => {
                letters += 1;
                words.push(Word {
                    bytes: start..end,
                    letters: letters - 1..letters,
                });
                last_stands_alone = stands_alone(character);
            }
            _ => {}
        }
    }
    words
}

fn stands_alone(letter: char) -> bool {
    const UNSPACED: [Script; 7] = [
        Script::Han,
        Script::Hiragana,
        Script::Katakana,
        Script::Thai,
        Script::Lao,
        Script::Khmer,
        Script::Myanmar,
    ];
    static STANDS_ALONE: Memo<bool> = Memo::new();
    !letter.is_ascii() && STANDS_ALONE.get(letter, |letter| UNSPACED.contains(&script_of(letter)))
}
