//! Runs, with the story or without.

use hangman_core::run::{Run, Stage};
use hangman_core::story::{Prompt, Tale};
use hangman_core::words::Dealer;
use jiff::Timestamp;
use uuid::Uuid;

use super::{
    Caller, Code, Error, GameOptions, HighScore, Move, Owner, PlayerId, Result, Service,
    StoredGame, StoredRun, WordList, retrying,
};
use crate::import::List;
use crate::name::Name;

const HIGH_SCORES: usize = 5;

pub struct RunOptions {
    pub name: Name,
    pub has_story: bool,
    /// Of these a run heeds the category, language and accents.
    pub words: GameOptions,
    /// A browser's own list, on which a run is not listed.
    pub upload: Option<List>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Move(Move),
    /// An option of the scene. Without the story, 0 plays on and 1 leaves.
    Choose(usize),
}

pub enum Unfinished {
    Game(Box<StoredGame>),
    Run(Box<StoredRun>),
}

impl Service {
    pub async fn start_run(
        &self,
        owner: Owner<'_>,
        options: &RunOptions,
        dealer: &mut Dealer,
    ) -> Result<StoredRun> {
        let player = owner.id().ok_or_else(Error::unauthorized)?;
        if let Owner::Player(_) = owner
            && self
                .store
                .player_named(&options.name)
                .await?
                .is_some_and(|named| named.id != player)
        {
            return Err(Error::name_taken());
        }
        let deal = |list: &WordList, dealer: &mut Dealer| {
            let entries = list.select(options.words.category.as_deref(), None)?;
            let deal = if options.has_story {
                Run::deal_with_tricky_words
            } else {
                Run::deal
            };
            deal(&entries, options.words.rules(list.language())?, dealer)
                .ok_or_else(|| Error::invalid("the list is empty"))
        };
        let stored = StoredRun {
            key: Uuid::new_v4(),
            player,
            name: options.name.to_string(),
            is_listed: options.upload.is_none(),
            run: match &options.upload {
                Some(list) => deal(&WordList::new(list), dealer)?,
                None => deal(self.words.list(options.words.language.as_ref())?, dealer)?,
            },
            tale: options.has_story.then(Tale::default),
            played_at: Timestamp::now(),
            version: 0,
        };
        self.store.add_run(&stored).await?;
        Ok(stored)
    }

    pub async fn run(&self, key: Uuid, caller: Caller<'_>) -> Result<StoredRun> {
        let stored = self
            .store
            .run(key)
            .await?
            .ok_or_else(|| Error::not_found("run"))?;
        if let Caller::Web(token) = caller
            && self.player_with_token(token).await?.id != stored.player
        {
            return Err(Error::not_found("run"));
        }
        Ok(stored)
    }

    /// Takes a step and stores it. A choice made on an older version is ignored, so that a double
    /// click cannot answer the next question too.
    pub async fn step(
        &self,
        key: Uuid,
        caller: Caller<'_>,
        step: &Step,
        version: i64,
    ) -> Result<StoredRun> {
        let _turn = self.locks.lock(key).await;
        retrying(|| async {
            let mut stored = self.run(key, caller).await?;
            match step {
                Step::Choose(_) if version != stored.version => return Ok(stored),
                Step::Choose(option) => choose(&mut stored, *option)?,
                Step::Move(played) => play(&mut stored, played)?,
            }
            if stored.is_declined() {
                self.store.delete_run(&stored).await?;
            } else {
                self.store
                    .save_run(
                        &stored,
                        matches!(step, Step::Move(_)) && stored.run.stage() != Stage::Playing,
                    )
                    .await?;
            }
            Ok(StoredRun {
                version: stored.version + 1,
                ..stored
            })
        })
        .await
    }

    pub async fn high_scores(&self) -> Result<Vec<HighScore>> {
        Ok(self.store.high_scores(HIGH_SCORES).await?)
    }

    /// What this player, or with `None` anyone in the terminal, last played and has not finished.
    pub async fn last_unfinished(&self, player: Option<PlayerId>) -> Result<Option<Unfinished>> {
        Ok(
            match (
                self.store.last_game(player, false).await?,
                self.store.last_unfinished_run(player).await?,
            ) {
                (Some(game), Some(run)) if game.played_at > run.played_at => {
                    Some(Unfinished::Game(game.into()))
                }
                (_, Some(run)) => Some(Unfinished::Run(run.into())),
                (game, None) => game.map(|game| Unfinished::Game(game.into())),
            },
        )
    }

    pub async fn last_finished_in_terminal(&self) -> Result<Option<StoredGame>> {
        Ok(self.store.last_game(None, true).await?)
    }
}

impl StoredRun {
    /// Whether the story ended before any round, which leaves nothing to store.
    pub fn is_declined(&self) -> bool {
        matches!(self.prompt(), Some(Prompt::End(_))) && self.run.rounds().is_empty()
    }

    /// Whether the story, if there is one, has come to a round.
    pub fn is_at_round(&self) -> bool {
        self.prompt().is_none_or(|prompt| prompt == Prompt::Round)
    }

    fn prompt(&self) -> Option<Prompt> {
        self.tale
            .as_ref()
            .map(|tale| tale.passage(&self.name).prompt)
    }
}

fn play(stored: &mut StoredRun, played: &Move) -> Result<()> {
    if stored.run.stage() == Stage::Playing && !stored.is_at_round() {
        return Err(Error::new(Code::NotStarted, "the round has not begun"));
    }
    played.make(stored.run.game_mut())?;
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
        Err(Error::invalid("that is not one of the choices"))
    }
}
