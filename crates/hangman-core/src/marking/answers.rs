//! All that may be written for an entry.

use super::folds::{plain, with_vowel_pairs, without_article};
use super::{Slip, Slips};
use crate::words::Entry;
use crate::{Language, forms};

/// How dictionaries shorten "somebody" and "something".
const PLACEHOLDERS: &str = "sb sth so smb smth qn qc qch qqn qqch jdn jdm jmdn jmdm etw algn";
/// After one of these, "to" begins no verb.
const NO_VERBS: &str = "the a an and my your his her its our their this that me you him us them";

/// One way to write an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// As the list spells it.
    pub shown: String,
    /// Without the differences that never count.
    pub plain: String,
    /// The slips of one who writes just that.
    pub slips: Slips,
}

/// A form with its article comes before the form alone, so that a wrong article is shown the right one.
pub(crate) fn answers(entry: &Entry, language: &Language) -> Vec<Answer> {
    let word = entry.word().as_str();
    let own = forms::all(word, language);
    let mut texts: Vec<String> = own
        .iter()
        .flat_map(|form| with_articles(entry.article(), form))
        .collect();
    texts.extend(own);
    texts.extend(entry.also().flat_map(|other| forms::all(other, language)));
    texts.extend(
        texts
            .iter()
            .flat_map(|text| shortened(text, language))
            .collect::<Vec<_>>(),
    );
    // She may also give them all, as the list did.
    texts.push(word.to_owned());
    texts.extend(entry.also().map(String::from));
    texts.push(
        std::iter::once(word)
            .chain(entry.also())
            .collect::<Vec<_>>()
            .join(", "),
    );

    let mut answers: Vec<Answer> = Vec::new();
    for shown in texts {
        let plain = plain(&shown, language);
        if answers.iter().all(|known| known.plain != plain) {
            answers.push(Answer {
                shown,
                plain,
                slips: Slips::NONE,
            });
        }
    }
    let without_marks = answers.iter().filter_map(|answer| {
        let plain = Some(with_vowel_pairs(&answer.plain)).filter(|plain| *plain != answer.plain)?;
        Some(Answer {
            shown: answer.shown.clone(),
            plain,
            slips: Slips::NONE.with(Slip::Accent),
        })
    });
    answers.extend(without_marks.collect::<Vec<_>>());
    answers
}

/// The word after its article, or after each of `el/la`.
pub(crate) fn with_articles<'a>(
    article: Option<&'a str>,
    word: &'a str,
) -> impl Iterator<Item = String> + 'a {
    let articles = article
        .into_iter()
        .flat_map(|article| article.split(['/', ',']));
    articles
        .map(str::trim)
        .filter(|article| !article.is_empty())
        .map(move |article| {
            let gap = if article.ends_with(['\'', '’']) {
                ""
            } else {
                " "
            };
            format!("{article}{gap}{word}")
        })
}

/// The text without the words that need not be written, if it has any.
fn shortened(text: &str, language: &Language) -> Vec<String> {
    let is_among = |words: &str, word: &str| words.split(' ').any(|known| known == word);
    // "so" is a word too, and "s.o." is not.
    let is_placeholder =
        |word: &str| word != "so" && is_among(PLACEHOLDERS, &word.replace('.', ""));
    let words: Vec<&str> = text
        .split(' ')
        .filter(|word| !is_placeholder(word))
        .collect();
    let mut texts = vec![words.join(" ")];
    if language.code() == "en" {
        let verb = |text: &str| {
            let rest = text.strip_prefix("to ").or(text.strip_prefix("To "))?;
            let is_verb = without_article(rest, language) == rest
                && !is_among(NO_VERBS, rest.split(' ').next()?);
            is_verb.then(|| rest.to_owned())
        };
        texts.extend([verb(text), verb(&texts[0])].into_iter().flatten());
    }
    texts.retain(|shorter| !shorter.is_empty() && shorter != text);
    texts
}
