//! Rooms. Their rules are in `hangman_core::room`; here they meet the store.

mod host;
mod nickname;
mod report;
mod snapshot;
mod view;
mod watch;

use hangman_core::room::Mode;
use hangman_core::{Game, Guess};
pub use host::{NewRoom, RoomChange, RoomOptions, RoomWords};
pub use nickname::suggest_nickname;
pub use report::Report;
use snapshot::Snapshot;
pub use view::{RoomView, Standing, Standings};
pub use watch::Watchers;

use super::{Code, Error, Result, Service, retrying};
use crate::name::Name;
use crate::secret::{hash, hex};
use crate::store::{Member, RoomMove, SHARED_BOARD, StoredRoom};

const MOST_PLAYERS: usize = 500;

impl StoredRoom {
    /// Too long to guess, unlike the code.
    pub fn pass(&self) -> String {
        hex(&hash(&format!("pass {}", self.id))[..5])
    }
}

impl Service {
    /// Codes are typed from a wall, so case, spaces and dashes do not matter.
    pub async fn room(&self, code: &str) -> Result<StoredRoom> {
        let code: String = code
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .map(|sign| sign.to_ascii_uppercase())
            .collect();
        self.store
            .room(&code)
            .await?
            .ok_or_else(|| Error::not_found("room"))
    }

    pub async fn room_member(
        &self,
        code: &str,
        token: Option<&str>,
    ) -> Result<(StoredRoom, Member)> {
        let room = self.room(code).await?;
        let member = self
            .store
            .member(room.id, hash(token.ok_or_else(Error::unauthorized)?))
            .await?;
        Ok((room, member.ok_or_else(Error::unauthorized)?))
    }

    /// Whether a request shows that its sender knows the room: by a member's token, or by the
    /// pass in its QR code.
    pub async fn knows_room(&self, code: &str, secret: &str) -> bool {
        self.room(code)
            .await
            .is_ok_and(|room| room.pass() == secret)
            || self.room_member(code, Some(secret)).await.is_ok()
    }

    pub async fn room_view(&self, code: &str, token: Option<&str>) -> Result<RoomView> {
        let (room, member) = self.room_member(code, token).await?;
        self.snapshot(room).await?.view(member)
    }

    /// Takes a seat for a new token. Asking again with the same token changes nothing.
    pub async fn join(&self, code: &str, name: &Name, token: &str) -> Result<()> {
        nickname::check(name)?;
        let token = hash(token);
        retrying(|| async {
            let room = self.room(code).await?;
            if self.store.member(room.id, token).await?.is_some() {
                return Ok(());
            }
            if room.is_locked {
                return Err(Error::new(Code::Forbidden, "the host has locked this room"));
            }
            if snapshot::is_closed(&room) {
                return Err(hangman_core::room::RoomRefusal::Closed.into());
            }
            if self.store.seat_named(room.id, name).await?.is_some() {
                return Err(Error::name_taken());
            }
            match self.store.add_seat(&room, name, token, MOST_PLAYERS).await {
                Err(_) if self.store.seats(&room, &[]).await?.len() >= MOST_PLAYERS => {
                    Err(Error::new(Code::RoomFull, "this room is full"))
                }
                added => Ok(added?),
            }
        })
        .await
    }

    /// Moves the room, or in homework the player, to the next word.
    pub async fn next_word(
        &self,
        code: &str,
        token: Option<&str>,
        meant: Option<usize>,
    ) -> Result<RoomView> {
        retrying(|| async {
            let (room, member) = self.room_member(code, token).await?;
            let snapshot = self.snapshot(room).await?;
            let is_finished = snapshot
                .game(member)
                .is_some_and(|game| game.status().is_over());
            let round =
                snapshot
                    .rules(member)
                    .next_round(snapshot.role(member), meant, is_finished)?;
            match member {
                Member::Player(seat) => {
                    self.store
                        .advance_seat(&snapshot.room, snapshot.seat(seat)?)
                        .await?;
                }
                Member::Host => {
                    self.store
                        .save_room(&StoredRoom {
                            round,
                            ..snapshot.room
                        })
                        .await?;
                }
            }
            Ok(())
        })
        .await?;
        self.room_view(code, token).await
    }

    /// Plays a guess on the caller's board, and gives their view once it is stored.
    pub async fn room_guess(
        &self,
        code: &str,
        token: Option<&str>,
        guess: &Guess,
        meant: Option<usize>,
    ) -> Result<RoomView> {
        let (room, member) = self.room_member(code, token).await?;
        let board = match member {
            Member::Player(seat) if room.mode != Mode::Together => seat,
            _ => SHARED_BOARD,
        };
        let _turn = self.locks.lock((room.id, board)).await;
        // A guess that has to start again must not land on a later word.
        let meant = meant.or((room.mode != Mode::Homework).then_some(room.round));
        retrying(|| async {
            let mut snapshot = self.snapshot(self.room(code).await?).await?;
            snapshot
                .rules(member)
                .check_guess(snapshot.role(member), meant)?;
            let mut game = Game::clone(snapshot.game(member).ok_or_else(Error::unauthorized)?);
            game.play(guess)?;
            let (mode, played) = (snapshot.room.mode, game.board());
            let by = match member {
                Member::Player(seat) => Some((seat, mode.points(&played, snapshot.solvers()))),
                Member::Host => None,
            };
            let is_early =
                by.is_some_and(|(_, points)| points > mode.points(&played, MOST_PLAYERS));
            let is_in_turn = board == SHARED_BOARD || is_early;
            snapshot.record(board, game.clone(), by);
            self.store
                .save_room_move(
                    &snapshot.room,
                    RoomMove {
                        round: snapshot.round(member),
                        board,
                        game: &game,
                        by,
                        is_in_turn,
                    },
                )
                .await?;
            snapshot.view(member)
        })
        .await
    }

    async fn snapshot(&self, room: StoredRoom) -> Result<Snapshot> {
        let earlier = self.watchers.latest(room.id);
        Snapshot::load(&self.store, room, earlier.as_deref()).await
    }
}
