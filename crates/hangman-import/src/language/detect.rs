//! Tells a language from its words.

use hangman_core::Language;
use hangman_core::words::Entry;
use icu_locale::{LanguageIdentifier, LocaleExpander};
use itertools::Itertools;
use whatlang::{Detector, Lang};

use crate::share;

/// Languages in Latin letters that have letters of their own, commonest first: each tag, and the detector's code.
const LATIN: &str = "es:spa fr:fra de:deu pt:por it:ita tr:tur pl:pol ro:ron nl:nld sv:swe cs:ces hu:hun da:dan \
    no:nob fi:fin hr:hrv vi:vie sk:slk sl:slv lt:lit lv:lav et:est az:aze eo:epo is:isl";
/// `Language::alphabet` leaves out an alphabet as large as that of Vietnamese with its tones.
const VIETNAMESE: &str = "àáâãèéêìíòóôõùúýăđĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ";
/// Loanwords and names bring these into English lists too, so a few of them prove nothing.
const BORROWED: &str = "àáâäåæçèéêëíîïñòóôöøœßùúûüþðāēīōū";
/// Translations are often too short to show their language in any other way.
const ARTICLES: [(&str, &str); 5] = [
    ("fr", "le la les l un une"),
    ("es", "el la los las un una"),
    ("it", "il lo la gli le l un una"),
    ("de", "der die das ein eine"),
    ("nl", "de het een"),
];
/// How many words must have such letters before they count.
const ENOUGH_WORDS: usize = 3;
const ENOUGH_CONFIDENCE: f64 = 0.25;

/// The language of some words, or `None` if they do not show it.
#[must_use]
pub fn of_words(words: &[&str]) -> Option<Language> {
    let text = words.join(" ");
    if text.is_ascii() {
        return None;
    }
    Language::of_script(&text).or_else(|| of_latin_words(words, &text))
}

/// The language of the entries' clues, or `None` if they have none. Clues that do not show theirs are taken
/// for English. If it is that of the `words`, it has their region too.
#[must_use]
pub fn of_clues<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    words: &Language,
) -> Option<Language> {
    const SAMPLE: usize = 40;
    let entries = entries.into_iter().take(SAMPLE);
    let clues = entries.filter_map(|entry| Some(entry.clue()?.as_str()));
    let clues = clues.collect_vec();
    clues.first()?;
    let found = of_words(&clues).or_else(|| by_articles(&clues));
    let found = found.unwrap_or_default();
    let is_same = found.code() == words.code();
    Some(if is_same { words.clone() } else { found })
}

/// The text after an article, or all of it.
pub(crate) fn without_article(text: &str) -> &str {
    let articles = ARTICLES.iter().map(|own| own.1).chain(["the a an"]);
    match text.split_once(' ') {
        Some((first, rest)) if articles.flat_map(|own| own.split(' ')).contains(&first) => rest,
        _ => text,
    }
}

fn by_articles(clues: &[&str]) -> Option<Language> {
    let count = |articles: &str| {
        let is_article = |word| articles.split(' ').contains(&word);
        let starts = clues
            .iter()
            .filter_map(|clue| clue.split([' ', '\'', '’']).next());
        starts.filter(|&start| is_article(start)).count()
    };
    let (tag, articles) = ARTICLES.iter().rev().max_by_key(|(_, own)| count(own))?;
    (3 * count(articles) >= clues.len()).then(|| tag.parse().ok())?
}

fn of_latin_words(words: &[&str], text: &str) -> Option<Language> {
    let marked = words.iter().map(|word| special_letters(word));
    let marked = marked.filter(|letters| !letters.is_empty()).collect_vec();
    let is_telling = !are_among(&marked.concat(), BORROWED);
    if marked.len() * 12 < words.len() || !(is_telling || marked.len() >= ENOUGH_WORDS) {
        return None;
    }
    let mut candidates = Vec::new();
    for (tag, code) in LATIN.split(' ').filter_map(|own| own.split_once(':')) {
        let language = tag.parse().ok()?;
        let alphabet = alphabet(&language);
        if share(&marked, |letters| !are_among(letters, &alphabet)) <= 0.1 {
            candidates.push((language, Lang::from_code(code)));
        }
    }
    if candidates.len() > 1 {
        let allowed = candidates.iter().filter_map(|&(_, lang)| lang);
        let guess = Detector::with_allowlist(allowed.chain([Lang::Eng]).collect()).detect(text);
        match guess.filter(|guess| guess.confidence() >= ENOUGH_CONFIDENCE) {
            Some(guess) if words.len() > ENOUGH_WORDS => {
                candidates.retain(|&(_, lang)| lang == Some(guess.lang()));
            }
            _ if is_telling => {}
            _ => return None,
        }
    }
    candidates.into_iter().next().map(|(language, _)| language)
}

/// Whether words have a letter that a language in Latin letters lacks, and that no loanword would bring.
pub(crate) fn have_foreign_letters(words: &[&str], language: &Language) -> bool {
    let own = alphabet(language);
    own.contains('a') && !are_among(&special_letters(&words.concat()), &(own + BORROWED))
}

/// Its letters that are not ASCII, in lower case.
fn special_letters(word: &str) -> String {
    let is_special = |letter: &char| !letter.is_ascii() && letter.is_alphabetic();
    word.to_lowercase().chars().filter(is_special).collect()
}

fn are_among(letters: &str, alphabet: &str) -> bool {
    letters.chars().all(|letter| alphabet.contains(letter))
}

fn alphabet(language: &Language) -> String {
    match language.code() {
        "vi" => VIETNAMESE.to_owned(),
        _ => language.alphabet().concat(),
    }
}

/// Whether most of these words' letters are in a script that the language is written in.
#[must_use]
pub fn is_written_in(words: &[&str], language: &Language) -> bool {
    let of_words = Language::of_script(&words.concat()).unwrap_or_default();
    match (script(language).as_deref(), script(&of_words).as_deref()) {
        (Some("Jpan" | "Kore" | "Hant"), Some("Hans")) => true,
        (declared, found) => declared == found,
    }
}

pub(super) fn script(language: &Language) -> Option<String> {
    let mut id: LanguageIdentifier = language.tag().parse().ok()?;
    LocaleExpander::new_extended().maximize(&mut id);
    id.script.map(|script| script.to_string())
}
