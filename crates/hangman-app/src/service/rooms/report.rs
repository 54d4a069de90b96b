//! A room's report. The largest room has a quarter of a million boards, so it comes in parts.

use std::ops::Range;
use std::sync::Arc;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt, stream};
use hangman_core::room::Report;

use super::{Host, Rooms};
use crate::limits::allowance;
use crate::refusal::Thing;
use crate::service::error::Result;

const BOARDS_IN_A_PART: usize = 2000;
/// About what a board takes as a row of a file.
const BYTES_FOR_A_BOARD: usize = 1000;

impl Rooms {
    /// The reports on a few seats each, with their boards, in joining order. There is at least one.
    pub async fn report_parts(&self, host: &Host) -> Result<BoxStream<'static, Result<Report>>> {
        // A part lacks the other seats' boards, which homework's teams need.
        let teams = match host.room.header.settings.teams {
            0 => Vec::new(),
            _ => self.view(host).await?.view.teams().to_vec(),
        };
        let history = Arc::new(self.context.store.history(&host.room, None).await?);
        let (seats, words) = (history.seats.len(), host.room.header.rounds.max(1));
        allowance::hold((seats * words).min(BOARDS_IN_A_PART) * BYTES_FOR_A_BOARD)?;
        let step = (BOARDS_IN_A_PART / words).max(1);
        let parts = (0..seats.max(1))
            .step_by(step)
            .map(move |first| first..seats.min(first + step));
        let context = self.context.clone();
        let now = context.clock.moment();
        let report_on = move |part: Range<usize>| {
            let (context, history, teams) = (context.clone(), history.clone(), teams.clone());
            async move {
                let state = context.store.with_boards(&history, part.clone()).await?;
                let mut report = context
                    .pool
                    .run(move || Ok(state.report_on(part, now)))
                    .await?;
                report.teams = teams;
                Ok(report)
            }
        };
        Ok(stream::iter(parts).then(report_on).boxed())
    }

    /// The words and the players. Only a room that fits into one part has all its boards here.
    pub async fn report(&self, host: &Host) -> Result<Report> {
        let mut parts = self.report_parts(host).await?;
        let mut whole = parts.try_next().await?.ok_or(Thing::Room)?;
        while let Some(part) = parts.try_next().await? {
            whole.merge(part);
        }
        Ok(whole)
    }
}
