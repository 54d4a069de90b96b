//! Playing through a list once, each word in a game of its own.

use std::collections::HashSet;
use std::sync::Arc;

use hangman_core::Rules;
use hangman_core::words::{Dealer, List};

use super::caller::Owner;
use super::context::Context;
use super::derived::{in_direction, playable};
use super::error::{Result, retrying};
use super::options::GameOptions;
use crate::refusal::{Refusal, Thing};
use crate::store::{EntryId, Lesson, Origin, PassId, Player, SavedEntry, SavedList, StoredGame};
use crate::values::setup::Setup;

/// Counting reads the list at each move, and nobody reaches the end of a longer one.
const LONGEST_RECOUNTED: usize = 2000;

/// Where a game stands in its pass.
pub struct PassPlace {
    /// `None` once the list is deleted, or no longer shared with the player.
    pub list: Option<SavedList>,
    /// From 1.
    pub place: usize,
    pub words: usize,
}

/// What each game of a pass is dealt from.
struct Pass<'a> {
    id: PassId,
    list: &'a SavedList,
    words: List<SavedEntry>,
    setup: &'a Setup,
    rules: Rules,
    form: Option<String>,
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
    ) -> Result<StoredGame> {
        let words = in_direction(
            self.context.store.words_of(list).await?,
            options.setup.direction,
        )?;
        let pass = Pass {
            id: PassId::generate(),
            rules: options.rules_for(&words)?,
            setup: &options.setup,
            form: options.form.clone(),
            list,
            words,
        };
        let first = self.deal(player, pass, &[]).await?;
        Ok(first.ok_or(Refusal::EmptyList)?)
    }

    /// The open game of this game's pass, or else a new one by the same rules. `None` at the end.
    pub async fn next(
        &self,
        player: &Player,
        game: &StoredGame,
        setup: &Setup,
    ) -> Result<Option<StoredGame>> {
        let id = pass_of(game)?;
        retrying(|| async {
            let mut games = self.games(game).await?;
            if let Some(open) = games.pop_if(|last| !last.game.status().is_over()) {
                return Ok(Some(open));
            }
            let Some(list) = self.context.list_of(game).await? else {
                return Ok(None);
            };
            let pass = Pass {
                words: in_direction(self.context.store.words_of(&list).await?, setup.direction)?,
                list: &list,
                rules: game.game.rules().clone(),
                form: game.form.clone(),
                id,
                setup,
            };
            self.deal(player, pass, &games).await
        })
        .await
    }

    /// `None` for a game that is no part of a pass.
    pub async fn place(&self, game: &StoredGame) -> Result<Option<PassPlace>> {
        let Ok(pass) = pass_of(game) else {
            return Ok(None);
        };
        let place = self.context.store.place_in_pass(pass, game.key).await?;
        let list = self.context.list_of(game).await?;
        let words = match &list {
            Some(list) if list.version > 0 && list.words <= LONGEST_RECOUNTED => {
                list.words + self.context.store.removed_from_pass(pass, list.id).await?
            }
            list => list.as_ref().map_or(0, |list| list.words),
        };
        let words = words.max(place);
        Ok(Some(PassPlace { list, place, words }))
    }

    /// The games of this game's pass, oldest first.
    pub async fn games(&self, game: &StoredGame) -> Result<Vec<StoredGame>> {
        Ok(self.context.store.games_of_pass(pass_of(game)?).await?)
    }

    /// Two requests at once choose the same word, so the second is a conflict.
    async fn deal(
        &self,
        player: &Player,
        pass: Pass<'_>,
        games: &[StoredGame],
    ) -> Result<Option<StoredGame>> {
        let Context { store, clock, .. } = &*self.context;
        let dealt: HashSet<EntryId> = games
            .iter()
            .filter_map(|game| Some(game.origin.lesson()?.entry))
            .collect();
        let mut entries = playable(&pass.words).entries;
        Dealer::with_seed(pass.id.seed()).shuffle(&mut entries);
        let Some(next) = entries.into_iter().find(|entry| !dealt.contains(&entry.id)) else {
            return Ok(None);
        };
        let origin = Origin::Pass {
            pass: pass.id,
            lesson: Lesson {
                list: pass.list.id,
                entry: next.id,
            },
            share: pass.list.share.clone(),
        };
        let game = pass.setup.start(next.entry, pass.rules);
        let stored = StoredGame {
            form: pass.form,
            ..Owner::Player(player).new_game(origin, game, clock.now())
        };
        store.add_game(&stored).await?;
        Ok(Some(stored))
    }
}

fn pass_of(game: &StoredGame) -> Result<PassId> {
    Ok(game.origin.pass().ok_or(Thing::Page)?)
}
