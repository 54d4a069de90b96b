//! What is the host's to do.

use hangman_core::Game;
use hangman_core::room::{Mode, RoomRefusal};
use hangman_core::words::{Dealer, Entry};
use jiff::Timestamp;
use rustrict::CensorStr;

use super::RoomView;
use super::snapshot::is_closed;
use crate::import::{List, Warning};
use crate::picture::Theme;
use crate::secret::{hash, new_token, random_id};
use crate::service::{Code, Error, GameOptions, Result, Service, WordList, retrying};
use crate::store::{Member, SeatId, StoredRoom};

const MOST_WORDS: usize = 500;
/// No two of these look alike, on a projector or in a child's handwriting.
const CODE_SIGNS: [char; 20] = [
    'A', 'C', 'D', 'E', 'F', 'H', 'J', 'K', 'M', 'N', 'P', 'R', 'T', 'W', 'X', 'Y', '3', '4', '7',
    '9',
];
const CODE_LENGTH: usize = 6;

pub enum RoomWords {
    List(List),
    /// The options' category, from the service's own list.
    Category,
    /// The options' word, for a friend.
    Challenge,
}

pub struct RoomOptions {
    pub mode: Mode,
    pub theme: Theme,
    pub shuffles: bool,
    /// Takes no more than this many words.
    pub most_words: Option<usize>,
    pub deadline: Option<Timestamp>,
    pub game: GameOptions,
}

pub struct NewRoom {
    pub code: String,
    pub host_token: String,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug)]
pub enum RoomChange {
    /// What is `None` stays as it is.
    #[expect(clippy::option_option, reason = "a deadline is kept, dropped or set")]
    Settings {
        is_locked: Option<bool>,
        deadline: Option<Option<Timestamp>>,
    },
    SkipTurn,
    End,
}

impl Service {
    pub async fn create_room(&self, words: RoomWords, options: &RoomOptions) -> Result<NewRoom> {
        let deal = |list: &WordList, most_by_default: usize| {
            let mut entries: Vec<&Entry> = list
                .select(options.game.category.as_deref(), None)?
                .to_vec();
            if options.shuffles {
                Dealer::new().shuffle(&mut entries);
            }
            entries.truncate(options.most_words.unwrap_or(most_by_default).max(1));
            if entries.len() > MOST_WORDS {
                return Err(Error::new(
                    Code::TooLarge,
                    format!(
                        "a room takes {MOST_WORDS} words, and the list has {}",
                        entries.len()
                    ),
                ));
            }
            let rules = options.game.rules(list.language())?;
            Ok(entries
                .into_iter()
                .map(|entry| options.game.start(entry, rules.clone()))
                .collect::<Vec<Game>>())
        };
        let is_challenge = matches!(words, RoomWords::Challenge);
        let (games, warnings) = match words {
            RoomWords::List(list) => (deal(&WordList::new(&list), usize::MAX)?, list.warnings),
            RoomWords::Category => (
                deal(self.words.list(options.game.language.as_ref())?, MOST_WORDS)?,
                Vec::new(),
            ),
            RoomWords::Challenge => (
                vec![
                    options
                        .game
                        .own_game()?
                        .ok_or_else(|| Error::invalid("a challenge needs a word"))?,
                ],
                Vec::new(),
            ),
        };
        let room = self
            .open_room(
                options.mode,
                options.theme,
                is_challenge,
                options.deadline,
                &games,
            )
            .await?;
        Ok(NewRoom { warnings, ..room })
    }

    /// A new room on the same words, or on those that someone did not solve.
    pub async fn copy_room(
        &self,
        code: &str,
        token: Option<&str>,
        missed_only: bool,
    ) -> Result<NewRoom> {
        let room = self.hosted(code, token).await?;
        let mut words = self.store.room_words(room.id, 1..=room.rounds).await?;
        if missed_only {
            let report = self.report(code, token).await?;
            words.retain(|game| {
                report
                    .missed()
                    .any(|missed| missed == game.solution().as_str())
            });
        }
        if words.is_empty() {
            return Err(Error::new(Code::NoMoreWords, "nobody has missed a word"));
        }
        self.open_room(room.mode, room.theme, room.is_challenge, None, &words)
            .await
    }

    async fn open_room(
        &self,
        mode: Mode,
        theme: Theme,
        is_challenge: bool,
        deadline: Option<Timestamp>,
        words: &[Game],
    ) -> Result<NewRoom> {
        let host_token = new_token();
        let code = retrying(|| async {
            let room = StoredRoom {
                id: random_id(),
                code: new_code(),
                mode,
                theme,
                is_challenge,
                rounds: words.len(),
                deadline,
                round: 0,
                last_turn: None,
                is_locked: false,
                is_ended: false,
                version: 0,
            };
            self.store.add_room(&room, words, hash(&host_token)).await?;
            Ok(room.code)
        });
        Ok(NewRoom {
            code: code.await?,
            host_token,
            warnings: Vec::new(),
        })
    }

    pub async fn hosted(&self, code: &str, token: Option<&str>) -> Result<StoredRoom> {
        match self.room_member(code, token).await? {
            (room, Member::Host) => Ok(room),
            _ => Err(RoomRefusal::HostOnly.into()),
        }
    }

    pub async fn change_room(
        &self,
        code: &str,
        token: Option<&str>,
        change: RoomChange,
    ) -> Result<RoomView> {
        retrying(|| async {
            let mut room = self.hosted(code, token).await?;
            match change {
                RoomChange::Settings {
                    deadline: Some(_), ..
                } if room.is_ended => {
                    return Err(RoomRefusal::Closed.into());
                }
                RoomChange::Settings {
                    is_locked,
                    deadline,
                } => {
                    room.is_locked = is_locked.unwrap_or(room.is_locked);
                    room.deadline = deadline.unwrap_or(room.deadline);
                }
                RoomChange::End => room.is_ended = true,
                RoomChange::SkipTurn if room.mode != Mode::Together => {
                    return Err(Error::new(
                        Code::WrongMode,
                        "only a room that plays together has turns",
                    ));
                }
                RoomChange::SkipTurn if is_closed(&room) => return Err(RoomRefusal::Closed.into()),
                RoomChange::SkipTurn if room.round == 0 => {
                    return Err(RoomRefusal::NotStarted.into());
                }
                RoomChange::SkipTurn => room.last_turn = self.snapshot(room.clone()).await?.turn(),
            }
            Ok(self.store.save_room(&room).await?)
        })
        .await?;
        self.room_view(code, token).await
    }

    /// Another token for a player's seat. The earlier ones go on working.
    pub async fn seat_token(&self, code: &str, token: Option<&str>, name: &str) -> Result<String> {
        let seat_token = new_token();
        retrying(|| async {
            let (room, seat) = self.hosted_seat(code, token, name).await?;
            Ok(self
                .store
                .add_seat_token(room.id, seat, hash(&seat_token))
                .await?)
        })
        .await?;
        Ok(seat_token)
    }

    /// Erases a player and their boards.
    pub async fn remove_player(&self, code: &str, token: Option<&str>, name: &str) -> Result<()> {
        let (room, seat) = self.hosted_seat(code, token, name).await?;
        Ok(self.store.delete_seat(room.id, seat).await?)
    }

    pub async fn delete_room(&self, code: &str, token: Option<&str>) -> Result<()> {
        Ok(self
            .store
            .delete_room(self.hosted(code, token).await?.id)
            .await?)
    }

    async fn hosted_seat(
        &self,
        code: &str,
        token: Option<&str>,
        name: &str,
    ) -> Result<(StoredRoom, SeatId)> {
        let room = self.hosted(code, token).await?;
        let name = name.parse().map_err(|_| Error::not_found("player"))?;
        let seat = self
            .store
            .seat_named(room.id, &name)
            .await?
            .ok_or_else(|| Error::not_found("player"))?;
        Ok((room, seat))
    }
}

fn new_code() -> String {
    let mut dealer = Dealer::new();
    loop {
        let code: String = (0..CODE_LENGTH)
            .filter_map(|_| dealer.pick(&CODE_SIGNS))
            .collect();
        if !code.is_inappropriate() {
            return code;
        }
    }
}
