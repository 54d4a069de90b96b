//! Practice: a learner's own misses come back until she can spell them.

mod agenda;
mod schedule;

use std::sync::Arc;

pub use agenda::Agenda;
use hangman_core::Game;
use hangman_core::room::Help;
use hangman_core::words::List;
pub use schedule::Schedule;

use super::caller::{Caller, Owner};
use super::context::Context;
use super::error::{Result, retrying};
use super::options::GameOptions;
use crate::refusal::{Refusal, Thing};
use crate::store::{
    Lesson, ListId, Origin, PlayerId, Pupil, SavedEntry, SavedList, StoredGame, StoredRoom,
};
use crate::values::setup::{Setup, for_a_lesson};

/// One learner's work on one list.
pub struct ListPractice<'a> {
    pub words: List<SavedEntry>,
    list: ListId,
    learner: Owner<'a>,
    id: PlayerId,
    setup: Setup,
}

impl ListPractice<'_> {
    /// A terminal profile's work on a file.
    pub fn in_terminal(profile: PlayerId, words: List, setup: Setup) -> Self {
        Self {
            words: SavedEntry::by_spelling(words),
            list: ListId::NONE,
            learner: Owner::Profile(profile),
            id: profile,
            setup,
        }
    }

    pub fn for_people(mut self) -> Self {
        self.setup = self.setup.for_people(false);
        self
    }
}

pub struct Practice {
    context: Arc<Context>,
}

impl Practice {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// A list that the caller may practise: a player's own, or one that is set for a pupil's class.
    pub async fn list(&self, caller: &Caller, id: ListId) -> Result<SavedList> {
        let learner = caller.learner()?;
        let list = self
            .context
            .store
            .saved_list(id)
            .await?
            .ok_or(Thing::List)?;
        match learner {
            Owner::Pupil(pupil) => self.check_is_set(pupil, id).await?,
            _ if learner.id() == Some(list.owner) => {}
            _ => return Err(Thing::List.into()),
        }
        Ok(list)
    }

    /// The caller's work on a list that `list` has given.
    pub async fn on_list<'a>(
        &self,
        caller: &'a Caller,
        list: &SavedList,
    ) -> Result<ListPractice<'a>> {
        let learner = caller.learner()?;

        Ok(ListPractice {
            words: self.context.store.words_of(list).await?,
            list: list.id,
            learner,
            id: learner.id().ok_or(Refusal::Unauthorized)?,
            setup: Setup::default(),
        })
    }

    pub async fn schedule(&self, work: &ListPractice<'_>) -> Result<Schedule> {
        let Context { store, clock, .. } = &*self.context;
        let attempts = store.attempts_at(work.id, work.list).await?;
        Ok(Schedule::of(
            &work.words.entries,
            &attempts,
            clock.now(),
            &clock.zone_of(work.learner.offset()),
        ))
    }

    /// The open game, or else a new one on the next word.
    pub async fn next(&self, work: &ListPractice<'_>) -> Result<StoredGame> {
        let Context { store, clock, .. } = &*self.context;
        let ListPractice {
            words,
            list,
            learner,
            setup,
            ..
        } = work;
        retrying(|| async {
            if let Some(open) = store.open_practice(work.id, *list).await? {
                if words
                    .entries
                    .iter()
                    .any(|saved| saved.entry.word() == open.game.solution())
                {
                    return Ok(open);
                }
                // Its word has been mended or removed, which is no fault of the learner's.
                store.delete_game(&open, None).await?;
            }
            let next = self.schedule(work).await?.next.ok_or(Refusal::NothingDue)?;
            let saved = &words.entries[next.index];
            let (help, strict_accents) = match learner {
                Owner::Pupil(pupil) => (pupil.help, self.was_set_strictly(pupil, *list).await?),
                _ => (Help::default(), setup.strict_accents),
            };
            let options = GameOptions::from(Setup {
                strict_accents,
                ..setup.clone()
            });
            let rules = help
                .added_to(&for_a_lesson(options.rules_for(words)?))
                .with_exercise(next.exercise);
            let origin = Origin::Practice(Lesson {
                list: *list,
                entry: saved.id,
            });
            let stored = learner.new_game(
                origin,
                Game::new(words.playable(&saved.entry), rules),
                clock.now(),
            );
            store.add_game(&stored).await?;
            Ok(stored)
        })
        .await
    }

    /// Whether accents counted when the list was last set for the pupil's class.
    async fn was_set_strictly(&self, pupil: &Pupil, list: ListId) -> Result<bool> {
        let store = &self.context.store;
        let rooms = store.rooms_on_list(pupil.class, list).await?;
        let Some(newest) = rooms.iter().max_by_key(|room| room.created_at) else {
            return Ok(false);
        };
        let word = store.room_word(newest.id, 1).await?;
        Ok(word.is_some_and(|word| word.rules().strict_accents()))
    }

    async fn check_is_set(&self, pupil: &Pupil, list: ListId) -> Result<()> {
        let rooms = self.context.store.rooms_on_list(pupil.class, list).await?;
        if rooms.is_empty() {
            return Err(Thing::List.into());
        }
        self.context.check_none_holds_practice(&rooms)
    }
}

impl Context {
    /// A game of practice that was begun before the hold must wait too.
    pub(super) async fn check_is_not_held(&self, pupil: &Pupil, list: ListId) -> Result<()> {
        self.check_none_holds_practice(&self.store.rooms_on_list(pupil.class, list).await?)
    }

    fn check_none_holds_practice(&self, rooms: &[StoredRoom]) -> Result<()> {
        let now = self.clock.moment();
        if rooms
            .iter()
            .any(|room| room.holds_practice && !room.header.is_closed(now))
        {
            return Err(Refusal::PracticeIsHeld.into());
        }
        Ok(())
    }
}

impl StoredGame {
    /// A word to be spelt in practice that has no clue. It is shown until the first move.
    pub fn word_to_study(&self) -> Option<&str> {
        let game = &self.game;
        let is_unasked =
            self.practice().is_some() && game.rules().in_order() && game.turns().is_empty();
        (is_unasked && !game.board().has_clue()).then(|| game.solution().as_str())
    }
}
