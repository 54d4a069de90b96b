//! The end of a pupil's homework: her own words to learn.

use hangman_core::Game;
use hangman_core::room::Mode;

use super::{Membership, RoomView, Rooms};
use crate::service::error::Result;
use crate::store::Grade;

impl RoomView {
    /// Whether this player has no more homework to do, or can do no more.
    pub fn is_homework_over(&self) -> bool {
        let view = &self.view;
        let has_finished = view.round() == view.rounds() && view.is_word_over();
        view.mode() == Mode::Homework
            && !self.room.is_challenge
            && (has_finished || view.is_closed())
    }

    /// How many words she had finished, if her homework closed before she was through.
    pub fn words_done_at_closing(&self) -> Option<usize> {
        let view = &self.view;
        let is_finished = view.board().is_some_and(|board| board.status().is_over())
            || view.ends_at().is_some_and(|end| {
                view.deadline().is_none_or(|deadline| end <= deadline) && end <= self.now
            });
        let done = view.round().saturating_sub(usize::from(!is_finished));
        (self.is_homework_over() && view.is_closed() && done < view.rounds()).then_some(done)
    }
}

impl Rooms {
    /// Once her homework is over: the words that the player lost or misspelt, each with its round
    /// and as a game before its first move. After a tapped name, only those that she has played since.
    pub async fn words_to_learn(
        &self,
        player: &Membership,
        seen: &RoomView,
    ) -> Result<Vec<(usize, Game)>> {
        let Some(seat) = player.seat().filter(|_| seen.is_homework_over()) else {
            return Ok(Vec::new());
        };
        let store = &self.context.store;
        let history = store.history(&seen.room, Some(seat)).await?;
        let state = store.with_boards(&history, 0..history.seats.len()).await?;
        // The deadline can be moved, and so an open word is not given away.
        let last_known =
            seen.view.round() - usize::from(seen.view.round() > 0 && !seen.view.is_word_over());
        let boards = state.report(seen.now).boards.into_iter();
        let first_known = player.tap.map_or(0, |tap| tap.last_earlier_round) + 1;
        let missed = boards.filter(|row| {
            (first_known..=last_known).contains(&row.round) && Grade::of(&row.board) < Grade::Solved
        });
        let mut words = self
            .words_as_listed(&seen.room, store.room_words(seen.room.id).await?)
            .await?;
        Ok(missed
            .filter_map(|row| Some((row.round, words.get_mut(row.round - 1)?.take()?.game)))
            .collect())
    }
}
