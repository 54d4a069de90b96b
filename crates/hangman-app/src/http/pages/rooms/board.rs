//! What a player's page and the host's screen have in common.

use std::future::ready;

use askama::Template;
use axum::response::Response;
use futures_util::{Stream, StreamExt};
use hangman_core::room::{Member, Mode, Moment, Settings, Team, View};

use crate::http::app::App;
use crate::http::events::event_stream;
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::{Frame, render};
use crate::messages::Messages;
use crate::service::{Result, RoomView};

/// The member's board, whose guesses go to `action`.
pub fn board_of(t: Messages, seen: &RoomView, action: String) -> Option<BoardView> {
    let RoomView { room, view, .. } = seen;
    let board = seen.board()?.clone();
    let is_together = view.mode() == Mode::Together;
    let is_setter = view.setter().is_some() && view.setter() == view.you();
    let only_watches =
        !is_together && (view.member() == Member::Host || is_setter || view.is_late());
    let remark = match view.turn() {
        _ if view.is_closed() && !view.is_word_over() => Some(t.room_closed()),
        _ if board.status().is_over() => None,
        _ if view.is_word_over() => view.ends_at().map(|_| t.room_time_is_up()),
        Some(name) if view.you() == Some(name) => Some(t.room_your_turn()),
        Some(name) => Some(t.room_others_turn(name)),
        None if is_setter => Some(t.party_others_guess()),
        None => None,
    };
    let has_hints = view.settings().has_hints || board.rules().free_hints();
    let shown = BoardView {
        has_hints,
        action: view.can_guess().then(|| action.clone()),
        round: Some(view.round()),
        answer: view
            .answer()
            .filter(|_| view.is_word_over())
            .map(String::from),
        remark,
        is_display: only_watches,
        wants_correction: view.mode() == Mode::Homework
            && view.round() < view.rounds()
            && !view.is_closed(),
        ..BoardView::in_room(t, board, room, action)
    };
    Some(
        shown
            .translated(seen.clue_for(t.language()))
            .saying(seen.word_to_say()),
    )
}

/// A countdown. The script counts on from the time that is left, so the device's own clock plays no part.
pub struct Timer {
    pub label: String,
    pub milliseconds: i64,
    pub whole_seconds: u16,
}

impl Timer {
    /// The time for the word, or once that is over, the time until the room moves on.
    pub fn of(
        t: Messages,
        RoomView {
            room, view, now, ..
        }: &RoomView,
    ) -> Option<Self> {
        if view.is_closed() {
            return None;
        }
        let (label, Moment(end), whole_seconds) = if view.is_word_over() {
            (
                t.room_moves_on_in(),
                room.header.next_tick()?,
                Settings::REVEAL_SECONDS,
            )
        } else if view.mode() == Mode::Party && view.board().is_none() {
            (
                t.room_time_left(),
                room.header.next_tick()?,
                Settings::SETTER_SECONDS,
            )
        } else {
            (
                t.room_time_left(),
                view.ends_at()?,
                view.settings().seconds?,
            )
        };
        Some(Self {
            label,
            milliseconds: (end - now.0).max(0),
            whole_seconds,
        })
    }

    pub fn seconds(&self) -> i64 {
        (self.milliseconds + 999) / 1000
    }
}

pub fn best_team_points(teams: &[Team]) -> usize {
    teams.iter().map(|team| team.points).max().unwrap_or(0)
}

/// A number that grows with each word, each move on the member's board, and the word's end. By it
/// the script tells an event that was overtaken by the answer to a move.
pub fn stamp(view: &View) -> usize {
    const MOST_MOVES: usize = 1000;
    let moves = view.board().map_or(0, |board| 1 + board.turns().len());
    view.round() * MOST_MOVES + moves + usize::from(view.is_word_over())
}

/// Sends the main part of a page for each view. After a failure the stream ends, and the script opens a new one.
pub fn live_page<Page: Template, Making>(
    app: &App,
    views: impl Stream<Item = RoomView> + Send + 'static,
    page: impl Fn(RoomView) -> Making + Send + 'static,
) -> Response
where
    Making: Future<Output = Result<Page>> + Send + 'static,
{
    let parts = views.then(page).scan((), |(), page| {
        ready(page.ok().map(|page| render(&page, Frame::Part)))
    });
    event_stream(app, parts)
}
