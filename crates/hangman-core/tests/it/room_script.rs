//! Whole rooms, written as scripts. Each line is `WHO does something`, with `=> Refusal` if it must
//! be refused; `WHO sees …`; `report …`; `totals …`, the words that were each player's; or `clock N`, which sets the time.

use std::collections::HashMap;

use hangman_core::room::{
    Command, CommandError, Member, Mode, Moment, RoomState, SeatId, Settings, View,
};
use hangman_core::{Game, Rules};

use crate::entries;

struct Classroom {
    room: RoomState,
    seats: HashMap<String, SeatId>,
    now: Moment,
}

/// Plays a script in a room of these words, with two lives for each.
#[track_caller]
pub fn play(mode: Mode, words: &str, script: &str) {
    play_with(Settings::default(), mode, words, script);
}

#[track_caller]
pub fn play_with(settings: Settings, mode: Mode, words: &str, script: &str) {
    let rules = Rules::default().with_lives(2).unwrap();
    let games = (!words.is_empty())
        .then(|| entries(words))
        .into_iter()
        .flatten()
        .map(|entry| Game::new(entry, rules.clone()));
    let mut classroom = Classroom {
        room: RoomState::new(mode, games).with_settings(settings),
        seats: HashMap::new(),
        now: Moment(0),
    };
    for line in script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
    {
        let (actual, expected) = classroom.step(line);
        assert_eq!(actual, expected, "at: {line}");
    }
}

impl Classroom {
    /// What came of a line, and what the line expects.
    fn step<'a>(&mut self, line: &'a str) -> (String, &'a str) {
        let (who, rest) = line.split_once(' ').unwrap();
        if who == "clock" {
            self.now = Moment(rest.parse().unwrap());
            self.room.tick(self.now);
            return (rest.to_owned(), rest);
        }
        if who == "report" {
            return (self.report(), rest);
        }
        if who == "totals" {
            let players = self.room.report(self.now).players;
            let totals: Vec<_> = players
                .iter()
                .map(|own| format!("{} {}", own.name, own.words))
                .collect();
            return (totals.join(", "), rest);
        }
        if let Some(expected) = rest.strip_prefix("sees ") {
            let view = self.room.view(self.member(who), self.now).unwrap();
            return (describe(&view), expected);
        }
        let (action, expected) = rest.split_once(" => ").unwrap_or((rest, "ok"));
        let outcome = match self.act(who, action.trim()) {
            Ok(()) => "ok".to_owned(),
            Err(CommandError::Room(refusal)) => format!("{refusal:?}"),
            Err(CommandError::Game(refusal)) => format!("{refusal:?}"),
        };
        (outcome, expected)
    }

    fn act(&mut self, who: &str, action: &str) -> Result<(), CommandError> {
        let guess = |text: &str, round| Command::Move {
            moves: None,
            played: text.parse().unwrap(),
            round,
        };
        let command = match action.split(' ').collect::<Vec<_>>()[..] {
            ["joins"] => {
                self.seats
                    .insert(who.to_owned(), self.room.join(who, self.now)?);
                return Ok(());
            }
            ["guesses", text] => guess(text, None),
            ["guesses", text, "for", "round", round] => guess(text, round.parse().ok()),
            ["moves", "on"] => Command::Next { round: None },
            ["moves", "on", "from", round] => Command::Next {
                round: round.parse().ok(),
            },
            ["leaves"] => Command::Leave,
            ["comes", "back"] => Command::ComeBack,
            ["reveals"] => Command::Reveal { round: None },
            ["skips"] => Command::SkipTurn,
            ["skips", name] => Command::SkipTurnOf(self.seats[name]),
            ["asks", "for", "a", "hint"] => hangman_core::Move::Hint.into(),
            ["puts", name, "in", "team", team] => {
                Command::SetTeam(self.seats[name], team.parse().unwrap())
            }
            ["sets", word] => Command::SetWord {
                game: crate::played(word, Rules::default(), "").into(),
                round: None,
            },
            ["locks"] => Command::SetLocked(true),
            ["unlocks"] => Command::SetLocked(false),
            ["sets", "deadline", time] => Command::SetDeadline(time.parse().ok().map(Moment)),
            ["removes", name] => Command::Remove(self.seats[name]),
            ["ends"] => Command::End,
            _ => panic!("no such action: {action}"),
        };
        self.room
            .apply(self.member(who), &command, self.now)
            .map(drop)
    }

    fn member(&self, who: &str) -> Member {
        if who == "host" {
            Member::Host
        } else {
            Member::Player(self.seats[who])
        }
    }

    fn report(&self) -> String {
        let report = self.room.report(self.now);
        let words = report
            .words
            .iter()
            .map(|row| (row.word.as_str(), &row.tally));
        let players = report.players.iter().map(|row| (&*row.name, &row.tally));
        let rows: Vec<String> = words
            .chain(players)
            .map(|(name, tally)| format!("{name} {}/{}", tally.solved(), tally.played()))
            .collect();
        rows.join(", ")
    }
}

/// The board, `= answer` if it is known, whose turn it is, and the places of those with points.
fn describe(view: &View) -> String {
    let mut parts = vec![
        view.board()
            .map_or("no board", |board| board.progress())
            .to_owned(),
    ];
    parts.extend(view.answer().map(|answer| format!("= {answer}")));
    parts.extend(view.turn().map(|name| format!("({name}'s turn)")));
    parts.extend(view.setter().map(|name| format!("({name} sets)")));
    parts.extend(
        view.is_closed()
            .then(|| "closed".to_owned())
            .filter(|_| view.settings().moves_on_alone || view.mode() == Mode::Party),
    );
    parts.extend(
        view.teams()
            .iter()
            .map(|team| format!("[{} with {}]", team.players, team.points)),
    );
    let scorers = view.ranking().filter(|player| player.points > 0);
    parts.extend(
        scorers.map(|player| format!("{}.{}:{}", player.place, player.name, player.points)),
    );
    parts.join(" ")
}
