//! What the terminal and the pages both say about a game.

use hangman_core::run::{Round, Run, Stage};
use hangman_core::solver::{Review, Step};
use hangman_core::words::Difficulty;
use hangman_core::{Board, Cell, Game, Outcome, Rules, Status, Turn};
use jiff::civil::Date;

use super::catalog::Messages;
use crate::service::Unfinished;
use crate::values::notation;
use crate::values::picture::{self, LAST_STAGE, Picture, Theme};

impl Messages {
    /// Each topic, with its rule.
    pub fn rules(self) -> [(String, String); 5] {
        [
            (self.game_topic_guessing(), self.game_rule_guessing()),
            (self.game_topic_hints(), self.game_rule_hints()),
            (self.game_topic_runs(), self.game_rule_runs()),
            (self.game_topic_daily(), self.game_rule_daily()),
            (self.game_topic_evil(), self.game_rule_evil()),
        ]
    }

    pub fn title(self, daily: Option<Date>, is_evil: bool, rules: &Rules) -> String {
        match daily {
            Some(date) => self.game_title_daily(self.short_date(date)),
            None if rules.is_writing() => self.writing_title(),
            None if rules.in_order() => self.game_title_spelling(),
            None if is_evil => self.game_title_evil(),
            None => self.game_title_quick(),
        }
    }

    /// What came of the last move. Before the first, only a game of spelling has anything to say.
    pub fn last_move(self, board: &Board) -> Option<String> {
        if board.rules().is_writing() {
            return Some(self.writing_task(board));
        }
        let Some(turn) = board.turns().last() else {
            return board.rules().in_order().then(|| self.game_spelling_start());
        };
        let guess = notation::guess(board, turn);
        let is_in_order = board.rules().in_order();
        match turn.outcome() {
            Outcome::Hit if is_in_order => Some(self.game_spelling_hit(guess)),
            Outcome::Miss if is_in_order => Some(self.game_spelling_miss(guess)),
            Outcome::Hit => Some(self.game_hit(guess, times_shown(board, turn))),
            Outcome::Miss => Some(self.game_miss(guess)),
            Outcome::Hint => Some(self.game_hint(guess)),
            Outcome::Clue => Some(self.game_clue_bought()),
            Outcome::WrongWord => Some(self.game_wrong_word(guess)),
            Outcome::RightWord => Some(self.game_right_word()),
            // Better no news than false news.
            _ => None,
        }
    }

    /// When a clue that is held back will come, and what it costs to have it now.
    pub fn clue_wait(self, board: &Board, has_hints: bool) -> Option<String> {
        let misses = board.lives_until_clue()?;
        let mut sentences = vec![if misses < board.lives_left() {
            self.game_clue_comes(misses)
        } else {
            self.game_clue_at_the_end()
        }];
        if has_hints && board.rules().free_hints() {
            sentences.push(self.game_clue_is_free());
        } else if has_hints && board.lives_left() > 1 {
            sentences.push(self.game_clue_costs());
        }
        Some(sentences.join(" "))
    }

    /// The time until the next daily word, as a clock shows it.
    pub fn time_left(self, seconds: i64) -> String {
        self.game_time_left(seconds / 3600, format!("{:02}", seconds / 60 % 60))
    }

    /// How a finished game ended. A race may still hold its answer back.
    pub fn ending(self, board: &Board) -> Option<String> {
        let lives = board.lives_left();
        match (board.status(), board.answer()) {
            (Status::InProgress, _) => None,
            _ if board.rules().is_writing() => Some(self.writing_result(board)),
            (Status::Won, Some(answer)) => Some(self.game_won_with_answer(answer, lives)),
            (Status::Won, None) => Some(self.game_won(lives)),
            (Status::Lost, Some(answer)) => Some(self.game_lost_with_answer(answer)),
            (Status::Lost, None) => Some(self.game_lost()),
        }
    }

    /// `5 letters`, or for a phrase `8 letters (3, 5)`.
    pub fn length(self, board: &Board) -> String {
        let mut words = vec![0_usize];
        for cell in board.cells() {
            match (cell, words.last_mut()) {
                (Cell::Sign(" "), _) => words.push(0),
                (Cell::Hidden | Cell::Letter(_), Some(letters)) => *letters += 1,
                _ => {}
            }
        }
        // French sets a question mark apart.
        words.retain(|&letters| letters > 0);
        let letters: usize = words.iter().sum();
        if words.len() <= 1 {
            return self.game_letters(letters);
        }
        let lengths: Vec<String> = words.iter().map(usize::to_string).collect();
        self.game_phrase_letters(lengths.join(", "), letters)
    }

    /// The board for the ear: `blank, A, blank`.
    pub fn spoken(self, board: &Board) -> String {
        let blank = self.game_spoken_blank();
        let cells = board.cells().enumerate().map(|(index, cell)| match cell {
            Cell::Hidden if board.found_in(index).is_empty() => blank.clone(),
            Cell::Hidden => self.game_spoken_partly(notation::found_in(board, index, " ")),
            Cell::Sign(" ") => self.game_spoken_space(),
            Cell::Letter(text) | Cell::Sign(text) => board.rules().language().upper(text),
        });
        cells.collect::<Vec<_>>().join(", ")
    }

    /// A finished daily word, with no letter of it.
    pub fn share(self, game: &Game, date: Date) -> String {
        let board = game.board();
        let result = if board.status() == Status::Won {
            self.game_share_won(self.short_date(date), board.lives_left())
        } else {
            self.game_share_lost(self.short_date(date))
        };
        let marks = board.turns().iter().map(|turn| match turn.outcome() {
            outcome if outcome.is_right() => '🟩',
            outcome if outcome.is_wrong() => '❌',
            Outcome::Hint | Outcome::Clue => '💡',
            _ => '⬜',
        });
        let mut lines = vec![result, marks.collect()];
        lines.push(
            match game
                .board_after(board.turns().len().saturating_sub(1))
                .clue()
            {
                Some(_) => self.game_share_with_clue(),
                None => self.game_share_without_clue(),
            },
        );
        lines.join("\n")
    }

    pub fn round(self, round: &Round) -> String {
        self.game_round(
            round.hits,
            round.lives,
            round.misses,
            round.number,
            round.points,
        )
    }

    pub fn total(self, run: &Run) -> String {
        if run.stage() == Stage::Lost {
            self.game_total_halved(run.points())
        } else {
            self.game_total(run.points())
        }
    }

    pub fn review_columns(self) -> [String; 5] {
        [
            self.game_review_guess(),
            self.game_review_result(),
            self.game_review_candidates(),
            self.game_review_chance(),
            self.game_review_best(),
        ]
    }

    pub fn review_row(self, board: &Board, step: &Step) -> [String; 5] {
        let result = match step.turn.outcome() {
            _ if step.is_from_clue() => self.game_review_from_clue(),
            outcome if outcome.is_right() => self.game_review_hit(),
            outcome if outcome.is_wrong() => self.game_review_miss(),
            Outcome::Hint => self.game_review_hint(),
            _ => String::new(),
        };
        let best = board.rules().language().upper(&step.best);
        [
            notation::guess(board, &step.turn),
            result,
            step.candidates.to_string(),
            self.share_in_percent(step.chance),
            format!("{best} ({})", self.share_in_percent(step.best_chance)),
        ]
    }

    /// The best and the worst move.
    pub fn review_summary(self, board: &Board, review: &Review) -> String {
        let guess = |step: &Step| notation::guess(board, &step.turn);
        let chance = |step: &Step| self.share_in_percent(step.chance);
        let best = match review.best_move() {
            Some(step) if step.is_from_clue() => self.game_review_best_from_clue(guess(step)),
            Some(step) => self.game_review_best_move(chance(step), guess(step)),
            None => self.game_review_no_hit(),
        };
        let worst = match review.worst_move() {
            Some(step) if step.chance >= step.best_chance => self.game_review_unlucky(guess(step)),
            Some(step) => self.game_review_worst_move(
                board.rules().language().upper(&step.best),
                self.share_in_percent(step.best_chance),
                chance(step),
                guess(step),
            ),
            None => self.game_review_no_miss(),
        };
        format!("{best} {worst}")
    }

    fn share_in_percent(self, share: f64) -> String {
        self.game_percent(format!("{:.0}", 100.0 * share))
    }

    /// A game or run that can be continued, in a few words.
    pub fn unfinished(self, open: &Unfinished) -> String {
        match open {
            Unfinished::OnList(stored, title) if stored.game.rules().is_writing() => title.clone(),
            Unfinished::OnList(stored, title) => {
                self.game_waiting(stored.game.board().progress(), title)
            }
            Unfinished::Game(stored) if stored.game.rules().is_writing() => self.writing_title(),
            Unfinished::Game(stored) => self.game_waiting(
                stored.game.board().progress(),
                self.title(stored.daily_date(), stored.is_evil, stored.game.rules()),
            ),
            Unfinished::Run(stored) if stored.tale.is_some() => {
                self.game_waiting_story(stored.run.round())
            }
            Unfinished::Run(stored) => self.game_waiting_run(stored.run.round()),
        }
    }

    /// The labels of a chart of wins by their misses, and then of the losses.
    pub fn chart_labels(self) -> [String; 8] {
        std::array::from_fn(|misses| match misses {
            6 => self.game_chart_or_more(misses),
            7 => self.game_chart_lost(),
            _ => misses.to_string(),
        })
    }

    /// How a board of a room's report was left.
    pub fn result(self, status: Status) -> String {
        match status {
            Status::Won => self.game_result_solved(),
            Status::Lost => self.game_result_lost(),
            Status::InProgress => self.game_result_unfinished(),
        }
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => self.game_easy(),
            Difficulty::Normal => self.game_normal(),
            Difficulty::Hard => self.game_hard(),
        }
    }

    pub fn theme(self, theme: Theme) -> String {
        match theme {
            Theme::Gallows => self.picture_gallows(),
            Theme::Balloons => self.picture_balloons(),
            Theme::Snowman => self.picture_snowman(),
        }
    }

    /// The picture in words, for those who do not see it.
    pub fn picture(self, picture: Picture, board: &Board) -> String {
        self.scene(picture, picture::Stage::of(board))
    }

    pub fn scene(self, picture: Picture, stage: picture::Stage) -> String {
        use picture::Stage::{Step, Won};
        self.picture_scene(match (picture, stage) {
            (Picture::Gallows | Picture::Night, Step(part)) => {
                return self.picture_description(
                    part,
                    self.picture_gallows_part(part),
                    LAST_STAGE,
                    self.picture_gallows(),
                );
            }
            (Picture::Gallows, Won) => self.picture_gallows_won(),
            (Picture::Night, Won) => self.picture_night_won(),
            (Picture::Balloons, Step(stage)) => self.picture_balloons_stage(stage),
            (Picture::Balloons, Won) => self.picture_balloons_won(),
            (Picture::Snowman, Step(stage)) => self.picture_snowman_stage(stage),
            (Picture::Snowman, Won) => self.picture_snowman_won(),
        })
    }
}

/// In how many tiles the letter of a hit shows: those that it uncovered, and those that it is part of.
fn times_shown(board: &Board, hit: &Turn) -> usize {
    let is_the_hit = |letter: &String| board.rules().same_letter(letter, hit.text());
    let partly =
        (0..board.cells().count()).filter(|&index| board.found_in(index).iter().any(is_the_hit));
    // Its tiles may all have been guessed whole before.
    (hit.uncovered() + partly.count()).max(1)
}
