//! The names that people give to columns.

use hangman_core::{Language, PromptField};

use crate::language;
use crate::word::bare_word;

/// What a name loses in rank by being only a part of a column's name.
pub const IN_A_PHRASE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Word,
    Clue,
    Category,
    Number,
    Language,
    Picture,
    /// A field that is read only from a column of its name.
    Extra(PromptField),
    /// Known as a header, but no help in choosing.
    Other,
}

impl Role {
    /// It tells nothing of where the words and clues are.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Picture | Self::Extra(_) | Self::Other)
    }
}

/// Within a role, earlier names win.
const HEADERS: &[(Role, &str)] = &[
    (
        Role::Word,
        "word words term terms vocabulary vocab phrase expression spelling answer solution front headword lemma \
         wort wörter begriff vokabel vokabeln lösung mot mots terme réponse vocabulaire palabra palabras término respuesta \
         vocabulario parola parole termine palavra palavras termo woord woorden ord sana słowo wyraz slovo szó cuvânt \
         kelime sözcük λέξη слово слова термин 単語 漢字 言葉 单词 單字 词语 生词 단어 शब्द الكلمة كلمة מילה คำศัพท์",
    ),
    (
        Role::Clue,
        "clue clues hint hints definition definitions meaning description translation explanation question back \
         hinweis tipp bedeutung erklärung beschreibung übersetzung frage indice définition signification sens traduction \
         pista definición significado descripción traducción indizio definizione significato traduzione dica definição \
         tradução aanwijzing betekenis definitie omschrijving vertaling ledtråd betydelse betydning forklaring vihje \
         podpowiedź wskazówka definicja znaczenie tłumaczenie nápověda význam jelentés indiciu definiție ipucu anlam tanım \
         ορισμός подсказка определение значение перевод підказка опис 意味 意思 释义 뜻 의미 अर्थ المعنى معنى الدليل פירוש ความหมาย",
    ),
    (
        Role::Category,
        "category categories topic theme group unit kategorie thema catégorie thème categoría tema categoria categorie \
         kategori kategoria kategória κατηγορία категория категорія тема الفئة الموضوع",
    ),
    (
        Role::Number,
        "no nr n° nº num number id index nummer numéro número numero lp №",
    ),
    (
        Role::Picture,
        "picture pictures image images emoji emojis photo icon bild bilder foto symbol dessin imagen dibujo immagine \
         imagem figura малюнок зображення картинка фото الصورة صورة",
    ),
    (
        Role::Extra(PromptField::Article),
        "article artikel artículo articolo artigo артикль рід الجنس",
    ),
    (
        Role::Extra(PromptField::Sentence),
        "sentence sentences example examples satz beispielsatz beispiel exemple ejemplo oración frase esempio exemplo \
        речення приклад предложение пример الجملة جملة مثال",
    ),
    (
        Role::Extra(PromptField::Also),
        "also alternatives auch aussi también anche também також أيضًا أيضا",
    ),
    (
        Role::Other,
        "notes note level date page tags type comment \
         source pos audio sound extra reading furigana gender plural pronunciation ipa country capital 読み 拼音",
    ),
];

/// A header's role, and its rank among that role's names.
pub fn role(cell: &str) -> Option<(Role, usize)> {
    let find = |name: &str| {
        let name = name.trim_matches(['.', ':', '\u{feff}']);
        HEADERS
            .iter()
            .find_map(|&(role, names)| {
                Some((
                    role,
                    names.split_whitespace().position(|known| known == name)?,
                ))
            })
            .or_else(|| language::named(name).map(|_| (Role::Language, 0)))
    };
    let name = bare_word(cell).0.to_lowercase();
    match name
        .split([' ', '_'])
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()[..]
    {
        ["#"] => Some((Role::Number, 0)),
        [only] => find(only),
        // In "Vocabulary word" or "Word meaning" the last name decides. It loses to a name on its own.
        ref parts
            if parts.len() <= 4
                && (cell.starts_with(char::is_uppercase) || !cell.contains(' ')) =>
        {
            let known = parts.iter().rev().filter_map(|part| find(part));
            known
                .min_by_key(|&(role, _)| role == Role::Language || role.is_aside())
                .map(|(role, rank)| (role, rank + IN_A_PHRASE))
        }
        _ => None,
    }
}

/// The language in a column's name: "Deutsch", "Word (French)", "es".
pub fn named_language(cell: &str) -> Option<Language> {
    let mut words = cell.split(|sign: char| " _()/-".contains(sign)).take(4);
    language::named(cell)
        .or_else(|| words.find_map(language::named))
        .or_else(|| language::tagged(cell))
}
