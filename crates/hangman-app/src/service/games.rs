//! Single games: dealing, playing and reviewing them.

use std::sync::Arc;

use hangman_core::room::SeatId;
use hangman_core::solver::Review;
use hangman_core::words::{Dealer, Difficulty, Entry};
use hangman_core::{Game, Move, Rules};
use jiff::civil::Date;
use uuid::Uuid;

use super::caller::{Caller, Owner};
use super::context::Context;
use super::daily::day_of;
use super::error::{Error, Result, retrying};
use super::lists::Deck;
use super::locks::Locks;
use super::options::GameOptions;
use super::recent::RecentWords;
use super::word_list::WordList;
use crate::refusal::{Refusal, Thing};
use crate::store::{self, Access, Player, Span, StoredGame};
use hangman_import::List;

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

    /// Starts a game on the player's own word, or on one that the dealer takes from the service's list.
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
        let game = match options.own_game()? {
            Some(game) => game,
            None => self.deal(options, dealer, None).await?,
        };
        self.add(self.new_game(owner, options, game)).await
    }

    /// Stores another try at a word of a room. It counts for nothing, and goes with its seat.
    pub async fn add_second_try(&self, game: Game, seat: SeatId) -> Result<StoredGame> {
        self.add(StoredGame {
            access: Access::Token,
            seat: Some(seat),
            ..Owner::Nobody.new_game(game, self.context.clock.now())
        })
        .await
    }

    /// Starts an unranked game on a word of a saved list.
    pub async fn create_from(
        &self,
        player: &Player,
        deck: Deck,
        options: GameOptions,
    ) -> Result<StoredGame> {
        options.check_not_first_words()?;
        if options.word.is_some() || options.clue.is_some() {
            return Err(Refusal::OwnWordIsNotListed.into());
        }
        let is_evil = options.is_evil;
        let deal =
            move || WordList::new(&deck.to_list()).deal(&options, &mut options.dealer(), None);
        let game = self.context.pool.run(deal).await?;
        self.add(StoredGame {
            is_evil,
            ..Owner::Player(player).new_game(game, self.context.clock.now())
        })
        .await
    }

    /// Starts a browser's game, on a word that its player has not had lately. A game on their
    /// `own_list`, which may have come by a `share`d link, is not ranked.
    pub async fn create_fresh(
        &self,
        player: &Player,
        options: &GameOptions,
        own_list: Option<List>,
        share: Option<String>,
        setup: String,
    ) -> Result<StoredGame> {
        let store = &self.context.store;
        let mut recent = RecentWords::from_bytes(&store.recent_words(player.id).await?);
        let is_own_list = own_list.is_some();
        let game = if let Some(list) = own_list {
            let options = options.clone();
            let deal = move || {
                let game =
                    WordList::new(&list).deal(&options, &mut Dealer::new(), Some(&mut recent))?;
                Ok((game, recent))
            };
            let game;
            (game, recent) = self.context.pool.run(deal).await?;
            game
        } else {
            self.deal(options, &mut Dealer::new(), Some(&mut recent))
                .await?
        };
        let mut stored = self.new_game(Owner::Player(player), options, game);
        stored.is_ranked &= !is_own_list;
        stored.setup = Some(setup);
        stored.share = share;
        recent.add(stored.game.solution());
        // Forgetting a recent word does no harm, so that write need not share the game's transaction.
        let remember = store.set_recent_words(player.id, recent.into_bytes());
        let (added, _) = tokio::join!(self.add(stored), remember);
        added
    }

    /// The owner's one try at a date's word, begun now or earlier. `today` is the player's own date,
    /// where that is known. Of the options it heeds `clue_after` and `free_slips`.
    pub async fn daily(
        &self,
        owner: Owner<'_>,
        date: Date,
        today: Option<Date>,
        options: &GameOptions,
    ) -> Result<StoredGame> {
        let Context { store, clock, .. } = &*self.context;
        if date > clock.newest_today() {
            return Err(Refusal::DayNotBegun(date).into());
        }
        let is_on_time = date >= clock.oldest_today() && today.is_none_or(|today| date == today);
        let rules = Rules::default()
            .with_clue_after(options.clue_after.unwrap_or(0))
            .with_free_slips(options.free_slips);
        let day = day_of(date);
        let new_try = || {
            let game = Game::new(hangman_core::words::daily(day).clone(), rules.clone());
            StoredGame {
                day: Some(day),
                ..owner.new_game(game, clock.now())
            }
        };
        let Some(player) = owner.id() else {
            return self.add(new_try()).await;
        };
        retrying(|| async {
            let Some(first) = store.first_daily(player, day).await? else {
                let stored = new_try();
                store.add_first_daily(&stored, is_on_time).await?;
                return Ok(stored);
            };
            if let Some(first) = store.game(first).await? {
                return Ok(first);
            }
            // Deleting the first try allows another, which counts for no streak.
            match store.last_daily(player, day).await? {
                Some(later) => Ok(later),
                None => self.add(new_try()).await,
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
    pub async fn review(&self, game: &Game, own_list: Option<List>) -> Result<Review> {
        if !game.status().is_over() {
            return Err(Refusal::ReviewTooEarly.into());
        }
        let words = self.context.words.clone();
        let game = game.clone();
        let review = move || {
            let has_the_word = |list: &List| {
                list.entries
                    .iter()
                    .any(|entry| entry.word() == game.solution())
            };
            let own_list = own_list.filter(has_the_word);
            let mut known: Vec<&Entry> = match &own_list {
                Some(list) => list.entries.iter().collect(),
                None => words
                    .list(Some(game.rules().language()))
                    .map(WordList::known)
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
        recent: Option<&mut RecentWords>,
    ) -> Result<Game> {
        if !options.is_evil {
            return self.context.words.deal(options, dealer, recent);
        }
        // Setting up an evil game takes long, so it goes to the pool with a copy of the dealer.
        let words = self.context.words.clone();
        let options = options.clone();
        let mut copy = dealer.clone();
        let deal = move || Ok((words.deal(&options, &mut copy, None)?, copy));
        let (game, copy) = self.context.pool.run(deal).await?;
        *dealer = copy;
        Ok(game)
    }

    fn new_game(&self, owner: Owner<'_>, options: &GameOptions, game: Game) -> StoredGame {
        let is_ranked = matches!(owner, Owner::Player(_))
            && game.rules().lives() == Rules::default().lives()
            && options.word.is_none()
            && options.seed.is_none()
            && options.difficulty != Some(Difficulty::Easy)
            && !options.is_evil
            && !options.changes_the_task()
            && !self.context.words.are_first(options);
        StoredGame {
            is_ranked,
            is_evil: options.is_evil,
            ..owner.new_game(game, self.context.clock.now())
        }
    }

    async fn add(&self, stored: StoredGame) -> Result<StoredGame> {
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
                        Box::pin(self.context.check_is_not_held(&own.pupil, lesson.list)).await
                    }
                    None => Ok(()),
                }
            }
            (Access::Token, &Caller::Seat { seat, tapped_at }) if stored.seat == Some(seat) => {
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
