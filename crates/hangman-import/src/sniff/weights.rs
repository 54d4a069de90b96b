//! Every weight by which readings are compared.
//!
//! A row with a good word scores 1. The factors below 1 take from that, and a clue adds its share.
//! The lists in `tests/it` show what a change does.

// Factors for a word. One or two words with no sign of a bad cut keep the whole point.

/// Three to five words. Longer ones lose more with each word.
pub const PHRASE: f64 = 0.9;
pub const WORD_WITH_A_COMMA: f64 = 0.95;
/// It begins as a definition does, such as with "a" or "someone".
pub const DESCRIPTION: f64 = 0.7;
/// It ends as a sentence does, or still holds a separator.
pub const SENTENCE_OR_BAD_CUT: f64 = 0.5;

// What a clue adds. The less often a sign stands inside a phrase, the surer it is that it splits a line.

/// After a tab, or in a table.
pub const CLUE_IN_A_CELL: f64 = 0.7;
pub const CLUE_AFTER_A_PIPE: f64 = 0.6;
/// Such as `->` or `::`.
pub const CLUE_AFTER_AN_UNUSUAL_SIGN: f64 = 0.55;
pub const CLUE_AFTER_A_USUAL_SIGN: f64 = 0.5;
/// With a space after it, a semicolon may stand between two forms of the word.
pub const CLUE_AFTER_A_TYPED_SEMICOLON: f64 = 0.48;
/// With no separator, where the script changes or a question ends.
pub const CLUE_AFTER_A_SEAM: f64 = 0.45;
pub const CLUE_AFTER_A_HYPHEN: f64 = 0.4;
pub const CLUE_AFTER_SPACES: f64 = 0.3;
/// A comma with a space after it.
pub const CLUE_AFTER_A_TYPED_COMMA: f64 = 0.15;

/// Added to a cut's factor of 1, in proportion to the lines that have its separator.
pub const SEPARATOR_ON_EVERY_LINE: f64 = 0.1;

// Factors for taking the words from another column than the likeliest.

pub const LATER_COLUMN: f64 = 0.75;
/// In place of that, if the header names another column or the lines were typed.
pub const COLUMN_AGAINST_A_HEADER_OR_TYPING: f64 = 0.6;
/// On top of either, if its texts are much longer or the header calls it the clues.
pub const COLUMN_LIKE_CLUES: f64 = 0.6;

// Factors for a sheet, or another part of a file.

/// Its header names the column of words.
pub const PART_WITH_A_HEADER: f64 = 1.25;
/// It has a name such as "Instructions".
pub const COVER_SHEET: f64 = 0.5;

// Margins between two scores.

/// A later part must be this many times as good as an earlier one to be taken.
pub const LATER_PART_MARGIN: f64 = 1.3;
/// The user is told if another column's words alone are this many times as good as those taken.
pub const DOUBTFUL_COLUMN_MARGIN: f64 = 1.1;
/// The user is told if another separator reaches this share of the best score.
pub const CLOSE_RIVAL: f64 = 0.97;
