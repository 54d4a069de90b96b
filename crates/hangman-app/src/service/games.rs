//! Single games: dealing, playing and reviewing them.

use std::sync::Arc;

use hangman_core::solver::Review;
use hangman_core::words::{Dealer, Difficulty, Entry};
use hangman_core::{Game, Language, Move, Rules};
use jiff::civil::Date;
use uuid::Uuid;

use super::caller::{Caller, Owner};
use super::context::Context;
use super::daily::day_of;
use super::error::{Error, Result, retrying};
use super::locks::Locks;
use super::options::{GameOptions, WordSource};
use super::recent::RecentWords;
use super::word_index::WordIndex;
use crate::refusal::{Refusal, Thing};
use crate::store::{self, Access, Origin, Player, SavedList, Span, StoredGame};
use crate::values::setup::Setup;

pub struct Games {
    context: Arc<Context>,
    locks: Locks<CachedGame>,
}

impl Games {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            locks: Locks::new(),
        }
    }

    /// Starts a game on a word of the options' source.
    pub async fn create(
        &self,
        owner: Owner<'_>,
        options: &GameOptions,
        dealer: &mut Dealer,
    ) -> Result<StoredGame> {
        if let Owner::Player(Player {
            has_token: false, ..
        }) = owner
        {
            self.context.check_open_accounts()?;
        }
        let store = &self.context.store;
        let remembers = owner.id().filter(|_| options.avoids_recent_words);
        let mut recent = match remembers {
            Some(player) => Some(RecentWords::from_bytes(&store.recent_words(player).await?)),
            None => None,
        };
        let game = self.deal(options, dealer, &mut recent).await?;
        let stored = self.new_game(owner, options, game);
        let (Some(player), Some(mut recent)) = (remembers, recent) else {
            return self.store(stored).await;
        };
        recent.add(stored.game.solution());
        // Forgetting a recent word does no harm, so that write need not share the game's transaction.
        let remember = store.set_recent_words(player, recent.into_bytes());
        tokio::join!(self.store(stored), remember).0
    }

    /// Starts an unranked game whose word is settled already.
    pub async fn add(&self, owner: Owner<'_>, origin: Origin, game: Game) -> Result<StoredGame> {
        self.store(owner.new_game(origin, game, self.context.clock.now()))
            .await
    }

    /// The owner's one try at a date's word, begun now or earlier. `today` is the player's own date,
    /// where that is known.
    pub async fn daily(
        &self,
        owner: Owner<'_>,
        date: Date,
        today: Option<Date>,
        setup: &Setup,
    ) -> Result<StoredGame> {
        let Context { store, clock, .. } = &*self.context;
        if date > clock.newest_today() {
            return Err(Refusal::DayNotBegun(date).into());
        }
        let is_on_time = date >= clock.oldest_today() && today.is_none_or(|today| date == today);
        let rules = setup.for_daily().rules(Language::default())?;
        let day = day_of(date);
        let game = Game::new(hangman_core::words::daily(day).clone(), rules);
        let origin = Origin::Daily { day };
        let Some(player) = owner.id() else {
            return self.add(owner, origin, game).await;
        };
        retrying(|| async {
            let Some(first) = store.first_daily(player, day).await? else {
                let stored = owner.new_game(origin.clone(), game.clone(), clock.now());
                store.add_first_daily(&stored, is_on_time).await?;
                return Ok(stored);
            };
            if let Some(first) = store.game(first).await? {
                return Ok(first);
            }
            // Deleting the first try allows another, which counts for no streak.
            match store.last_daily(player, day).await? {
                Some(later) => Ok(later),
                None => self.add(owner, origin.clone(), game.clone()).await,
            }
        })
        .await
    }

    pub async fn get(&self, key: Uuid, caller: &Caller) -> Result<StoredGame> {
        let stored = self.context.store.game(key).await?.ok_or(Thing::Game)?;
        self.check_access(&stored, caller).await?;
        Ok(stored)
    }

    /// Makes a move, and returns once it is stored. `moves` is as in [`Game::make_after`].
    pub async fn play(
        &self,
        key: Uuid,
        caller: &Caller,
        played: &Move,
        moves: Option<usize>,
    ) -> Result<Arc<StoredGame>> {
        let mut cache = self.locks.lock(key).await;
        // Another node may have moved since the game was cached. Only a write that succeeds shows
        // that none has, so after a conflict or a refusal the game is read from the store.
        if let Some(stored) = cache.take(key)
            && self.check_access(&stored, caller).await.is_ok()
        {
            match self.play_on(stored, played, moves).await {
                Err(Error::Store(store::Error::Conflict)) => *cache = CachedGame::Contended(key),
                Err(Error::Refused(_)) => {}
                outcome => return outcome.inspect(|stored| cache.put(stored)),
            }
        }
        let from_store = || async {
            self.play_on(self.get(key, caller).await?.into(), played, moves)
                .await
        };
        Box::pin(retrying(from_store))
            .await
            .inspect(|stored| cache.put(stored))
    }

    /// Deletes a game. A result that it has recorded stays, and open practice counts as lost.
    pub async fn delete(&self, key: Uuid, caller: &Caller, only_unfinished: bool) -> Result<()> {
        retrying(|| async {
            let stored = self.get(key, caller).await?;
            if only_unfinished && stored.game.status().is_over() {
                return Err(Refusal::CancelFinished.into());
            }
            let now = self.context.clock.now();
            Ok(self.context.store.delete_game(&stored, Some(now)).await?)
        })
        .await
    }

    pub async fn unfinished(&self, player: &Player, span: Span) -> Result<Vec<StoredGame>> {
        Ok(self.context.store.unfinished_games(player.id, span).await?)
    }

    /// Reviews a finished game against the player's `own_list` if its word is there, and otherwise
    /// against the service's list.
    pub async fn review(&self, game: &Game, own_list: Option<SavedList>) -> Result<Review> {
        if !game.status().is_over() {
            return Err(Refusal::ReviewTooEarly.into());
        }
        let source = own_list.map(WordSource::Saved).unwrap_or_default();
        let own_list = self
            .context
            .entries_of(&GameOptions {
                source,
                ..GameOptions::default()
            })
            .await?;
        let own_list =
            own_list.filter(|list| list.iter().any(|entry| entry.word() == game.solution()));
        let words = self.context.words.clone();
        let game = game.clone();
        let review = move || {
            let mut known: Vec<&Entry> = match &own_list {
                Some(list) => list.iter().collect(),
                None => words
                    .list(Some(game.rules().language()))
                    .map(WordIndex::known)
                    .unwrap_or_default(),
            };
            // A player who had no clue to go by went by the category.
            let start = game.board_after(0);
            let is_in_category = |entry: &&Entry| entry.category() == start.category();
            if !start.has_clue() && start.category().is_some() && known.iter().any(is_in_category) {
                known.retain(is_in_category);
            }
            let review = Review::of(&game, known.into_iter().map(Entry::word));
            Ok(review.ok_or(Refusal::NoReview)?)
        };
        self.context.pool.run(review).await
    }

    async fn deal(
        &self,
        options: &GameOptions,
        dealer: &mut Dealer,
        recent: &mut Option<RecentWords>,
    ) -> Result<Game> {
        options.check_direction()?;
        match &options.source {
            WordSource::Own(word, clue) => {
                return options.own_game(word, clue.clone(), |rules| rules);
            }
            WordSource::BuiltIn(_) if !options.is_evil => {
                return self.context.words.deal(options, dealer, recent.as_mut());
            }
            _ => {}
        }
        // Indexing a list and setting up an evil game take long, so they go to the pool.
        let list = self.context.entries_of(options).await?;
        let (words, options) = (self.context.words.clone(), options.clone());
        let (mut own_dealer, mut own_recent) = (dealer.clone(), recent.take());
        let deal = move || {
            let game = match list {
                Some(list) => WordIndex::new(&list.to_playable()).deal(
                    &options,
                    &mut own_dealer,
                    own_recent.as_mut(),
                ),
                None => words.deal(&options, &mut own_dealer, None),
            };
            Ok((game?, own_dealer, own_recent))
        };
        let game;
        (game, *dealer, *recent) = Box::pin(self.context.pool.run(deal)).await?;
        Ok(game)
    }

    fn new_game(&self, owner: Owner<'_>, options: &GameOptions, game: Game) -> StoredGame {
        let is_ranked = matches!(owner, Owner::Player(_))
            && matches!(options.source, WordSource::BuiltIn(_))
            && game.rules().lives() == Rules::default().lives()
            && options.seed.is_none()
            && options.difficulty != Some(Difficulty::Easy)
            && !options.is_evil
            && options.setup.is_plain_hangman()
            && !self.context.words.are_first(options);
        let origin = match &options.source {
            WordSource::Saved(list) => Origin::List {
                list: list.id,
                share: list.share.clone(),
            },
            _ => Origin::Single,
        };
        StoredGame {
            is_ranked,
            is_evil: options.is_evil,
            form: options.form.clone(),
            ..owner.new_game(origin, game, self.context.clock.now())
        }
    }

    async fn store(&self, stored: StoredGame) -> Result<StoredGame> {
        match self.context.store.add_game(&stored).await {
            // Its player has just been erased.
            Err(store::Error::Conflict) => return Err(Refusal::Unauthorized.into()),
            added => added?,
        }
        let stored = Arc::new(stored);
        if let Some(mut cache) = self.locks.try_lock(stored.key) {
            cache.put(&stored);
        }
        Ok(Arc::unwrap_or_clone(stored))
    }

    async fn check_access(&self, stored: &StoredGame, caller: &Caller) -> Result<()> {
        match (stored.access, caller) {
            (Access::Terminal, Caller::Terminal) => Ok(()),
            // The terminal and the server may share a file, but not their games.
            (Access::Terminal, _) | (_, Caller::Terminal) => Err(Thing::Game.into()),
            (Access::Anyone, _) => Ok(()),
            (Access::OpenAccount, _) => self.context.check_open_accounts(),
            (Access::Token, Caller::Player(player)) if stored.player == Some(player.id) => Ok(()),
            (Access::Token, Caller::GameKey(key)) if *key == stored.key => Ok(()),
            (Access::Token, Caller::Pupil(own)) if stored.player == Some(own.pupil.id) => {
                let is_earlier = own.tapped_at.is_some_and(|at| stored.played_at < at);
                match stored.practice() {
                    _ if is_earlier && stored.game.status().is_over() => {
                        Err(Refusal::TappedName.into())
                    }
                    Some(lesson) => {
                        Box::pin(self.context.check_may_see(&own.pupil, lesson, &stored.game)).await
                    }
                    None => Ok(()),
                }
            }
            (Access::Token, &Caller::Seat { seat, tapped_at })
                if stored.origin.seat() == Some(seat) =>
            {
                match tapped_at {
                    Some(at) if stored.played_at < at => Err(Refusal::TappedName.into()),
                    _ => Ok(()),
                }
            }
            (Access::Token, Caller::Player(_) | Caller::Pupil(_)) => {
                Err(Refusal::OthersGame.into())
            }
            (Access::Token, _) => Err(Refusal::Unauthorized.into()),
        }
    }

    async fn play_on(
        &self,
        mut stored: Arc<StoredGame>,
        played: &Move,
        moves: Option<usize>,
    ) -> Result<Arc<StoredGame>> {
        if stored.is_evil {
            let played = played.clone();
            let make = move || {
                Arc::make_mut(&mut stored).game.make_after(moves, &played)?;
                Ok(stored)
            };
            stored = Box::pin(self.context.pool.run(make)).await?;
        } else {
            Arc::make_mut(&mut stored).game.make_after(moves, played)?;
        }
        let changed = Arc::make_mut(&mut stored);
        changed.played_at = self.context.clock.now();
        self.context.store.save_move(changed).await?;
        changed.version += 1;
        Ok(stored)
    }
}

/// The last game that a lock guarded, which spares its next move a read.
#[derive(Default)]
enum CachedGame {
    #[default]
    Nothing,
    Stored(Arc<StoredGame>),
    /// Other nodes play this game too, so a copy of it would mostly be stale.
    Contended(Uuid),
}

impl CachedGame {
    fn take(&mut self, key: Uuid) -> Option<Arc<StoredGame>> {
        match std::mem::take(self) {
            Self::Stored(stored) if stored.key == key => return Some(stored),
            other => *self = other,
        }
        None
    }

    fn put(&mut self, stored: &Arc<StoredGame>) {
        let is_contended = matches!(self, Self::Contended(key) if *key == stored.key);
        // An evil game holds thousands of words, which is too much to keep.
        if !(stored.is_evil || stored.game.status().is_over() || is_contended) {
            *self = Self::Stored(stored.clone());
        }
    }
}
