//! Carrying out a member's moves and commands: lock, load, apply, commit and answer.

use hangman_core::Move;
use hangman_core::room::{Change, Command, Member, Mode};

use super::snapshot::Snapshot;
use super::watchers::LoneMove;
use super::{Membership, RoomView, Rooms};
use crate::service::context::Context;
use crate::service::error::{Result, retrying};
use crate::store;

impl Rooms {
    /// Makes a move on the member's board, and gives their view once it is stored. It is refused
    /// unless the board is at that `round` and has had that many `moves`, where those are given.
    ///
    /// While a racer's or a homework board stays open, that view has no other player in it.
    pub async fn play(
        &self,
        membership: &Membership,
        played: Move,
        round: Option<usize>,
        moves: Option<usize>,
    ) -> Result<RoomView> {
        let Membership { room, member, .. } = membership;
        // A move that waits for the lock, or is tried again, must not land on a later word.
        let header = &room.header;
        let round = round.or((header.mode != Mode::Homework).then_some(header.round));
        let commands = [Command::Move {
            played,
            round,
            moves,
        }];
        let _lock = self
            .locks
            .lock((room.id, header.board_owner(*member)))
            .await;
        let snapshot = if let Some(snapshot) = self.play_alone(membership, &commands).await? {
            snapshot
        } else {
            // Whoever makes a move is back, if she had left.
            let back = membership.seat().map(|_| Command::ComeBack);
            let commands: Vec<Command> = back.into_iter().chain(commands).collect();
            self.apply_to_all(membership, &commands).await?
        };
        if let Some(watched) = self.watchers.of(&room.code) {
            watched.count_as_sent(membership, &snapshot);
        }
        snapshot.view(membership)
    }

    /// Carries out all of the commands or none, and gives the member's view once that is stored.
    pub async fn apply(&self, membership: &Membership, commands: &[Command]) -> Result<RoomView> {
        let Membership { room, member, .. } = membership;
        let _lock = self
            .locks
            .lock((room.id, room.header.board_owner(*member)))
            .await;
        self.apply_to_all(membership, commands)
            .await?
            .view(membership)
    }

    /// Most moves change one board and nothing else, so they need no other seat, and cost the same
    /// in a room of any size. Gives `None`, with nothing changed, if this is not such a move.
    async fn play_alone(
        &self,
        membership: &Membership,
        commands: &[Command],
    ) -> Result<Option<Snapshot>> {
        let Membership { room, member, .. } = membership;
        let (Mode::Race | Mode::Homework, Some(seat)) = (room.header.mode, membership.seat())
        else {
            return Ok(None);
        };
        let Context { store, clock, .. } = &*self.context;
        let watched = self.watchers.of(&room.code);
        let remembered = watched
            .as_ref()
            .and_then(|watched| watched.racer_alone(seat, clock.moment()));
        let mut snapshot = match remembered.filter(|snapshot| snapshot.room.version >= room.version)
        {
            Some(snapshot) => snapshot,
            None => self.read(room.clone(), Some(seat)).await?,
        };
        let changes = snapshot.apply(*member, commands);
        let Ok([change @ Change::Board { round, owner, game }]) = changes.as_deref() else {
            return Ok(None);
        };
        match store
            .save_lone_move(&snapshot.room, change, clock.now())
            .await
        {
            Err(store::Error::Conflict) => return Ok(None),
            saved => saved?,
        }
        if let Some(watched) = watched {
            let played = LoneMove {
                round: *round,
                owner: *owner,
                game: game.clone(),
            };
            watched.add_move(played, membership);
        }
        Ok(Some(snapshot))
    }

    async fn apply_to_all(
        &self,
        membership: &Membership,
        commands: &[Command],
    ) -> Result<Snapshot> {
        let Membership { room, member, .. } = membership;
        retrying(|| async {
            let mut snapshot = self.read_and_tick(self.find(&room.code).await?).await?;
            let changes = snapshot.apply(*member, commands)?;
            self.save(&mut snapshot, &changes).await?;
            Ok(snapshot)
        })
        .await
    }
}

impl Snapshot {
    fn apply(&mut self, member: Member, commands: &[Command]) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        for command in commands {
            if let Command::Move { .. } = command {
                self.loaded.check(member)?;
            }
            changes.extend(self.loaded.state.apply(member, command, self.now)?);
        }
        Ok(changes)
    }
}
