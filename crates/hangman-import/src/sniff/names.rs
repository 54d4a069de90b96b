//! The names that people give to columns.

use hangman_core::Language;
use itertools::Itertools;

use crate::table::Row;
use crate::word::{bare_word, has_capital, word_count};
use crate::{Column, language};

/// What a name loses in rank by being only a part of a column's name.
pub const IN_A_PHRASE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A column to be ignored is known as a header, but is no help in choosing.
    Holds(Column),
    Number,
    Language,
}

impl Role {
    pub const WORD: Self = Self::Holds(Column::Word);

    /// It tells nothing of where the words and clues are.
    pub fn is_aside(self) -> bool {
        let telling = [Column::Word, Column::Clue, Column::Category];
        matches!(self, Self::Holds(column) if !telling.contains(&column))
    }
}

/// Within a role, earlier names win.
const HEADERS: &[(Role, &str)] = &[
    (
        Role::Holds(Column::Word),
        "word words term terms vocabulary vocab phrase expression spelling answer solution front headword lemma text \
         vorderseite recto anverso \
         wort wörter begriff vokabel vokabeln lösung mot mots terme réponse vocabulaire palabra palabras término respuesta \
         vocabulario parola parole termine palavra palavras termo woord woorden ord sana słowo wyraz slovo szó cuvânt \
         kelime sözcük λέξη слово слова термин 単語 漢字 言葉 单词 單字 词语 生词 단어 शब्द الكلمة كلمة מילה คำศัพท์",
    ),
    (
        Role::Holds(Column::Clue),
        "clue clues hint hints definition definitions meaning description translation explanation question back \
         rückseite verso reverso \
         hinweis tipp bedeutung erklärung beschreibung übersetzung frage indice définition signification sens traduction \
         pista definición significado descripción traducción indizio definizione significato traduzione dica definição \
         tradução aanwijzing betekenis definitie omschrijving vertaling ledtråd betydelse betydning forklaring vihje \
         podpowiedź wskazówka definicja znaczenie tłumaczenie nápověda význam jelentés indiciu definiție ipucu anlam tanım \
         ορισμός подсказка определение значение перевод підказка опис 意味 意思 释义 뜻 의미 अर्थ المعنى معنى الدليل פירוש ความหมาย",
    ),
    (
        Role::Holds(Column::Category),
        "category categories topic theme group unit kategorie thema catégorie thème categoría tema categoria categorie \
         kategori kategoria kategória κατηγορία категория категорія тема الفئة الموضوع",
    ),
    (
        Role::Number,
        "no nr n° nº num number id index nummer numéro número numero lp №",
    ),
    (
        Role::Holds(Column::Picture),
        "picture pictures image images emoji emojis photo icon bild bilder foto symbol dessin imagen dibujo immagine \
         imagem figura малюнок зображення картинка фото الصورة صورة",
    ),
    (
        Role::Holds(Column::Article),
        "article artikel artículo articolo artigo артикль рід الجنس",
    ),
    (
        Role::Holds(Column::Sentence),
        "sentence sentences example examples satz beispielsatz beispiel exemple ejemplo oración frase esempio exemplo \
        речення приклад предложение пример الجملة جملة مثال",
    ),
    (
        Role::Holds(Column::Also),
        "also alternatives auch aussi también anche também також أيضًا أيضا",
    ),
    (
        Role::Holds(Column::Ignore),
        "notes note level date page tags type comment \
         source pos audio sound extra reading furigana gender plural pronunciation ipa country capital 読み 拼音",
    ),
];

pub fn role(cell: &str) -> Option<Role> {
    Some(ranked_role(cell)?.0)
}

/// A header's role, and its rank among that role's names.
pub fn ranked_role(cell: &str) -> Option<(Role, usize)> {
    let find = |name: &str| {
        let name = name.trim_matches(['.', ':', '\u{feff}']);
        let rank = |names: &str| names.split_whitespace().position(|known| known == name);
        let known = HEADERS
            .iter()
            .find_map(|&(role, names)| Some((role, rank(names)?)));
        known.or_else(|| language::named(name).map(|_| (Role::Language, 0)))
    };
    let name = bare_word(cell).0.to_lowercase();
    let parts = name.split([' ', '_', '-']).filter(|part| !part.is_empty());
    match &parts.collect_vec()[..] {
        ["#"] => Some((Role::Number, 0)),
        [only] => find(only),
        // In "Vocabulary word" or "Word meaning" the last name decides. It loses to a name on its own.
        parts if parts.len() <= 4 && (has_capital(cell) || !cell.contains([' ', '-'])) => {
            let known = parts.iter().rev().filter_map(|part| find(part));
            let (role, rank) =
                known.min_by_key(|own| own.0 == Role::Language || own.0.is_aside())?;
            Some((role, rank + IN_A_PHRASE))
        }
        _ => None,
    }
}

/// The columns whose names have this role, each after its name's rank.
pub fn all_named(header: &Row<'_>, wanted: Role) -> impl Iterator<Item = (usize, usize)> {
    header.filled().filter_map(move |(column, name)| {
        let (role, rank) = ranked_role(name)?;
        (role == wanted).then_some((rank, column))
    })
}

/// Whether a row names both words and their clues, categories or pictures, which no entry would.
pub fn is_surely_header(row: &Row<'_>) -> bool {
    let has = |column| all_named(row, Role::Holds(column)).next().is_some();
    has(Column::Word) && (has(Column::Clue) || has(Column::Category) || has(Column::Picture))
}

/// The column whose name has this role.
pub fn named(header: &Row<'_>, wanted: Role) -> Option<usize> {
    // "Wort, Word" names two languages, and the first is the one to learn.
    let goes_by_rank = is_surely_header(header);
    let best = all_named(header, wanted).min_by_key(|&(rank, _)| goes_by_rank.then_some(rank));
    best.map(|(_, column)| column)
}

/// The language of a short name that is more than a tag: "Deutsch (DE)", "Język polski", "Vocabulary-English".
pub fn spelt_out_language(cell: &str) -> Option<Language> {
    named_language(cell).filter(|_| cell.len() > 3 && word_count(cell) <= 2)
}

/// The language in a column's name: "Deutsch", "Word (French)", "es".
pub fn named_language(cell: &str) -> Option<Language> {
    let mut words = cell.split(|sign: char| " _()/-".contains(sign)).take(4);
    language::named(cell)
        .or_else(|| words.find_map(language::named))
        .or_else(|| language::tagged(cell))
}
