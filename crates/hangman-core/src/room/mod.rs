//! Many players on one list of words.
//!
//! A [`RoomState`] is a pure state machine. [`apply`](RoomState::apply) carries out a member's
//! [`Command`] and gives the [`Change`]s to store, [`view`](RoomState::view) gives what one member
//! may see, [`tick`](RoomState::tick) does what the clock asks, and [`report`](RoomState::report)
//! sums up. Rounds are numbered from 1, and round 0 is the wait before the first word.
//!
//! ```
//! use hangman_core::room::{Command, Member, Mode, Moment, RoomState};
//! use hangman_core::{Game, Move, Rules, Solution};
//!
//! let otter = Game::new(Solution::new("otter")?, Rules::default());
//! let mut room = RoomState::new(Mode::Race, [otter]);
//! let now = Moment(0);
//! let ada = Member::Player(room.join("Ada", now)?);
//! let bo = Member::Player(room.join("Bo", now)?);
//!
//! room.apply(Member::Host, &Command::Next { round: None }, now)?;
//! room.apply(ada, &"otter".parse::<Move>()?.into(), now)?;
//!
//! let view = room.view(bo, now)?;
//! assert_eq!(view.players()[0].points, 650);
//! assert_eq!(view.answer(), None); // Bo is still playing
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod claim;
mod command;
mod header;
mod help;
mod member;
mod moves;
mod party;
mod presence;
mod report;
mod rounds;
mod rules;
mod standings;
mod state;
mod tally;
mod teams;
mod view;
mod viewing;

pub use command::{Change, Command, CommandError};
pub use header::{Header, Moment, Seat, Settings, Stage, TeamScores};
pub use help::Help;
pub use member::{BoardOwner, Member, SeatId};
pub use report::{BoardReport, PlayerReport, Report, WordReport};
pub use rules::{Mode, RoomRefusal};
pub use standings::{Headcount, Progress, Standing};
pub use state::RoomState;
pub use tally::Tally;
pub use teams::Team;
pub use view::View;
pub use viewing::Glance;
