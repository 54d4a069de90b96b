//! What a player's page and the host's screen have in common.

use hangman_core::room::{Member, Mode, View};

use super::board::BoardView;
use crate::messages::Messages;
use crate::service::RoomView;

/// The member's board, whose guesses go to `action`.
pub fn board_of(t: Messages, seen: &RoomView, action: String) -> Option<BoardView> {
    let RoomView { room, view, .. } = seen;
    let board = view.board()?.clone();
    let remark = match view.turn() {
        _ if view.is_closed() => Some(t.room_closed()),
        _ if board.status().is_over() => None,
        Some(name) if view.you() == Some(name) => Some(t.room_your_turn()),
        Some(name) => Some(t.room_others_turn(name)),
        None => None,
    };
    Some(BoardView {
        t,
        board,
        theme: room.theme,
        action: view.can_guess().then_some(action),
        round: Some(view.round()),
        answer: view.answer().map(String::from),
        taunt: None,
        refusal: None,
        remark,
        is_display: view.member() == Member::Host && view.mode() == Mode::Race,
    })
}

/// A number that grows with each word and each move on the member's board. By it the script tells
/// an event that was overtaken by the answer to a move.
pub fn stamp(view: &View) -> usize {
    const MOST_MOVES: usize = 1000;
    view.round() * MOST_MOVES + view.board().map_or(0, |board| board.turns().len())
}
