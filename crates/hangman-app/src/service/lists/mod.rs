//! Saved lists: keeping, changing, copying and sharing them.

mod editing;
mod reading;
mod sounds;

use std::ops::Deref;
use std::sync::Arc;

pub use editing::{Editing, language_of};
use hangman_core::words::List;
pub use reading::Preview;
pub(super) use sounds::{MOST_MIB_FOR_AN_OWNER, check_wav};
pub use sounds::{MOST_SOUND_BYTES, MOST_SOUND_SECONDS};

use super::context::Context;
use super::derived::in_direction;
use super::error::{Result, retrying};
use super::options::{GameOptions, WordSource};
use crate::refusal::{Refusal, Thing};
use crate::store::{self, ListId, Player, SavedEntry, SavedList, SourceChange, Span, StoredGame};
use crate::store::{EntryId, Sound};
use crate::values::secret::new_token;
use crate::values::setup::Direction;
use crate::values::title::Title;
use crate::values::voice::Voice;

pub const MOST_LISTS: usize = 500;
pub const MOST_NEW_A_DAY: usize = 200;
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

impl From<OwnedList> for SavedList {
    fn from(list: OwnedList) -> Self {
        list.0
    }
}

pub struct Lists {
    context: Arc<Context>,
}

impl Lists {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    pub async fn create(
        &self,
        owner: &Player,
        title: Title,
        words: List,
    ) -> Result<(OwnedList, List<SavedEntry>)> {
        self.add(owner, title, words, SourceChange::Nothing).await
    }

    /// Another player's list is not found.
    pub async fn get(&self, owner: &Player, id: ListId) -> Result<OwnedList> {
        let list = self.context.store.saved_list(id).await?;
        Ok(OwnedList(
            list.filter(|list| list.owner == owner.id)
                .ok_or(Thing::List)?,
        ))
    }

    /// One that has been set for a class that the caller teaches, whoever has written it.
    pub async fn of_class(&self, class: store::ClassId, id: ListId) -> Result<OwnedList> {
        let lists = self.context.store.lists_of_class(class).await?;
        Ok(OwnedList(
            lists
                .into_iter()
                .find(|list| list.id == id)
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

    pub async fn words(&self, list: &SavedList) -> Result<List<SavedEntry>> {
        Ok(self.context.store.words_of(list).await?)
    }

    /// The list that a game was dealt from. `None` once it is deleted, or no longer shared with the player.
    pub async fn of_game(&self, game: &StoredGame) -> Result<Option<SavedList>> {
        self.context.list_of(game).await
    }

    /// Stores all of a change or none of it, with a new `title` if there is one. The change is made
    /// again if someone else changes the list first.
    pub async fn edit<T>(
        &self,
        list: &OwnedList,
        title: Option<Title>,
        change: impl Fn(&mut List<SavedEntry>) -> Result<T>,
    ) -> Result<(T, List<SavedEntry>)> {
        self.change(list, title, change, None, None).await
    }

    /// The copy is a list of its own, with no history. Asking again gives it again, until it is changed.
    pub async fn copy(&self, list: &SavedList, owner: &Player, title: Title) -> Result<OwnedList> {
        let words = self.words(list).await?;
        let words = words.with_entries(words.iter().cloned().collect());
        if let Some(newest) = self.all(owner, Span::first(1)).await?.pop()
            && newest.id != list.id
            && newest.version == 0
            && self.is_just(&newest, &title, &words).await?
        {
            return Ok(OwnedList(newest));
        }
        Ok(self.create(owner, title, words).await?.0)
    }

    /// The owner's list of just these words under this title, which is made if they have none.
    pub async fn keep(&self, owner: &Player, title: Title, words: List) -> Result<OwnedList> {
        for list in self.all(owner, Span::first(MOST_LISTS)).await? {
            if self.is_just(&list, &title, &words).await? {
                return Ok(OwnedList(list));
            }
        }
        Ok(self.create(owner, title, words).await?.0)
    }

    /// Whether the list has this title and these entries.
    async fn is_just(&self, list: &SavedList, title: &Title, words: &List) -> Result<bool> {
        Ok(list.title == title.as_str() && self.words(list).await?.iter().eq(&words.entries))
    }

    pub async fn set_new_a_day(&self, list: &OwnedList, words: usize) -> Result<()> {
        if words > MOST_NEW_A_DAY {
            return Err(Refusal::TooManyNewWords(MOST_NEW_A_DAY).into());
        }
        Ok(self.context.store.set_new_a_day(list.id, words).await?)
    }

    /// Takes a word out of the owner's own practice, or puts it back.
    pub async fn set_aside(&self, list: &OwnedList, entry: EntryId, is_aside: bool) -> Result<()> {
        let change = |words: &mut List<SavedEntry>| {
            words
                .entry(entry.in_direction(Direction::Forward))?
                .is_aside = is_aside;
            Ok(())
        };
        self.change(list, None, change, Some(SourceChange::Nothing), None)
            .await
            .map(drop)
    }

    pub async fn set_voice(&self, list: &OwnedList, voice: Voice) -> Result<()> {
        Ok(self.context.store.set_voice(list.id, voice).await?)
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
        Ok(self
            .context
            .store
            .delete_list(list, self.context.clock.now())
            .await?)
    }

    async fn add(
        &self,
        owner: &Player,
        title: Title,
        new: List,
        source: SourceChange<'_>,
    ) -> Result<(OwnedList, List<SavedEntry>)> {
        let Context { store, clock, .. } = &*self.context;
        let mut words = List::default();
        words.replace(new);
        editing::check(&words, 0)?;
        let list = SavedList::new(owner.id, title.into(), &words, clock.now());
        match store
            .add_list(&list, &words.entries, source, MOST_LISTS)
            .await
        {
            Ok(()) => Ok((OwnedList(list), words)),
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
        title: Option<Title>,
        change: impl Fn(&mut List<SavedEntry>) -> Result<T>,
        source: Option<SourceChange<'_>>,
        sound: Option<&Sound>,
    ) -> Result<(T, List<SavedEntry>)> {
        let store = &self.context.store;
        retrying(|| async {
            let list = store.saved_list(list.id).await?.ok_or(Thing::List)?;
            let before = store.words_of(&list).await?;
            let title = title.clone().map_or(list.title.clone(), String::from);
            let mut after = before.clone();
            let outcome = change(&mut after)?;
            editing::drop_leftovers(&before, &mut after);
            if after == before && title == list.title && source.is_none() {
                return Ok((outcome, after));
            }
            editing::check(&after, before.entries.len())?;
            let is_edited = after.entries != before.entries;
            let source = source.unwrap_or(match () {
                () if after.language != before.language => {
                    SourceChange::LanguageChosen { is_edited }
                }
                () if is_edited => SourceChange::Edited,
                () => SourceChange::Nothing,
            });
            let list = SavedList {
                title,
                language: after.language.clone(),
                clue_language: after.clue_language.clone(),
                forgiven: after.forgiven,
                ..list
            };
            store
                .save_list(&list, &before.entries, &after.entries, source, sound)
                .await?;
            if is_edited {
                self.context.mend_rooms(&list).await?;
            }
            Ok((outcome, after))
        })
        .await
    }
}

impl Context {
    /// The source's entries in the options' direction, if it is a list.
    pub(super) async fn entries_of(
        &self,
        options: &GameOptions,
    ) -> Result<Option<List<SavedEntry>>> {
        let list = match &options.source {
            WordSource::BuiltIn(_) | WordSource::Own(..) => return Ok(None),
            WordSource::Saved(list) => self.store.words_of(list).await?,
            WordSource::Unsaved(list) => SavedEntry::by_spelling(list.clone()),
        };
        in_direction(list, options.setup.direction).map(Some)
    }

    pub(super) async fn list_of(&self, game: &StoredGame) -> Result<Option<SavedList>> {
        let Some(id) = game.origin.list() else {
            return Ok(None);
        };
        let list = self.store.saved_list(id).await?;
        Ok(list.filter(|list| list.is_open_to(game)))
    }
}
