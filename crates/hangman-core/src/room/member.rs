//! Who is in a room.

/// Identifies a seat. A player who joins later has a larger id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(pub i64);

/// Someone in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    /// Whoever made the room.
    Host,
    /// The player in this seat.
    Player(SeatId),
}

/// Whose a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardOwner {
    /// The whole room shares it, in [`Mode::Together`](super::Mode::Together).
    Everyone,
    /// It is one player's own.
    Seat(SeatId),
}
