//! Opening a room, and what else only its host does.

use hangman_core::Game;
use hangman_core::room::{Command, Header, Mode, Moment, Report, RoomRefusal, SeatId};
use hangman_core::words::{Dealer, Entry};
use rustrict::CensorStr;

use super::{Host, RoomView, Rooms};
use crate::import::{List, Warning};
use crate::picture::Theme;
use crate::refusal::{Refusal, Thing};
use crate::secret::{hash, new_token};
use crate::service::context::Context;
use crate::service::error::{Error, Result, retrying};
use crate::service::options::GameOptions;
use crate::service::words::WordList;
use crate::store::{RoomId, StoredRoom};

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
    pub deadline: Option<Moment>,
    pub game: GameOptions,
}

pub struct NewRoom {
    pub code: String,
    pub host_token: String,
    pub warnings: Vec<Warning>,
}

impl Rooms {
    pub async fn create(&self, words: RoomWords, options: &RoomOptions) -> Result<NewRoom> {
        let is_challenge = matches!(words, RoomWords::Challenge);
        let mut warnings = Vec::new();
        let games = match words {
            RoomWords::List(list) => {
                let games = deal(&WordList::new(&list), options, usize::MAX)?;
                warnings = list.warnings;
                games
            }
            RoomWords::Category => {
                let list = self.context.words.list(options.game.language.as_ref())?;
                deal(list, options, MOST_WORDS)?
            }
            RoomWords::Challenge => vec![
                options
                    .game
                    .own_game()?
                    .ok_or(Refusal::ChallengeNeedsWord)?,
            ],
        };
        let mut header = Header::new(options.mode, games.len());
        header.deadline = options.deadline;
        let room = self
            .open(header, options.theme, is_challenge, &games)
            .await?;
        Ok(NewRoom { warnings, ..room })
    }

    /// A new room on the same words, or on those that someone did not solve.
    pub async fn copy(&self, host: &Host, missed_only: bool) -> Result<NewRoom> {
        let room = &host.room;
        let mut words = self.context.store.room_words(room).await?;
        if missed_only {
            let report = self.report(host).await?;
            words.retain(|game| {
                report
                    .missed()
                    .any(|missed| missed.word == game.solution().as_str())
            });
        }
        if words.is_empty() {
            return Err(Refusal::NobodyMissed.into());
        }
        let header = Header::new(room.header.mode, words.len());
        self.open(header, room.theme, room.is_challenge, &words)
            .await
    }

    pub async fn report(&self, host: &Host) -> Result<Report> {
        let Context {
            store, clock, pool, ..
        } = &*self.context;
        let state = store.whole_room(&host.room).await?;
        let now = clock.moment();
        pool.run(move || Ok(state.report(now))).await
    }

    /// Another token for a player's seat. The earlier ones go on working.
    pub async fn seat_token(&self, host: &Host, name: &str) -> Result<String> {
        let token = new_token();
        retrying(|| async {
            let seat = self.seat_named(host, name).await?;
            let store = &self.context.store;
            Ok(store
                .add_seat_token(host.room.id, seat, hash(&token))
                .await?)
        })
        .await?;
        Ok(token)
    }

    /// Erases a player and their boards.
    pub async fn remove_player(&self, host: &Host, name: &str) -> Result<RoomView> {
        let seat = self.seat_named(host, name).await?;
        match self.apply(host, &[Command::Remove(seat)]).await {
            // Another request removed the seat first.
            Err(Error::Refused(Refusal::Room(RoomRefusal::NoSeat))) => Err(Thing::Player.into()),
            outcome => outcome,
        }
    }

    pub async fn delete(&self, host: &Host) -> Result<()> {
        Ok(self.context.store.delete_room(host.room.id).await?)
    }

    async fn open(
        &self,
        header: Header,
        theme: Theme,
        is_challenge: bool,
        words: &[Game],
    ) -> Result<NewRoom> {
        let Context { store, clock, .. } = &*self.context;
        let host_token = new_token();
        // A code that is in use is a conflict, and the next try draws another.
        let code = retrying(|| async {
            let room = StoredRoom {
                id: RoomId::generate(),
                code: new_code(),
                theme,
                is_challenge,
                header: header.clone(),
                version: 0,
            };
            store
                .add_room(&room, words, hash(&host_token), clock.now())
                .await?;
            Ok(room.code)
        });
        Ok(NewRoom {
            code: code.await?,
            host_token,
            warnings: Vec::new(),
        })
    }

    async fn seat_named(&self, host: &Host, name: &str) -> Result<SeatId> {
        let name = name.parse().map_err(|_| Thing::Player)?;
        let seat = self.context.store.seat_named(host.room.id, &name).await?;
        Ok(seat.ok_or(Thing::Player)?)
    }
}

fn deal(list: &WordList, options: &RoomOptions, most_by_default: usize) -> Result<Vec<Game>> {
    let mut entries: Vec<&Entry> = list
        .select(options.game.category.as_deref(), None)?
        .to_vec();
    if options.shuffles {
        Dealer::new().shuffle(&mut entries);
    }
    entries.truncate(options.most_words.unwrap_or(most_by_default).max(1));
    if entries.len() > MOST_WORDS {
        return Err(Refusal::RoomTooLarge {
            most_words: MOST_WORDS,
            words: entries.len(),
        }
        .into());
    }
    let rules = list.rules(&options.game)?;
    let start = |entry| options.game.start(entry, rules.clone());
    Ok(entries.into_iter().map(start).collect())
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
