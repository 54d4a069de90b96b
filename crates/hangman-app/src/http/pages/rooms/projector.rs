//! What the projector shows of a room's players. It never has a letter of anyone's board.

use std::collections::HashMap;
use std::sync::Arc;

use hangman_core::Status;
use hangman_core::room::{Mode, Progress, SeatId, Standing, View};

use super::podium::Step;
use crate::messages::Messages;
use crate::values::text::percent;

/// As many names as fit on a projector. A larger room gets a summary.
const MOST_NAMES: usize = 36;
const PLACES_IN_A_SUMMARY: usize = 10;
/// With more lives than this, a number stands for them.
const MOST_BALLOONS: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Lobby,
    /// A party waits for its word.
    Setting,
    #[strum(serialize = "guessing")]
    Word,
    Reveal,
    Homework,
    Finale,
}

impl Scene {
    fn of(view: &View) -> Self {
        match view.board() {
            _ if view.is_closed() => Self::Finale,
            _ if view.mode() == Mode::Homework => Self::Homework,
            _ if view.round() == 0 => Self::Lobby,
            None => Self::Setting,
            Some(_) if view.is_word_over() => Self::Reveal,
            Some(_) => Self::Word,
        }
    }
}

pub struct Projector {
    pub scene: Scene,
    /// The best, who are not among the rows.
    pub podium: Vec<Step>,
    pub rows: Vec<Row>,
    /// The players who are not named.
    pub more: usize,
    /// Whether anyone has solved the current word.
    pub is_solved: bool,
}

pub struct Row {
    pub seat: SeatId,
    pub name: Arc<str>,
    pub team: Option<u8>,
    /// Their place and points.
    pub rank: Option<(usize, usize)>,
    pub state: Option<State>,
}

/// How a player is doing.
#[derive(Clone)]
pub struct State {
    pub class: &'static str,
    /// A character or two, and the words that it stands for.
    pub sign: String,
    pub label: String,
    pub percent: Option<usize>,
    /// Those that she has left, and those that have popped.
    pub balloons: Option<(u8, u8)>,
}

impl Projector {
    pub fn is_inviting(&self) -> bool {
        matches!(self.scene, Scene::Lobby | Scene::Homework)
    }

    /// A CSS class. The fewer the names, the larger they are, and the word too.
    pub fn crowd(&self) -> &'static str {
        match self.rows.len() {
            ..=8 => "few",
            9..=18 => "some",
            _ => "many",
        }
    }

    pub fn of(t: Messages, view: &View) -> Self {
        let scene = Scene::of(view);
        let is_ranked = matches!(scene, Scene::Setting | Scene::Reveal | Scene::Finale)
            && !view.hides_standings();
        let present = || view.players().iter().filter(|player| !player.has_left);
        let all = if is_ranked {
            view.players().len()
        } else {
            view.present()
        };
        let mut shown: Vec<&Standing> = match scene {
            _ if is_ranked && all > MOST_NAMES => {
                view.ranking().take(PLACES_IN_A_SUMMARY).collect()
            }
            _ if is_ranked => view.ranking().collect(),
            // Newcomers look for their own names.
            Scene::Lobby => present().skip(all.saturating_sub(MOST_NAMES)).collect(),
            _ if all > MOST_NAMES => Vec::new(),
            _ => present().collect(),
        };
        let more = all - shown.len();
        let podium = if is_ranked && scene == Scene::Finale {
            Step::all(view)
        } else {
            Vec::new()
        };
        let is_on_podium =
            |player: &Standing| podium.iter().any(|step| step.players.contains(player));
        shown.retain(|player| !is_on_podium(player));

        // Most players stand alike, and wording is most of the work.
        let mut states = HashMap::new();
        let row = |player: &Standing| Row {
            seat: player.seat,
            name: player.name.clone(),
            team: player.team,
            rank: is_ranked.then_some((player.place, player.points)),
            state: player
                .progress
                .filter(|_| matches!(scene, Scene::Word | Scene::Homework))
                .map(|own| {
                    let key = (own.round, own.status.is_over(), own.lives, own.shown);
                    states
                        .entry(key)
                        .or_insert_with(|| State::of(t, view, own))
                        .clone()
                }),
        };
        let is_won_together = view
            .board()
            .is_some_and(|board| board.status() == Status::Won);
        Self {
            scene,
            podium,
            rows: shown.into_iter().map(row).collect(),
            more,
            is_solved: is_won_together || view.headcount().solved > 0,
        }
    }
}

impl State {
    fn of(t: Messages, view: &View, own: Progress) -> Self {
        let state = |class, sign: &str, label, percent| Self {
            class,
            sign: sign.to_owned(),
            label,
            percent,
            balloons: None,
        };
        let lives = view
            .board()
            .map(|board| board.rules().lives())
            .filter(|&lives| lives <= MOST_BALLOONS);
        let balloons = lives.map(|lives| (own.lives.min(lives), lives.saturating_sub(own.lives)));
        let with_balloons = |state: Self| Self { balloons, ..state };
        let shown = Some(percent(own.shown, own.letters));
        match own.status {
            _ if view.mode() == Mode::Homework => {
                let (done, words) = (
                    own.round - usize::from(!own.status.is_over()),
                    view.rounds(),
                );
                let class = if done == words { "solved" } else { "playing" };
                state(
                    class,
                    &format!("{done}/{words}"),
                    t.projector_words_done(done, words),
                    Some(percent(done, words)),
                )
            }
            Status::InProgress if view.hides_standings() => {
                state("playing", "…", t.projector_playing(), None)
            }
            _ if view.hides_standings() => state("solved", "✓", t.projector_finished(), None),
            Status::InProgress => {
                let sign = if balloons.is_some() {
                    String::new()
                } else {
                    format!("♥\u{fe0e}{}", own.lives)
                };
                with_balloons(state("playing", &sign, t.projector_lives(own.lives), shown))
            }
            Status::Won => with_balloons(state("solved", "✓", t.projector_solved(), shown)),
            Status::Lost => with_balloons(state("out", "✕", t.projector_out(), shown)),
        }
    }
}
