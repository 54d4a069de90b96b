//! Tells a list's titles, headings and header from its words.

use super::Row;
use super::clean::{bare_word, without_marker};

/// A header is looked for this far down.
const MOST_TITLE_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Word,
    Clue,
    Category,
    Number,
    /// Known as a header, but no help in choosing.
    Other,
}

/// Within a role, earlier names win.
const HEADERS: [(Role, &str); 5] = [
    (
        Role::Word,
        "word words term terms vocabulary vocab phrase expression spelling answer solution front headword \
         wort wörter begriff vokabel vokabeln lösung mot mots terme réponse vocabulaire palabra palabras término respuesta \
         vocabulario parola parole termine palavra palavras termo woord woorden ord sana słowo wyraz slovo szó cuvânt \
         kelime sözcük λέξη слово слова термин",
    ),
    (
        Role::Clue,
        "clue clues hint hints definition definitions meaning description translation explanation question back \
         hinweis tipp bedeutung erklärung beschreibung übersetzung frage indice définition signification sens traduction \
         pista definición significado descripción traducción indizio definizione significato traduzione dica definição \
         tradução aanwijzing betekenis definitie omschrijving vertaling ledtråd betydelse betydning forklaring vihje \
         podpowiedź wskazówka definicja znaczenie tłumaczenie nápověda význam jelentés indiciu definiție ipucu anlam tanım \
         ορισμός подсказка определение значение перевод підказка",
    ),
    (
        Role::Category,
        "category categories topic theme group unit kategorie thema catégorie thème categoría tema categoria categorie \
         kategori kategoria kategória κατηγορία категория тема",
    ),
    (
        Role::Number,
        "no nr n° nº num number id index nummer numéro número numero lp №",
    ),
    (
        Role::Other,
        "notes note example examples sentence level date page tags type comment beispiel exemple ejemplo \
         english german french spanish italian portuguese dutch russian polish latin chinese japanese deutsch englisch \
         französisch spanisch latein français anglais allemand espagnol español inglés alemán francés italiano inglese \
         português nederlands engels polski русский английский",
    ),
];

/// The names that are taken for a header even in lower case and with nothing else to go by.
const PLAIN_HEADERS: &str =
    "word words terms vocabulary clue hint definition wort wörter mot mots palabra palabras";
/// With a number, one of these makes a heading.
const SECTIONS: &str = "unit week lesson list chapter set group grade year term test spelling spellings vocabulary \
    lektion woche kapitel einheit liste unité leçon semaine chapitre unidad lección semana tema lista";

fn is_among(names: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    names.split_whitespace().any(|name| name == text)
}

/// A header's role, and its rank among that role's names.
pub fn role(cell: &str) -> Option<(Role, usize)> {
    let find = |name: &str| {
        let name = name.trim_matches(['.', ':', '\u{feff}']);
        HEADERS.iter().find_map(|&(role, names)| {
            Some((
                role,
                names.split_whitespace().position(|known| known == name)?,
            ))
        })
    };
    let name = bare_word(cell).to_lowercase();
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
                .min_by_key(|&(role, _)| role == Role::Other)
                .map(|(role, rank)| (role, rank + 1000))
        }
        _ => None,
    }
}

/// Whether a row names both words and their clues or categories, which no entry would.
pub fn is_surely_header(row: &Row<'_>) -> bool {
    let has = |wanted| {
        row.filled()
            .any(|(_, cell)| role(cell).is_some_and(|(role, _)| role == wanted))
    };
    has(Role::Word) && (has(Role::Clue) || has(Role::Category))
}

/// The first row that names columns. Only titles may stand above it.
pub fn header_row(rows: &[Row<'_>]) -> Option<usize> {
    let widest = usual_width(rows);
    (0..rows.len().min(MOST_TITLE_ROWS)).find(|&index| {
        let (above, row) = (&rows[..index], &rows[index]);
        if is_surely_header(row) {
            return above.iter().all(|above| {
                above.filled().count() < widest || above.filled().any(|(_, cell)| is_title(cell))
            });
        }
        let is_first = above.iter().all(|above| {
            if widest == 1 {
                is_title(above.cell(0))
            } else {
                above.filled().count() < widest
            }
        });
        is_first
            && rows
                .get(index + 1)
                .is_some_and(|next| is_likely_header(row, next, widest))
    })
}

/// A header's names are everyday words too, and so may be a list's first entry.
fn is_likely_header(row: &Row<'_>, next: &Row<'_>, widest: usize) -> bool {
    let roles: Vec<Role> = row
        .filled()
        .filter_map(|(_, cell)| role(cell).filter(|&(_, rank)| rank < 1000))
        .map(|(role, _)| role)
        .collect();
    let is_plain = row.filled().any(|(_, cell)| is_among(PLAIN_HEADERS, cell));
    let stands_out = is_capitalised(row) && !is_capitalised(next);
    let is_short = row
        .filled()
        .all(|(_, cell)| cell.split_whitespace().count() <= 2);
    match (row.filled().count(), &roles[..]) {
        (_, []) => false,
        (1, _) => roles == [Role::Word] && widest == 1 && (is_plain || stands_out),
        // A name beside its own translation.
        (2, [first, second]) if first == second && *first != Role::Other => stands_out,
        (cells, _) if is_capitalised(row) => {
            roles.len() == cells
                || roles[0] == Role::Word
                || (is_short && (is_plain || stands_out || roles[0] != Role::Category))
        }
        (cells, _) => is_short && (is_plain || (roles.len() == cells && cells > 2)),
    }
}

/// How many of the first rows are unlike the list below them, and read like its title.
pub fn title_rows(rows: &[Row<'_>]) -> usize {
    let has_marker = |row: &Row| without_marker(first_cell(row)) != first_cell(row);
    let gap = rows
        .windows(2)
        .rposition(|pair| pair[1].line > pair[0].line + 1);
    let (below, widest) = (&rows[rows.len() / 2..], usual_width(rows));
    let is_a_title = |&(index, row): &(usize, &Row)| {
        let is_set_apart =
            gap.is_some_and(|gap| index <= gap && gap < 3) && row.filled().count() == 1;
        let is_unlike = row.filled().count() < widest
            || (is_set_apart && !below.iter().any(|row| is_title(first_cell(row))));
        let stands_out =
            is_title(first_cell(row)) || (is_capitalised(row) && !below.iter().any(is_capitalised));
        (is_unlike && stands_out) || (below.iter().all(has_marker) && !has_marker(row))
    };
    rows.iter()
        .enumerate()
        .take(MOST_TITLE_ROWS.min(rows.len().saturating_sub(2)))
        .take_while(is_a_title)
        .count()
}

/// `Animals:`, `Unit 2` or `Spelling Words`, wherever it stands.
pub fn is_heading(cell: &str) -> bool {
    let is_named = || {
        let (first, last) = (
            cell.split(' ').next().unwrap_or_default(),
            cell.rsplit(' ').next().unwrap_or_default(),
        );
        (is_among(SECTIONS, first) && cell.contains(char::is_numeric))
            || is_among("words spellings vocabulary", last)
    };
    cell.ends_with(':')
        || (cell.contains(' ') && cell.starts_with(char::is_uppercase) && is_named())
}

fn first_cell<'a>(row: &'a Row<'_>) -> &'a str {
    row.filled().next().map_or("", |(_, cell)| cell)
}

fn is_capitalised(row: &Row<'_>) -> bool {
    first_cell(row).starts_with(char::is_uppercase)
}

fn is_title(cell: &str) -> bool {
    cell.ends_with(':')
        || (cell.contains(' ')
            && (cell.starts_with(char::is_uppercase) || cell.contains(char::is_numeric)))
}

/// The number of filled cells that the lower rows mostly have.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut widths: Vec<usize> = rows[rows.len() / 2..]
        .iter()
        .map(|row| row.filled().count())
        .collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}
