//! Saved lists: keeping, changing, copying and sharing them.

mod deck;
mod draft;
mod reading;

use std::ops::Deref;
use std::sync::Arc;

pub use deck::Deck;
pub use draft::{Draft, language_of};
use hangman_core::Language;
use hangman_core::words::Entry;
use jiff::Timestamp;
pub use reading::Preview;

use super::context::Context;
use super::error::{Result, retrying};
use crate::refusal::{Refusal, Thing};
use crate::store::{
    self, EntryId, ListId, Player, SavedEntry, SavedList, SourceChange, Span, StoredGame,
};
use crate::values::secret::new_token;
use crate::values::title::Title;

pub const MOST_LISTS: usize = 500;
/// 96 bits of a token, which keeps a link's QR code coarse.
const SHARE_LENGTH: usize = 24;

/// A list that is known to be the caller's.
#[derive(Clone)]
pub struct OwnedList(SavedList);

impl Deref for OwnedList {
    type Target = SavedList;

    fn deref(&self) -> &SavedList {
        &self.0
    }
}

pub struct Lists {
    context: Arc<Context>,
}

impl Lists {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    pub async fn create(&self, owner: &Player, draft: &Draft) -> Result<OwnedList> {
        self.add(owner, draft, SourceChange::Nothing).await
    }

    /// Another player's list is not found.
    pub async fn get(&self, owner: &Player, id: ListId) -> Result<OwnedList> {
        let list = self.context.store.saved_list(id).await?;
        Ok(OwnedList(
            list.filter(|list| list.owner == owner.id)
                .ok_or(Thing::List)?,
        ))
    }

    /// The list that a link shares.
    pub async fn shared(&self, secret: &str) -> Result<SavedList> {
        Ok(self
            .context
            .store
            .shared_list(secret)
            .await?
            .ok_or(Thing::SharedList)?)
    }

    /// Newest first.
    pub async fn all(&self, owner: &Player, span: Span) -> Result<Vec<SavedList>> {
        Ok(self.context.store.lists_of(owner.id, span).await?)
    }

    pub async fn entries(&self, list: &SavedList) -> Result<Vec<SavedEntry>> {
        Ok(self.context.store.entries(list.id).await?)
    }

    /// The list that a game was dealt from, if its player may still play it.
    pub async fn still_open_to(&self, game: &StoredGame, id: ListId) -> Result<SavedList> {
        let list = self.context.store.saved_list(id).await?;
        Ok(list
            .filter(|list| list.is_open_to(game))
            .ok_or(Thing::List)?)
    }

    pub async fn deck(&self, list: &SavedList) -> Result<Deck> {
        self.context.deck(list).await
    }

    /// Stores all of a change or none of it. It is made again if someone else changes the list first.
    pub async fn edit<T>(
        &self,
        list: &OwnedList,
        change: impl Fn(&mut Draft) -> Result<T>,
    ) -> Result<(T, Draft)> {
        self.change(list, change, None).await
    }

    /// The copy is a list of its own, with no history. Asking again gives it again, until it is changed.
    pub async fn copy(&self, list: &SavedList, owner: &Player, title: Title) -> Result<OwnedList> {
        let mut entries = self.entries(list).await?;
        if let Some(newest) = self.all(owner, Span::first(1)).await?.pop()
            && newest.id != list.id
            && newest.version == 0
            && newest.title == title.as_str()
            && has_same_words(&self.entries(&newest).await?, &entries)
        {
            return Ok(OwnedList(newest));
        }
        for entry in &mut entries {
            entry.id = EntryId::generate();
        }
        self.create(
            owner,
            &Draft {
                title: title.into(),
                language: list.language.clone(),
                entries,
            },
        )
        .await
    }

    /// The owner's list of just these words under this title, which is made if they have none.
    pub async fn keep(
        &self,
        owner: &Player,
        title: Title,
        language: Language,
        entries: Vec<Entry>,
    ) -> Result<OwnedList> {
        let mut draft = Draft {
            title: title.into(),
            language,
            entries: Vec::new(),
        };
        draft.replace(entries);
        for list in self.all(owner, Span::first(MOST_LISTS)).await? {
            if list.title == draft.title
                && has_same_words(&self.entries(&list).await?, &draft.entries)
            {
                return Ok(OwnedList(list));
            }
        }
        self.create(owner, &draft).await
    }

    pub async fn set_voice(&self, list: &OwnedList, has_voice: bool) -> Result<()> {
        Ok(self.context.store.set_voice(list.id, has_voice).await?)
    }

    /// The secret of the list's link. Asking again gives the same one.
    pub async fn share(&self, list: &OwnedList) -> Result<String> {
        let store = &self.context.store;
        store
            .share_list(list.id, &new_token()[..SHARE_LENGTH])
            .await?;
        let shared = store.saved_list(list.id).await?;
        Ok(shared.and_then(|list| list.share).ok_or(Thing::List)?)
    }

    pub async fn unshare(&self, list: &OwnedList) -> Result<()> {
        Ok(self.context.store.unshare_list(list.id).await?)
    }

    /// Games and rooms that have been dealt keep their words.
    pub async fn delete(&self, list: &OwnedList) -> Result<()> {
        Ok(self.context.store.delete_list(list).await?)
    }

    async fn add(
        &self,
        owner: &Player,
        draft: &Draft,
        source: SourceChange<'_>,
    ) -> Result<OwnedList> {
        let Context { store, clock, .. } = &*self.context;
        draft.check(0)?;
        let list = draft.to_saved(owner, clock.now());
        match store
            .add_list(&list, &draft.entries, source, MOST_LISTS)
            .await
        {
            Ok(()) => Ok(OwnedList(list)),
            Err(store::Error::Conflict) if store.count_lists(owner.id).await? >= MOST_LISTS => {
                Err(Refusal::TooManyLists(MOST_LISTS).into())
            }
            // Its owner has just been erased.
            Err(store::Error::Conflict) => Err(Refusal::Unauthorized.into()),
            Err(failure) => Err(failure.into()),
        }
    }

    /// Without a `source` change of its own, it is an edit by hand.
    async fn change<T>(
        &self,
        list: &OwnedList,
        change: impl Fn(&mut Draft) -> Result<T>,
        source: Option<SourceChange<'_>>,
    ) -> Result<(T, Draft)> {
        let store = &self.context.store;
        retrying(|| async {
            let list = store.saved_list(list.id).await?.ok_or(Thing::List)?;
            let before = Draft {
                title: list.title.clone(),
                language: list.language.clone(),
                entries: store.entries(list.id).await?,
            };
            let mut after = before.clone();
            let outcome = change(&mut after)?;
            if after == before && source.is_none() {
                return Ok((outcome, after));
            }
            after.check(before.entries.len())?;
            let is_edited = after.entries != before.entries;
            let source = source.unwrap_or(match () {
                () if after.language != before.language => {
                    SourceChange::LanguageChosen { is_edited }
                }
                () if is_edited => SourceChange::Edited,
                () => SourceChange::Nothing,
            });
            let list = SavedList {
                title: after.title.clone(),
                language: after.language.clone(),
                ..list
            };
            store
                .save_list(&list, &before.entries, &after.entries, source)
                .await?;
            Ok((outcome, after))
        })
        .await
    }
}

fn has_same_words(one: &[SavedEntry], other: &[SavedEntry]) -> bool {
    one.iter()
        .map(|saved| &saved.entry)
        .eq(other.iter().map(|saved| &saved.entry))
}

impl Draft {
    fn to_saved(&self, owner: &Player, created_at: Timestamp) -> SavedList {
        SavedList {
            id: ListId::generate(),
            owner: owner.id,
            title: self.title.clone(),
            language: self.language.clone(),
            words: self.entries.len(),
            share: None,
            has_voice: false,
            created_at,
            version: 0,
        }
    }
}

impl Context {
    pub(super) async fn deck(&self, list: &SavedList) -> Result<Deck> {
        Ok(Deck {
            id: list.id,
            language: list.language.clone(),
            entries: self.store.entries(list.id).await?,
        })
    }
}
