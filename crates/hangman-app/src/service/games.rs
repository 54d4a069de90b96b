//! Single games: dealing, playing and reviewing them.

use hangman_core::solver::Review;
use hangman_core::words::{Dealer, Difficulty, Entry};
use hangman_core::{Game, Guess, Rules, Solution};
use jiff::Timestamp;
use uuid::Uuid;

use super::locks::LastGame;
use super::{
    Caller, Code, Error, GameOptions, Player, PlayerId, Result, Service, Span, StoredGame,
    WordList, date_of, retrying,
};
use crate::import::{self, List};
use crate::secret::hash;
use crate::store::{self, Access, Purpose};

/// How far back a browser's games are kept from coming again.
const RECENT_GAMES: usize = 500;

#[derive(Clone, Debug)]
pub enum Move {
    Guess(Guess),
    Hint,
}

impl Move {
    /// A line as a player types it, where `?` asks for a hint.
    pub fn typed(line: &str) -> Result<Self> {
        Ok(if line.trim() == "?" {
            Self::Hint
        } else {
            Self::Guess(line.parse()?)
        })
    }

    pub(super) fn make(&self, game: &mut Game) -> Result<()> {
        match self {
            Self::Guess(guess) => game.play(guess)?,
            Self::Hint => game.hint()?,
        };
        Ok(())
    }
}

/// Whose a new game is.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    Nobody,
    Player(&'a Player),
    Profile(PlayerId),
}

impl Owner<'_> {
    pub(super) fn id(self) -> Option<PlayerId> {
        match self {
            Self::Nobody => None,
            Self::Player(player) => Some(player.id),
            Self::Profile(id) => Some(id),
        }
    }

    /// An unranked game of this owner's.
    pub(super) fn takes(self, game: Game) -> StoredGame {
        let access = match self {
            Self::Nobody => Access::Anyone,
            Self::Player(player) if player.has_token => Access::Token,
            Self::Player(_) => Access::OpenAccount,
            Self::Profile(_) => Access::Terminal,
        };
        let (key, player, played_at) = (Uuid::new_v4(), self.id(), Timestamp::now());
        StoredGame {
            key,
            player,
            access,
            is_ranked: false,
            is_evil: false,
            day: None,
            game,
            played_at,
            version: 0,
        }
    }
}

impl StoredGame {
    pub fn title(&self) -> String {
        match self.day {
            Some(day) => format!("Daily word, {}", date_of(day)),
            None if self.is_evil => "Evil game".to_owned(),
            None => "Quick game".to_owned(),
        }
    }
}

impl Service {
    /// Starts a game on the player's own word, or on one that the dealer takes from the service's list.
    pub async fn create_game(
        &self,
        owner: Owner<'_>,
        options: &GameOptions,
        dealer: &mut Dealer,
    ) -> Result<StoredGame> {
        self.create_game_avoiding(owner, options, dealer, Vec::new())
            .await
    }

    /// Starts a browser's game, on a word that its player has not had lately. With `upload` the
    /// word comes from their own list, read in that way.
    pub async fn create_fresh_game(
        &self,
        player: &Player,
        options: &GameOptions,
        upload: Option<import::Options>,
    ) -> Result<StoredGame> {
        let recent = self.store.recent_games(player.id, RECENT_GAMES).await?;
        let recent: Vec<Solution> = recent
            .iter()
            .map(|stored| stored.game.solution().clone())
            .collect();
        let Some(reading) = upload else {
            return self
                .create_game_avoiding(Owner::Player(player), options, &mut Dealer::new(), recent)
                .await;
        };
        let (list, own) = (
            self.uploaded_list(player.id, reading).await?,
            options.clone(),
        );
        let game = self
            .in_pool(move || WordList::new(&list).deal(&own, &mut Dealer::new(), &recent))
            .await?;
        self.add_game(StoredGame {
            is_evil: options.is_evil,
            ..Owner::Player(player).takes(game)
        })
        .await
    }

    async fn create_game_avoiding(
        &self,
        owner: Owner<'_>,
        options: &GameOptions,
        dealer: &mut Dealer,
        recent: Vec<Solution>,
    ) -> Result<StoredGame> {
        if let Owner::Player(Player {
            has_token: false, ..
        }) = owner
        {
            self.check_open_accounts()?;
        }
        let game = match options.own_game()? {
            Some(game) => game,
            None if options.is_evil => {
                let (words, options, mut lent) =
                    (self.words.clone(), options.clone(), dealer.clone());
                let deal = move || {
                    Ok((
                        words
                            .list(options.language.as_ref())?
                            .deal(&options, &mut lent, &[])?,
                        lent,
                    ))
                };
                let (game, lent) = self.in_pool(deal).await?;
                *dealer = lent;
                game
            }
            None => self
                .words
                .list(options.language.as_ref())?
                .deal(options, dealer, &recent)?,
        };
        let is_ranked = matches!(owner, Owner::Player(_))
            && game.rules().lives() == Rules::default().lives()
            && options.word.is_none()
            && options.seed.is_none()
            && options.difficulty != Some(Difficulty::Easy)
            && !options.is_evil;
        self.add_game(StoredGame {
            is_ranked,
            is_evil: options.is_evil,
            ..owner.takes(game)
        })
        .await
    }

    pub(super) async fn add_game(&self, stored: StoredGame) -> Result<StoredGame> {
        match self.store.add_game(&stored).await {
            // Its player has just been erased.
            Err(store::Error::Conflict) => Err(Error::unauthorized()),
            added => Ok(added
                .map(|()| stored)
                .inspect(|stored| self.locks.offer(stored))?),
        }
    }

    pub async fn game(&self, key: Uuid, caller: Caller<'_>) -> Result<StoredGame> {
        let stored = self.find_game(key).await?;
        self.check_access(&stored, caller).await?;
        Ok(stored)
    }

    async fn find_game(&self, key: Uuid) -> Result<StoredGame> {
        self.store
            .game(key)
            .await?
            .ok_or_else(|| Error::not_found("game"))
    }

    async fn check_access(&self, stored: &StoredGame, caller: Caller<'_>) -> Result<()> {
        let key = stored.key;
        match (stored.access, caller) {
            (Access::Terminal, Caller::Terminal) | (Access::Anyone, Caller::Web(_)) => {}
            (Access::Terminal, _) | (_, Caller::Terminal) => return Err(Error::not_found("game")),
            (Access::OpenAccount, Caller::Web(_)) => self.check_open_accounts()?,
            (Access::Token, Caller::Web(token)) => {
                let token = hash(token.ok_or_else(Error::unauthorized)?);
                match self.store.player_with_token(token).await? {
                    Some(player) if Some(player.id) == stored.player => {}
                    Some(_) => {
                        return Err(Error::new(Code::Forbidden, "that game is another player's"));
                    }
                    None if self
                        .store
                        .link(token, Purpose::Game)
                        .await?
                        .is_some_and(|game| game == key.as_bytes()) => {}
                    None => return Err(Error::unauthorized()),
                }
            }
        }
        Ok(())
    }

    /// Makes a move, and returns once it is stored.
    pub async fn play(&self, key: Uuid, caller: Caller<'_>, played: &Move) -> Result<StoredGame> {
        let mut last = self.locks.lock(key).await;
        // Only a stored move proves the remembered game current. For anything else, read it afresh.
        if let Some(stored) = last.take(key) {
            match self.play_on(stored, caller, played).await {
                Err(Error::Store(store::Error::Conflict)) => *last = LastGame::Shared(key),
                Err(Error::Refused(..)) => {}
                outcome => return outcome.inspect(|stored| last.remember(stored)),
            }
        }
        let afresh = || async {
            self.play_on(self.find_game(key).await?, caller, played)
                .await
        };
        retrying(afresh)
            .await
            .inspect(|stored| last.remember(stored))
    }

    async fn play_on(
        &self,
        mut stored: StoredGame,
        caller: Caller<'_>,
        played: &Move,
    ) -> Result<StoredGame> {
        self.check_access(&stored, caller).await?;
        if stored.is_evil {
            let played = played.clone();
            stored = self
                .in_pool(move || played.make(&mut stored.game).map(|()| stored))
                .await?;
        } else {
            played.make(&mut stored.game)?;
        }
        self.store.save_move(&stored).await?;
        Ok(StoredGame {
            version: stored.version + 1,
            ..stored
        })
    }

    /// Deletes a game. A result that it has recorded stays.
    pub async fn delete_game(
        &self,
        key: Uuid,
        caller: Caller<'_>,
        only_unfinished: bool,
    ) -> Result<()> {
        retrying(|| async {
            let stored = self.game(key, caller).await?;
            if only_unfinished && stored.game.status().is_over() {
                return Err(Error::new(
                    Code::Forbidden,
                    "a finished game cannot be cancelled",
                ));
            }
            Ok(self.store.delete_game(&stored).await?)
        })
        .await
    }

    pub async fn unfinished_games(&self, player: &Player, span: Span) -> Result<Vec<StoredGame>> {
        Ok(self.store.unfinished_games(player.id, span).await?)
    }

    /// Reviews a finished game against the list that it may have come from.
    pub async fn review(&self, game: &Game, upload: Option<List>) -> Result<Review> {
        if !game.status().is_over() {
            return Err(Error::new(
                Code::GameNotOver,
                "a review comes after the game",
            ));
        }
        let (words, game) = (self.words.clone(), game.clone());
        self.in_pool(move || {
            let upload = upload.filter(|list| {
                list.entries
                    .iter()
                    .any(|entry| entry.word() == game.solution())
            });
            let known: Vec<&Entry> = match &upload {
                Some(list) => list.entries.iter().collect(),
                None => words
                    .list(Some(game.rules().language()))
                    .map(WordList::known)
                    .unwrap_or_default(),
            };
            Review::of(&game, known.into_iter().map(Entry::word))
                .ok_or_else(|| Error::not_found("review"))
        })
        .await
    }

    pub async fn import(&self, content: Vec<u8>, options: import::Options) -> Result<List> {
        self.in_pool(move || {
            Ok(import::import(
                &content,
                &import::Options {
                    is_upload: true,
                    ..options
                },
            )?)
        })
        .await
    }

    /// Keeps a visitor's list in place of their last one, if it can be used.
    pub async fn upload(
        &self,
        player: PlayerId,
        content: Vec<u8>,
        options: import::Options,
    ) -> Result<List> {
        let list = self.import(content.clone(), options).await?;
        self.store.set_upload(player, content).await?;
        Ok(list)
    }

    pub async fn uploaded_list(&self, player: PlayerId, options: import::Options) -> Result<List> {
        let content = self.store.upload(player).await?;
        self.import(
            content.ok_or_else(|| Error::new(Code::NotFound, "paste or upload a list first"))?,
            options,
        )
        .await
    }
}
