//! What the editor's form sends. Only what was changed in it is stored, so two tabs do not undo
//! each other, and sending it twice does no more than sending it once.

use hangman_core::words::Entry;
use hangman_core::{Clue, Emoji, Solution};

use crate::http::extract::{parse_language, read_clue, read_picture};
use crate::http::pages::kit::form::filled;
use crate::service::{Draft, EntryId, Result, SavedEntry};
use crate::values::secret::{hash, hex};
use crate::values::title::Title;

/// One row of the table.
#[derive(Clone, Default)]
pub struct Row {
    /// `None` for a row that adds an entry.
    pub id: Option<EntryId>,
    /// The fingerprint of its texts as the page was made.
    pub was: String,
    pub word: String,
    pub clue: String,
    /// These two have columns only in a list that has any.
    pub picture: Option<String>,
    pub article: Option<String>,
    pub is_removed: bool,
}

impl Row {
    pub fn of(saved: &SavedEntry) -> Self {
        let entry = &saved.entry;
        let mut row = Self {
            id: Some(saved.id),
            word: entry.word().to_string(),
            clue: entry.clue().map_or("", Clue::as_str).to_owned(),
            picture: entry.picture().map(Emoji::to_string),
            article: entry.article().map(String::from),
            ..Self::default()
        };
        row.was = row.fingerprint();
        row
    }

    fn fingerprint(&self) -> String {
        let [picture, article] =
            [&self.picture, &self.article].map(|text| text.as_deref().unwrap_or_default());
        hex(&hash(&[&self.word, &self.clue, picture, article].join("\n"))[..4])
    }

    /// The entry with this row's picture and article, as far as the form had them.
    fn complete(&self, mut entry: Entry) -> Result<Entry> {
        if let Some(picture) = &self.picture {
            entry = entry.with_picture(read_picture(filled(picture))?);
        }
        if let Some(article) = &self.article {
            entry = entry.with_article(article);
        }
        Ok(entry)
    }

    fn is_blank(&self) -> bool {
        filled(&self.word).is_none() && filled(&self.clue).is_none()
    }

    fn apply(&self, draft: &mut Draft) -> Result<()> {
        if self.is_removed || self.is_blank() {
            self.id.into_iter().for_each(|id| draft.remove(id));
            return Ok(());
        }
        if self.was == self.fingerprint() {
            return Ok(());
        }
        let word = Solution::lenient(&self.word)?;
        let clue = read_clue(Some(&self.clue))?;
        if let Some(saved) = self.id.and_then(|id| draft.entry(id).ok()) {
            saved.set_text(word, clue);
            saved.entry = self.complete(saved.entry.clone())?;
        } else if !draft
            .entries
            .iter()
            .any(|known| *known.entry.word() == word && known.entry.clue() == clue.as_ref())
        {
            draft.add(self.complete(Entry::from(word).with_clue(clue))?);
        }
        Ok(())
    }
}

#[derive(Clone, Default)]
pub struct Edits {
    pub title: String,
    pub title_was: String,
    pub language: String,
    pub language_was: String,
    pub rows: Vec<Row>,
}

impl Edits {
    /// A row begins with its field `row`.
    pub fn parse(body: &[u8]) -> Self {
        let mut edits = Self::default();
        let mut skipped = None;
        for (name, value) in url::form_urlencoded::parse(body) {
            let value = value.into_owned();
            match (&*name, edits.rows.last_mut()) {
                ("title", _) => edits.title = value,
                ("title_was", _) => edits.title_was = value,
                ("language", _) => edits.language = value,
                ("language_was", _) => edits.language_was = value,
                ("skip", _) => skipped = value.parse().ok(),
                ("row", _) => edits.rows.push(Row {
                    id: value.parse().ok(),
                    ..Row::default()
                }),
                ("was", Some(row)) => row.was = value,
                ("word", Some(row)) => row.word = value,
                ("clue", Some(row)) => row.clue = value,
                ("picture", Some(row)) => row.picture = Some(value),
                ("article", Some(row)) => row.article = Some(value),
                ("remove", Some(row)) => row.is_removed = true,
                _ => {}
            }
        }
        for row in &mut edits.rows {
            row.is_removed |= skipped.is_some() && row.id == skipped;
        }
        edits
    }

    pub fn has_pictures(&self) -> bool {
        self.rows.iter().any(|row| row.picture.is_some())
    }

    pub fn has_articles(&self) -> bool {
        self.rows.iter().any(|row| row.article.is_some())
    }

    /// A refusal names its row, counting on from the `first_row` of the page.
    pub fn apply(&self, draft: &mut Draft, first_row: usize) -> Result<()> {
        if self.title != self.title_was {
            draft.title = self.title.parse::<Title>()?.into();
        }
        if let Some(language) =
            parse_language(filled(&self.language))?.filter(|_| self.language != self.language_was)
        {
            draft.language = language;
        }
        for (row, index) in self.rows.iter().zip(first_row..) {
            row.apply(draft).map_err(|error| error.at(index))?;
        }
        Ok(())
    }
}
