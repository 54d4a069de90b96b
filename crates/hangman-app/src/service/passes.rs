//! Playing through a list once, each word in a game of its own.

use std::collections::HashSet;
use std::sync::Arc;

use hangman_core::Rules;
use hangman_core::words::Dealer;

use super::caller::Owner;
use super::context::Context;
use super::error::{Result, retrying};
use super::lists::Deck;
use super::options::GameOptions;
use crate::refusal::{Refusal, Thing};
use crate::store::{EntryId, Lesson, PassId, Player, SavedList, StoredGame};

/// Where a game stands in its pass.
pub struct PassPlace {
    /// `None` once the list is deleted, or no longer shared with the player.
    pub list: Option<SavedList>,
    /// From 1.
    pub place: usize,
    pub words: usize,
}

pub struct Passes {
    context: Arc<Context>,
}

impl Passes {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// The first game of a new pass.
    pub async fn start(
        &self,
        player: &Player,
        list: &SavedList,
        options: &GameOptions,
        setup: String,
    ) -> Result<StoredGame> {
        let deck = self.context.deck(list).await?;
        let rules = deck.rules(options)?;
        let first = self
            .deal(
                player,
                &deck,
                (PassId::generate(), &[]),
                (rules, options),
                (Some(setup), list.share.clone()),
            )
            .await?;
        Ok(first.ok_or(Refusal::EmptyList)?)
    }

    /// The open game of this game's pass, or else a new one by the same rules. `None` at the end.
    pub async fn next(
        &self,
        player: &Player,
        game: &StoredGame,
        hides_clue: bool,
    ) -> Result<Option<StoredGame>> {
        let pass = pass_of(game)?;
        let options = GameOptions {
            hides_clue,
            ..GameOptions::default()
        };
        retrying(|| async {
            let mut games = self.games(game).await?;
            if let Some(open) = games.pop_if(|last| !last.game.status().is_over()) {
                return Ok(Some(open));
            }
            let Some(list) = self.list_of(game).await? else {
                return Ok(None);
            };
            let deck = self.context.deck(&list).await?;
            self.deal(
                player,
                &deck,
                (pass, &games),
                (game.game.rules().clone(), &options),
                (game.setup.clone(), game.share.clone()),
            )
            .await
        })
        .await
    }

    /// `None` for a game that is no part of a pass.
    pub async fn place(&self, game: &StoredGame) -> Result<Option<PassPlace>> {
        let Ok(pass) = pass_of(game) else {
            return Ok(None);
        };
        let place = self.context.store.place_in_pass(pass, game.key).await?;
        let list = self.list_of(game).await?;
        let words = list.as_ref().map_or(0, |list| list.words).max(place);
        Ok(Some(PassPlace { list, place, words }))
    }

    /// The games of this game's pass, oldest first.
    pub async fn games(&self, game: &StoredGame) -> Result<Vec<StoredGame>> {
        Ok(self.context.store.games_of_pass(pass_of(game)?).await?)
    }

    /// The list that a game was dealt from, if its player may still play it.
    pub async fn list_of(&self, game: &StoredGame) -> Result<Option<SavedList>> {
        let Some(lesson) = game.lesson else {
            return Ok(None);
        };
        let list = self.context.store.saved_list(lesson.list).await?;
        Ok(list.filter(|list| list.is_open_to(game)))
    }

    /// Two requests at once choose the same word, so the second is a conflict.
    async fn deal(
        &self,
        player: &Player,
        deck: &Deck,
        (pass, games): (PassId, &[StoredGame]),
        (rules, options): (Rules, &GameOptions),
        (setup, share): (Option<String>, Option<String>),
    ) -> Result<Option<StoredGame>> {
        let Context { store, clock, .. } = &*self.context;
        let dealt: HashSet<EntryId> = games
            .iter()
            .filter_map(|game| Some(game.lesson?.entry))
            .collect();
        let mut entries = Vec::from_iter(&deck.entries);
        Dealer::with_seed(pass.seed()).shuffle(&mut entries);
        let Some(next) = entries.into_iter().find(|entry| !dealt.contains(&entry.id)) else {
            return Ok(None);
        };
        let stored = StoredGame {
            lesson: Some(Lesson {
                list: deck.id,
                entry: next.id,
                pass: Some(pass),
            }),
            setup,
            share,
            ..Owner::Player(player)
                .new_game(options.start(&deck.playable(next), rules), clock.now())
        };
        store.add_game(&stored).await?;
        Ok(Some(stored))
    }
}

fn pass_of(game: &StoredGame) -> Result<PassId> {
    Ok(game
        .lesson
        .and_then(|lesson| lesson.pass)
        .ok_or(Thing::Page)?)
}
