//! Tells a language from its words.

use hangman_core::Language;
use hangman_core::words::Entry;
use icu_locale::{LanguageIdentifier, LocaleExpander};
use whatlang::{Detector, Lang};

/// Languages in Latin letters that have letters of their own, commonest first.
const LATIN: [(&str, Option<Lang>); 25] = [
    ("es", Some(Lang::Spa)),
    ("fr", Some(Lang::Fra)),
    ("de", Some(Lang::Deu)),
    ("pt", Some(Lang::Por)),
    ("it", Some(Lang::Ita)),
    ("tr", Some(Lang::Tur)),
    ("pl", Some(Lang::Pol)),
    ("ro", Some(Lang::Ron)),
    ("nl", Some(Lang::Nld)),
    ("sv", Some(Lang::Swe)),
    ("cs", Some(Lang::Ces)),
    ("hu", Some(Lang::Hun)),
    ("da", Some(Lang::Dan)),
    ("no", Some(Lang::Nob)),
    ("fi", Some(Lang::Fin)),
    ("hr", Some(Lang::Hrv)),
    ("vi", Some(Lang::Vie)),
    ("sk", Some(Lang::Slk)),
    ("sl", Some(Lang::Slv)),
    ("lt", Some(Lang::Lit)),
    ("lv", Some(Lang::Lav)),
    ("et", Some(Lang::Est)),
    ("az", Some(Lang::Aze)),
    ("eo", Some(Lang::Epo)),
    ("is", None),
];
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
    let clues: Vec<&str> = entries
        .filter_map(|entry| Some(entry.clue()?.as_str()))
        .collect();
    clues.first()?;
    let by_articles = || {
        let begin_with = |articles: &str| {
            let has_one = |clue: &&&str| {
                articles
                    .split(' ')
                    .any(|article| clue.split([' ', '\'', '’']).next() == Some(article))
            };
            clues.iter().filter(has_one).count()
        };
        let (tag, articles) = ARTICLES
            .iter()
            .rev()
            .max_by_key(|(_, articles)| begin_with(articles))?;
        tag.parse()
            .ok()
            .filter(|_| 3 * begin_with(articles) >= clues.len())
    };
    let found = of_words(&clues).or_else(by_articles).unwrap_or_default();
    Some(if found.code() == words.code() {
        words.clone()
    } else {
        found
    })
}

fn of_latin_words(words: &[&str], text: &str) -> Option<Language> {
    let special_letters = |word: &&str| -> Vec<char> {
        let letters = word.chars().flat_map(char::to_lowercase);
        letters
            .filter(|letter| !letter.is_ascii() && letter.is_lowercase())
            .collect()
    };
    let marked: Vec<Vec<char>> = words
        .iter()
        .map(special_letters)
        .filter(|letters| !letters.is_empty())
        .collect();
    let is_telling = marked
        .iter()
        .flatten()
        .any(|&letter| !BORROWED.contains(letter));
    if marked.len() * 12 < words.len() || !(is_telling || marked.len() >= ENOUGH_WORDS) {
        return None;
    }

    let has_the_letters = |(language, _): &(Language, _)| {
        let alphabet = language.alphabet().concat() + vietnamese_letters(language);
        let misfits = marked
            .iter()
            .filter(|letters| letters.iter().any(|&letter| !alphabet.contains(letter)));
        misfits.count() * 10 <= marked.len()
    };
    let languages = LATIN
        .iter()
        .filter_map(|&(tag, lang)| Some((tag.parse().ok()?, lang)));
    let mut candidates: Vec<(Language, Option<Lang>)> = languages.filter(has_the_letters).collect();
    if candidates.len() > 1 {
        let allowed = candidates
            .iter()
            .filter_map(|&(_, lang)| lang)
            .chain([Lang::Eng]);
        let guess = Detector::with_allowlist(allowed.collect()).detect(text);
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

/// Whether a word has a letter that the language lacks, and that no loanword would bring.
#[must_use]
pub fn has_foreign_letters(word: &str, language: &Language) -> bool {
    let is_foreign = |letter: char| {
        !letter.is_ascii()
            && letter.is_alphabetic()
            && !letter
                .to_lowercase()
                .all(|own| BORROWED.contains(own) || language.alphabet().concat().contains(own))
    };
    word.chars().any(is_foreign)
}

/// `Language::alphabet` leaves out an alphabet as large as that of Vietnamese with its tones.
fn vietnamese_letters(language: &Language) -> &'static str {
    match language.code() {
        "vi" => "àáâãèéêìíòóôõùúýăđĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ",
        _ => "",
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

fn script(language: &Language) -> Option<String> {
    let mut id: LanguageIdentifier = language.tag().parse().ok()?;
    LocaleExpander::new_extended().maximize(&mut id);
    id.script.map(|script| script.to_string())
}
