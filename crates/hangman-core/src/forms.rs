//! The forms that a list's cell gives of a word: `father / dad`, `(secondary) school`, `petit, -e`.
//!
//! ```
//! use hangman_core::{Language, forms};
//!
//! let all = |cell| forms::all(cell, &Language::default());
//! assert_eq!(all("father / dad"), ["father", "dad"]);
//! assert_eq!(all("good/bad at maths"), ["good at maths", "bad at maths"]);
//! assert_eq!(all("(secondary) school"), ["school", "secondary school"]);
//! assert_eq!(all("Yes, please!"), ["Yes, please!"]);
//! ```

use crate::Language;

/// Each opening bracket, with its closing one.
pub const BRACKETS: [(char, char); 5] = [
    ('(', ')'),
    ('（', '）'),
    ('[', ']'),
    ('{', '}'),
    ('【', '】'),
];
/// Parts of speech and genders as dictionaries shorten them.
const GRAMMAR: [&str; 26] = [
    "n", "v", "m", "f", "nm", "nf", "nt", "pl", "sg", "mpl", "fpl", "npl", "adj", "adv", "vt",
    "vi", "vb", "prep", "conj", "pron", "interj", "phr", "masc", "fem", "neut", "irreg",
];
/// Their slash offers no choice.
const UNITS: [&str; 8] = [
    "km/h", "km/s", "m/s", "mi/h", "g/l", "g/mol", "kg/m", "and/or",
];
/// They stand for a verb's object, so the verb belongs to each: `jemanden/etwas suchen`.
const OBJECTS: &str = "jemanden jemandem jemand jmdn. jmdm. jmd. jdn. jdm. etwas etw. somebody someone something sb sth \
    quelqu'un quelqu’un alguien algo qualcuno qualcosa";
/// Articles, prepositions and the like have at most this many letters.
const SHORT: usize = 3;
const MOST_CHOICES: usize = 8;
/// The asides after these are always left out.
const MOST_OPTIONAL_ASIDES: usize = 3;
/// A feminine ending, and what it may take the place of. The first that fits counts.
const ENDINGS: [(&str, &[&str]); 18] = [
    ("a", &["o", "e", ""]),
    ("as", &["os", "es"]),
    ("e", &[""]),
    ("es", &["s", ""]),
    ("ne", &[""]),
    ("le", &[""]),
    ("te", &[""]),
    ("se", &["x", "r", ""]),
    ("ve", &["f"]),
    ("ive", &["if"]),
    ("che", &["c"]),
    ("ère", &["er"]),
    ("ière", &["ier"]),
    ("enne", &["en"]),
    ("euse", &["eux", "eur"]),
    ("trice", &["teur", "tore"]),
    ("in", &["e", ""]),
    ("innen", &["en", "e", ""]),
];
/// A comma beside one of these is part of a sentence.
const SENTENCE_WORDS: &str = "yes no please thanks thank well oh sorry hello but ja nein bitte danke hallo dass weil ob wenn aber sondern \
    oui non merci bonjour mais s'il s’il sí si gracias hola por pero sì grazie ciao sim não obrigado obrigada да нет спасибо пожалуйста";
/// A piece with more words than this is a clause, and no synonym.
const LONGEST_SYNONYM: usize = 3;

/// Every form that the cell gives, the plainest first.
#[must_use]
pub fn all(cell: &str, language: &Language) -> Vec<String> {
    let mut forms: Vec<String> = Vec::new();
    for text in with_and_without_asides(cell) {
        for part in text.split([';', '；', '|']) {
            for form in synonyms(part, language)
                .iter()
                .flat_map(|piece| alternatives(piece))
            {
                let form = without_grammar(form.trim())
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ");
                if form.contains(char::is_alphanumeric) && !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
    }
    forms
}

/// The cell without any aside, and then with each choice of those that could be written.
fn with_and_without_asides(cell: &str) -> Vec<String> {
    let mut texts = vec![String::new()];
    let mut rest = cell;
    while let Some((before, (opening, closing), after)) = split_at_bracket(rest) {
        let (aside, after) = after.split_once(closing).unwrap_or((after, ""));
        let is_attached = before.ends_with(char::is_alphabetic);
        // Square brackets hold a pronunciation.
        let can_be_written = matches!(opening, '(' | '（')
            && (is_attached || !is_grammar(aside))
            && texts.len() < 1 << MOST_OPTIONAL_ASIDES;
        for text in &mut texts {
            text.push_str(before);
        }
        if can_be_written {
            let aside = aside.replace([',', ';'], " ");
            let written = |text: &String| match with_ending(text, &aside) {
                Some(feminine) if is_attached => feminine,
                _ => format!("{text}{aside}"),
            };
            texts.extend(texts.iter().map(written).collect::<Vec<_>>());
        }
        rest = after;
    }
    texts.into_iter().map(|text| text + rest).collect()
}

fn split_at_bracket(text: &str) -> Option<(&str, (char, char), &str)> {
    text.char_indices().find_map(|(index, character)| {
        let &pair = BRACKETS
            .iter()
            .find(|&&(opening, _)| opening == character)?;
        Some((&text[..index], pair, &text[index + character.len_utf8()..]))
    })
}

/// The pieces between commas, unless those are a sentence's.
fn synonyms(text: &str, language: &Language) -> Vec<String> {
    let pieces: Vec<&str> = text.split([',', '，', '、', '،']).map(str::trim).collect();
    if pieces.len() == 1 || is_sentence(text, &pieces) {
        return vec![text.to_owned()];
    }
    let synonym = |&piece: &&str| match piece {
        // In German it is the plural's ending.
        _ if piece.starts_with('-') && language.code() != "de" => with_ending(pieces[0], piece),
        _ => (!is_grammar(piece)).then(|| piece.to_owned()),
    };
    let others = pieces[1..].iter().filter_map(synonym);
    std::iter::once(pieces[0].to_owned())
        .chain(others)
        .collect()
}

fn is_sentence(text: &str, pieces: &[&str]) -> bool {
    let words = |piece: &str| piece.split_whitespace().count();
    let is_sentence_word = |piece: &&str| {
        let first = piece.split(' ').next().unwrap_or_default().to_lowercase();
        SENTENCE_WORDS
            .split_whitespace()
            .any(|known| known == first)
    };
    let has_label = pieces
        .last()
        .is_some_and(|last| is_grammar(last) || without_grammar(last) != *last);
    let is_one_number = pieces[1..]
        .iter()
        .any(|piece| piece.starts_with(char::is_numeric));
    let begins_a_sentence = pieces[0].starts_with(char::is_uppercase)
        && pieces[1].starts_with(char::is_lowercase)
        && pieces.iter().any(|piece| words(piece) > 1);
    // "ready, steady, go" cannot be told from three forms of a verb.
    (text
        .trim_end()
        .ends_with(['.', '!', '?', '…', '。', '！', '？', '؟'])
        && !has_label)
        || is_one_number
        || begins_a_sentence
        || pieces.iter().any(is_sentence_word)
        || pieces
            .iter()
            .any(|piece| words(piece) > LONGEST_SYNONYM + usize::from(piece.starts_with("to ")))
}

/// The choices that slashes offer, each with the rest of a phrase that they all belong to. There is at least one.
#[must_use]
pub fn alternatives(text: &str) -> Vec<String> {
    // "AC/DC"
    let is_acronym = text.len() <= 7
        && text
            .chars()
            .all(|sign| sign == '/' || sign.is_ascii_uppercase());
    if is_acronym || UNITS.contains(&text.trim()) {
        return vec![text.to_owned()];
    }
    let mut choices = text
        .split(['/', '／'])
        .filter(|choice| !choice.trim().is_empty());
    let mut finished = Vec::new();
    let mut phrases = vec![choices.next().unwrap_or_default().trim().to_owned()];
    let mut single_words = Vec::new();
    for choice in choices.take(MOST_CHOICES) {
        let before: Vec<&str> = phrases[0].split_whitespace().collect();
        let after: Vec<&str> = choice.split_whitespace().collect();
        let is_spaced = choice.starts_with(' ');
        let is_ending = with_ending(&phrases[0], after[0]).is_some();
        let is_whole = match after[..] {
            _ if is_ending && (after.len() == 1 || !is_spaced) => false,
            [_] => is_spaced,
            _ => is_whole_alternative(&before, &after, is_spaced),
        };
        if is_whole {
            finished.append(&mut phrases);
            phrases.push(after.join(" "));
            continue;
        }
        // "ice cream/gelato" cannot be told from "be good/bad".
        if after.len() == 1 && !is_ending && !is_short(after[0]) {
            single_words.push(after[0].to_owned());
        }
        phrases = with_last_word_varied(&phrases, after[0], &after[1..]);
    }
    [finished, phrases, single_words].concat()
}

/// Each phrase as it is and with `choice` for its last word, and then the `rest`.
fn with_last_word_varied(phrases: &[String], choice: &str, rest: &[&str]) -> Vec<String> {
    const MOST_PHRASES: usize = 16;
    let varied = |phrase: &String| {
        with_ending(phrase, choice).unwrap_or_else(|| match phrase.rsplit_once(' ') {
            Some((start, _)) => format!("{start} {choice}"),
            None => choice.to_owned(),
        })
    };
    let all = match phrases {
        // In "el/la profesor/a" the ending agrees with the second article.
        [masculine, feminine] if with_ending(feminine, choice).is_some() => {
            vec![masculine.clone(), varied(feminine)]
        }
        _ => phrases
            .iter()
            .cloned()
            .chain(phrases.iter().map(varied))
            .take(MOST_PHRASES)
            .collect(),
    };
    all.iter()
        .map(|phrase| [&[phrase.as_str()], rest].concat().join(" "))
        .collect()
}

/// The text with a feminine ending, if `ending` is one.
fn with_ending(text: &str, ending: &str) -> Option<String> {
    let bare = ending.trim().trim_start_matches('-');
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    // "la/le" and "on/in" are two words each.
    if is_short(last_word) && bare.len() > 1 && bare.len() == ending.len() {
        return None;
    }
    let (_, replaced) = ENDINGS.iter().find(|(known, _)| *known == bare)?;
    let stem = replaced.iter().find_map(|old| text.strip_suffix(old))?;
    Some(format!("{stem}{bare}"))
}

/// Whether all the words after a slash stand for all those before it, and not one word for one.
fn is_whole_alternative(before: &[&str], after: &[&str], is_spaced: bool) -> bool {
    if before.iter().take(8).any(|word| after.contains(word)) {
        return true;
    }
    if before
        .last()
        .is_some_and(|last| OBJECTS.split(' ').any(|object| object == *last))
    {
        return false;
    }
    // "el/la profesor", "to pick sb/sth up", "good/bad at maths"
    let is_small =
        |word: &str| is_short(word) || ["elle", "elles", "ella", "ellas"].contains(&word);
    if before.last().is_some_and(|last| is_short(last))
        && is_small(after[0])
        && !(is_spaced && before.len() > 1)
    {
        return false;
    }
    let goes_on = after[1].chars().count() < SHORT && !is_spaced;
    let has_two_articles = is_short(before[0]) && is_short(after[0]) && before.len() == after.len();
    !goes_on && (is_spaced || before.len() == 1 || has_two_articles)
}

fn is_short(word: &str) -> bool {
    word.trim_end_matches('.').chars().nth(SHORT).is_none()
}

/// Whether a text is only an ending or a part of speech: `-e`, `(adj)`, `n.`
#[must_use]
pub fn is_grammar(text: &str) -> bool {
    let is_ending = text.starts_with(['-', '–', '~', '¨', '⸚'])
        && text.chars().count() <= 7
        && !text.contains(' ');
    let mut labels = text
        .split(|sign: char| "()[]./, ".contains(sign))
        .filter(|label| !label.is_empty());
    is_ending || (!text.is_empty() && labels.all(|label| GRAMMAR.contains(&label)))
}

/// The text without a part of speech at its end.
#[must_use]
pub fn without_grammar(text: &str) -> &str {
    // Some of the labels are words too, so those need their full stop.
    let is_sure = |label: &str| {
        label.ends_with('.')
            || "m f nm nf pl adj adv"
                .split(' ')
                .any(|known| known == label)
    };
    match text.rsplit_once(' ') {
        Some((word, label)) if is_grammar(label) && is_sure(label) => word,
        _ => text,
    }
}
