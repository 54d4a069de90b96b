//! Runs, with the story or without.

use std::sync::Arc;

use hangman_core::Move;
use hangman_core::run::{Run, Stage};
use hangman_core::story::{Cue, Tale};
use hangman_core::words::Dealer;

use uuid::Uuid;

use super::caller::{Caller, Owner};
use super::context::Context;
use super::error::{Result, retrying};
use super::locks::Locks;
use super::options::GameOptions;
use super::word_index::WordIndex;
use crate::refusal::{Refusal, Thing};
use crate::store::StoredRun;
use crate::values::name::Name;

pub struct RunOptions {
    pub name: Name,
    pub has_story: bool,
    /// A run has its own lives and no difficulty. One on a saved list is not among the high scores.
    pub words: GameOptions,
}

/// The board that a move was made on, as far as the front end says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meant {
    pub round: Option<usize>,
    pub moves: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Move(Move, Meant),
    /// An option of the scene. Without the story, 0 plays on and 1 leaves.
    Choose(usize),
}

pub struct Runs {
    context: Arc<Context>,
    locks: Locks,
}

impl Runs {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            locks: Locks::new(),
        }
    }

    pub async fn start(
        &self,
        owner: Owner<'_>,
        options: &RunOptions,
        dealer: &mut Dealer,
    ) -> Result<StoredRun> {
        let Context {
            store,
            words,
            clock,
            ..
        } = &*self.context;
        let player = owner.id().ok_or(Refusal::Unauthorized)?;
        if let Owner::Player(_) = owner {
            let named = store.player_named(&options.name).await?;
            match named {
                Some(named) if named.id != player => return Err(Refusal::NameTaken.into()),
                Some(_) => {}
                None => {
                    self.context
                        .check_public_name(&options.name, Some(player))
                        .await?;
                }
            }
        }
        let list = self.context.entries_of(&options.words).await?;
        let run = match &list {
            Some(list) => deal(&WordIndex::new(&list.to_playable()), options, dealer)?,
            None => deal(words.for_game(&options.words)?, options, dealer)?,
        };
        let stored = StoredRun {
            key: Uuid::new_v4(),
            player,
            name: options.name.to_string(),
            is_listed: list.is_none(),
            run,
            tale: options.has_story.then(Tale::default),
            played_at: clock.now(),
            version: 0,
        };
        store.add_run(&stored).await?;
        Ok(stored)
    }

    pub async fn get(&self, key: Uuid, caller: &Caller) -> Result<StoredRun> {
        let stored = self.context.store.run(key).await?.ok_or(Thing::Run)?;
        let is_theirs = match caller {
            Caller::Terminal => true,
            Caller::GameKey(own) => *own == key,
            _ => caller.player()?.id == stored.player,
        };
        if is_theirs {
            Ok(stored)
        } else {
            Err(Thing::Run.into())
        }
    }

    /// Deletes a run, unless it is over. The results of its rounds stay.
    pub async fn discard(&self, key: Uuid, caller: &Caller) -> Result<()> {
        let stored = self.get(key, caller).await?;
        if stored.run.stage().is_over() {
            return Err(Refusal::CancelFinished.into());
        }
        Ok(self.context.store.delete_run(&stored).await?)
    }

    /// Takes a step and stores it. A choice made on an older version is ignored, so that a double
    /// click cannot answer the next question too.
    pub async fn step(
        &self,
        key: Uuid,
        caller: &Caller,
        step: &Step,
        version: i64,
    ) -> Result<StoredRun> {
        let _lock = self.locks.lock(key).await;
        retrying(|| async {
            let mut stored = self.get(key, caller).await?;
            match step {
                Step::Choose(_) if version != stored.version => return Ok(stored),
                Step::Choose(option) => choose(&mut stored, *option)?,
                Step::Move(played, meant) => play(&mut stored, played, *meant)?,
            }
            stored.played_at = self.context.clock.now();
            let ended_round =
                matches!(step, Step::Move(..)) && stored.run.stage() != Stage::Playing;
            if stored.is_declined() {
                self.context.store.delete_run(&stored).await?;
            } else {
                self.context.store.save_run(&stored, ended_round).await?;
            }
            stored.version += 1;
            Ok(stored)
        })
        .await
    }
}

fn deal(list: &WordIndex, options: &RunOptions, dealer: &mut Dealer) -> Result<Run> {
    let entries = list.select(options.words.category.as_deref(), None)?;
    let rules = list.rules(&options.words)?;
    let run = if options.has_story {
        Run::deal_with_tricky_words(&entries, rules, dealer)
    } else {
        Run::deal(&entries, rules, dealer)
    };
    Ok(run.ok_or(Refusal::EmptyList)?)
}

impl StoredRun {
    /// Whether the story ended before any round, which leaves nothing to store.
    pub fn is_declined(&self) -> bool {
        matches!(self.cue(), Some(Cue::End(_))) && self.run.rounds().is_empty()
    }

    /// Whether the story, if there is one, has come to a round.
    pub fn is_at_round(&self) -> bool {
        self.cue().is_none_or(|cue| cue == Cue::Round)
    }

    fn cue(&self) -> Option<Cue> {
        self.tale.as_ref().map(|tale| tale.passage(&self.name).cue)
    }
}

fn play(stored: &mut StoredRun, played: &Move, meant: Meant) -> Result<()> {
    if meant.round.is_some_and(|round| round != stored.run.round()) {
        return Err(hangman_core::Refusal::Stale.into());
    }
    if stored.run.stage() == Stage::Playing && !stored.is_at_round() {
        return Err(Refusal::RoundNotBegun.into());
    }
    stored.run.game_mut().make_after(meant.moves, played)?;
    if let Some(tale) = &mut stored.tale {
        tale.follow(&stored.run);
    }
    Ok(())
}

fn choose(stored: &mut StoredRun, option: usize) -> Result<()> {
    let is_offered = match &mut stored.tale {
        Some(tale) => tale.choose(option, &mut stored.run),
        None if stored.run.stage() == Stage::Deciding && option < 2 => {
            stored.run.decide(option == 0);
            true
        }
        None => false,
    };
    if is_offered {
        Ok(())
    } else {
        Err(Refusal::NoSuchChoice.into())
    }
}
