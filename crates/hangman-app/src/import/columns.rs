//! Works out from a list's first rows where its words begin, and which column is which.

use super::clean::{bare_word, without_marker, without_number};
use super::{Collector, Error, Result, Row};

/// A header is looked for this far down.
const MOST_TITLE_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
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
    (Role::Number, "no nr n° nº num number id index nummer numéro número numero lp №"),
    (
        Role::Other,
        "notes note example examples sentence level date page tags type comment beispiel exemple ejemplo \
         english german french spanish italian portuguese dutch russian polish latin chinese japanese deutsch englisch \
         französisch spanisch latein français anglais allemand espagnol español inglés alemán francés italiano inglese \
         português nederlands engels polski русский английский",
    ),
];

const LONE_HEADERS: [&str; 10] =
    ["word", "words", "terms", "vocabulary", "wort", "wörter", "mot", "mots", "palabra", "palabras"];

#[derive(Debug, Default)]
pub struct Layout {
    /// The rows before the first entry.
    pub skipped: usize,
    pub header: Option<Vec<String>>,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// Every word has a bare number before it.
    pub is_numbered: bool,
}

impl Layout {
    pub fn of(rows: &[Row<'_>], collector: &mut Collector<'_>) -> Result<Self> {
        let options = collector.options;
        let may_have_top = !options.has_no_header && !collector.has_rows_only;
        let header = header_row(rows).filter(|_| may_have_top);
        let titles = header.unwrap_or_else(|| if may_have_top { title_rows(rows) } else { 0 });
        for row in &rows[..titles] {
            collector.warn(row.line, format!("skipped as a title; {} keeps it", options.name("no-header")));
        }
        let skipped = titles + usize::from(header.is_some());
        let (header, data) = (header.map(|index| &rows[index]), &rows[skipped..]);
        if let Some(header) = header.filter(|header| header.filled().filter_map(|(_, cell)| role(cell)).count() == 1) {
            collector.warn(header.line, format!("read as a header; {} plays it as a word", options.name("no-header")));
        }

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if let Some(beyond) =
            [options.column, options.clue_column].into_iter().flatten().find(|column| column.get() > width)
        {
            return Err(Error::NoColumn(beyond));
        }
        let named = |wanted: Role| {
            let roles =
                header.into_iter().flat_map(Row::filled).filter_map(|(column, cell)| Some((role(cell)?, column)));
            roles.filter(|((role, _), _)| *role == wanted).min_by_key(|&((_, rank), _)| rank).map(|(_, column)| column)
        };
        let [chosen_word, chosen_clue] =
            [options.column, options.clue_column].map(|column| column.map(|column| column.get() - 1));
        let category = named(Role::Category).filter(|&column| ![chosen_word, chosen_clue].contains(&Some(column)));
        let is_free = |column: &usize| {
            !collector.hidden.contains(column) && ![category, named(Role::Number)].contains(&Some(*column))
        };
        let text: Vec<usize> = (0..width).filter(is_free).filter(|&column| is_text(data, column)).collect();
        let first_text = |but: &[Option<usize>]| text.iter().copied().find(|&column| !but.contains(&Some(column)));

        let word = chosen_word
            .or(named(Role::Word).filter(|&column| Some(column) != chosen_clue))
            .or_else(|| first_text(&[chosen_clue, named(Role::Clue)]))
            .or_else(|| first_text(&[chosen_clue]))
            .unwrap_or(0);
        let next_text = text.iter().copied().find(|&column| column > word).or_else(|| first_text(&[Some(word)]));
        // A clue may first appear further down than the rows seen here.
        let empty_next =
            Some(word + 1).filter(|next| is_free(next) && data.iter().all(|row| row.cell(*next).is_empty()));
        let clue = chosen_clue.or(named(Role::Clue).filter(|&column| column != word)).or(next_text).or(empty_next);

        let is_guessed = chosen_word.is_none() && named(Role::Word).is_none();
        let has_unused = text.len() > 2 && collector.joins_clue.is_none_or(str::is_empty);
        if let Some(first) = data.first().filter(|_| is_guessed && (has_unused || looks_swapped(data, word, clue))) {
            let (column, clue_column) = (options.name("column"), options.name("clue-column"));
            collector.warn(
                first.line,
                format!("column {} is read as the words; {column} and {clue_column} choose others", word + 1),
            );
        }
        Ok(Self {
            skipped,
            header: header.map(|row| row.filled().map(|(_, cell)| cell.to_owned()).collect()),
            word,
            clue,
            category,
            is_numbered: data.len() > 1 && data.iter().all(|row| without_number(row.cell(word)).is_some()),
        })
    }
}

/// A header's role, and its rank among that role's names.
fn role(cell: &str) -> Option<(Role, usize)> {
    let name = bare_word(cell).to_lowercase();
    let name =
        name.trim_matches(|character: char| character.is_whitespace() || matches!(character, '.' | ':' | '\u{feff}'));
    let find = |name: &str| {
        HEADERS
            .iter()
            .find_map(|&(role, names)| Some((role, names.split_whitespace().position(|known| known == name)?)))
    };
    // "German word", "Spelling words", "Example sentence"
    let both = name.split_once([' ', '_']).and_then(|(first, last)| find(first).zip(find(last)));
    let pair = both.map(|(first, last)| if last.0 == Role::Other { first } else { last });
    if name == "#" { Some((Role::Number, 0)) } else { find(name).or(pair) }
}

/// The first row that names columns. Only titles may stand above it.
fn header_row(rows: &[Row<'_>]) -> Option<usize> {
    let widest = usual_width(rows);
    for (index, row) in rows.iter().enumerate().take(MOST_TITLE_ROWS.min(rows.len().saturating_sub(1))) {
        let roles: Vec<Option<Role>> = row.filled().map(|(_, cell)| role(cell).map(|(role, _)| role)).collect();
        let has = |role| roles.contains(&Some(role));
        let is_short = row.filled().all(|(_, cell)| cell.split_whitespace().count() <= 2);
        let is_first = rows[..index]
            .iter()
            .all(|above| if widest == 1 { is_title(above.cell(0)) } else { above.filled().count() < widest });
        let is_header = match roles[..] {
            // Any of these names could be the first word of a plain list.
            [only] => {
                let is_capitalised = |row: &Row| row.filled().any(|(_, cell)| cell.starts_with(char::is_uppercase));
                let stands_out = row.filled().any(|(_, cell)| LONE_HEADERS.contains(&cell.to_lowercase().as_str()))
                    || (is_capitalised(row) && !is_capitalised(&rows[index + 1]));
                only == Some(Role::Word) && widest == 1 && is_first && stands_out
            }
            _ if has(Role::Word) && (has(Role::Clue) || has(Role::Category)) => {
                is_first
                    || rows[..index]
                        .iter()
                        .all(|above| above.filled().any(|(_, cell)| is_title(cell)) || above.filled().count() < widest)
            }
            _ => is_first && is_short && (has(Role::Word) || has(Role::Clue) || roles.iter().all(Option::is_some)),
        };
        if is_header {
            return Some(index);
        }
    }
    None
}

/// How many of the first rows are unlike the list below them, and read like its title.
fn title_rows(rows: &[Row<'_>]) -> usize {
    let first_cell = |row: &Row| row.filled().next().map_or(String::new(), |(_, cell)| cell.to_owned());
    let has_marker = |row: &Row| without_marker(&first_cell(row)) != first_cell(row);
    let gap = rows.windows(2).rposition(|pair| pair[1].line > pair[0].line + 1);
    let below = &rows[rows.len() / 2..];
    let is_unlike = |index: usize, row: &Row| {
        row.filled().count() < usual_width(rows)
            || (below.iter().all(has_marker) && !has_marker(row))
            || (gap.is_some_and(|gap| index <= gap && gap < 3) && !below.iter().any(|row| is_title(&first_cell(row))))
    };
    let top = rows.iter().enumerate().take(MOST_TITLE_ROWS.min(rows.len().saturating_sub(2)));
    top.take_while(|&(index, row)| {
        is_unlike(index, row) && (is_title(&first_cell(row)) || below.iter().all(has_marker))
    })
    .count()
}

fn is_title(cell: &str) -> bool {
    cell.ends_with(':')
        || (cell.contains(' ') && (cell.starts_with(char::is_uppercase) || cell.contains(char::is_numeric)))
}

/// The number of filled cells that the lower rows mostly have.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut widths: Vec<usize> = rows[rows.len() / 2..].iter().map(|row| row.filled().count()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Whether a column holds words, and not mostly numbers, dates, ids or bullets.
fn is_text(rows: &[Row<'_>], column: usize) -> bool {
    let is_id =
        |cell: &str| !cell.contains(char::is_alphabetic) || (cell.contains(char::is_numeric) && !cell.contains(' '));
    let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let (ids, all) = cells.fold((0, 0), |(ids, all), cell| (ids + usize::from(is_id(without_marker(cell))), all + 1));
    all > 0 && ids * 2 <= all
}

/// Whether the clues are single words and the words are sentences.
fn looks_swapped(rows: &[Row<'_>], word: usize, clue: Option<usize>) -> bool {
    let spaces = |column| rows.iter().map(|row| row.cell(column).matches(' ').count()).sum::<usize>();
    clue.is_some_and(|clue| {
        rows.iter().any(|row| !row.cell(clue).is_empty()) && spaces(word) >= 2 * rows.len() + 2 * spaces(clue)
    })
}
