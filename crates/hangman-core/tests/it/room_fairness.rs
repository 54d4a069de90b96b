//! Players who come late, leave, or run out of time.

use hangman_core::room::{Command, Member, Mode, Moment, RoomState, SeatId, Settings};
use hangman_core::{Game, Move, Rules};
use proptest::prelude::*;

use crate::room_script::{play, play_with};
use crate::{entries, played, seeded};

fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

#[test]
fn a_latecomer_counts_for_her_team_from_her_first_whole_word() {
    play_with(
        settings(|settings| settings.teams = 2),
        Mode::Race,
        "cat owl",
        "
        Ada joins
        Bo joins
        host moves on
        Cy joins
        Ada guesses cat
        Cy guesses x
        host sees ___ [2 with 250] [1 with 0] 1.Ada:250
        host moves on
        host sees ___ [2 with 250] [1 with 0] 1.Ada:250
        Cy guesses owl
        host sees ___ [2 with 375] [1 with 0] 1.Ada:250 1.Cy:250
        ",
    );
}

#[test]
fn in_homework_a_team_is_not_held_to_words_that_a_player_has_not_reached() {
    play_with(
        settings(|settings| settings.teams = 2),
        Mode::Homework,
        "cat owl",
        "
        Ada joins
        Bo joins
        Ada moves on
        Ada guesses cat
        Cy joins
        Cy moves on
        Cy sees ___ [2 with 200] [1 with 0] 1.Ada:200
        Cy guesses x
        Cy guesses cat
        Cy sees cat = cat [2 with 150] [1 with 0] 1.Ada:200 2.Cy:100
        ",
    );
}

#[test]
fn nobody_waits_for_a_player_who_has_left_and_she_can_come_back() {
    play(
        Mode::Race,
        "cat owl fox",
        "
        Ada joins
        Bo joins
        host moves on
        Ada guesses cat
        Bo leaves
        Ada sees cat = cat 1.Ada:250
        host moves on
        Bo guesses owl => HasLeft
        Ada guesses owl
        Bo comes back
        Bo guesses owl => WordIsOver
        host moves on
        Bo guesses fox
        report cat 1/1, owl 1/1, fox 1/1, Ada 2/2, Bo 1/1
        totals Ada 3, Bo 1
        ",
    );
}

#[test]
fn leaving_and_coming_back_change_no_finished_word() {
    play_with(
        settings(|settings| settings.seconds = Some(10)),
        Mode::Race,
        "cat owl fox",
        "
        Ada joins
        Bo joins
        host moves on
        Ada guesses cat
        clock 10000
        Bo leaves
        report cat 1/2, Ada 1/1, Bo 0/1
        host moves on
        Ada guesses owl
        host moves on
        Bo comes back
        report cat 1/2, owl 1/1, Ada 2/2, Bo 0/1
        ",
    );
}

#[test]
fn a_partys_teams_are_those_who_are_there_when_the_word_is_set() {
    play_with(
        settings(|settings| settings.teams = 2),
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        Cy joins
        Di joins
        host moves on
        Di leaves
        Ed joins
        Ada sets cat
        Ed guesses cat
        host sees ___ (Ada sets) [2 with 0] [2 with 325] 1.Ed:650
        ",
    );
}

#[test]
fn a_party_of_two_waits_for_a_leaver_and_whoever_is_left_can_finish_it() {
    play_with(
        settings(|settings| (settings.laps, settings.moves_on_alone) = (3, true)),
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        host moves on
        Ada sets cat
        Bo leaves
        clock 900000
        Ada sees ___ = cat (Ada sets)
        Ada moves on => TooFewPlayers
        Bo comes back
        Bo ends => HostOnly
        Bo moves on
        Bo sets owl
        Ada leaves
        Bo ends
        Bo sees ___ = owl (Bo sets) closed
        ",
    );
}

#[test]
fn a_party_goes_on_without_its_starter_and_a_leaver_costs_the_setter_nothing() {
    play(
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        Cy joins
        Di joins
        Bo moves on => HostOnly
        host moves on
        Bo skips Ada => HostOnly
        Ada leaves
        Cy sees no board (Bo sets)
        Bo sets owl
        Cy guesses x
        Cy moves on => HostOnly
        Di reveals => HostOnly
        Cy guesses owl
        Cy reveals
        Cy sees owl = owl (Bo sets) 1.Cy:550 2.Bo:100
        Di leaves
        Cy moves on
        Cy sets fox
        Bo guesses fox
        Bo sees fox = fox (Cy sets) closed 1.Bo:750 2.Cy:550
        totals Bo 1, Cy 1, Ada 0, Di 1
        ",
    );
}

#[test]
fn a_party_whose_starter_has_only_gone_quiet_goes_on_after_a_minute() {
    play(
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        Cy joins
        host moves on
        clock 59999
        Bo skips Ada => HostOnly
        clock 60000
        Bo skips Ada
        Cy skips Bo => HostOnly
        Bo sets owl
        Cy guesses owl
        Cy reveals => HostOnly
        clock 120000
        Cy reveals
        Bo moves on
        Bo sees no board (Cy sets) 1.Cy:650
        ",
    );
}

#[test]
fn a_party_that_moves_on_by_itself_skips_an_absent_setter() {
    play_with(
        settings(|settings| settings.moves_on_alone = true),
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        host moves on
        clock 89999
        Bo sees no board (Ada sets)
        clock 90000
        Bo sees no board (Bo sets)
        clock 180000
        Bo sees no board (Bo sets) closed
        totals Ada 0, Bo 0
        ",
    );
}

#[test]
fn a_word_counts_if_its_time_ran_out_but_not_if_it_was_skipped_at_once() {
    let timed = settings(|settings| settings.seconds = Some(10));
    play_with(
        timed,
        Mode::Race,
        "cat owl fox",
        "
        Ada joins
        host moves on
        host moves on
        clock 10000
        host moves on
        report owl 0/1, Ada 0/1
        totals Ada 2
        ",
    );
    play_with(
        timed,
        Mode::Homework,
        "cat owl fox",
        "
        Ada joins
        host sets deadline 15000
        Ada moves on
        clock 10000
        report cat 0/1, Ada 0/1
        Ada moves on
        clock 99000
        report cat 0/1, Ada 0/1
        ",
    );
}

/// Each holds a number that picks the player or the guess.
#[derive(Clone, Debug)]
enum Event {
    Join,
    Leave(usize),
    ComeBack(usize),
    Guess(usize, usize),
    SetWord(usize),
    Next(usize),
    Reveal,
    Wait(i64),
}

fn event() -> impl Strategy<Value = Event> {
    let player = || 0..8_usize;
    prop_oneof![
        2 => Just(Event::Join),
        2 => player().prop_map(Event::Leave),
        2 => player().prop_map(Event::ComeBack),
        12 => (player(), 0..GUESSES.len()).prop_map(|(player, guess)| Event::Guess(player, guess)),
        5 => player().prop_map(Event::SetWord),
        3 => player().prop_map(Event::Next),
        1 => Just(Event::Reveal),
        2 => (0..40_000_i64).prop_map(Event::Wait),
    ]
}

const GUESSES: [&str; 6] = ["c", "a", "x", "y", "cat", "cat"];

/// A refusal changes nothing, so it is as good an outcome as any.
fn happen(room: &mut RoomState, event: &Event, now: &mut Moment) {
    let seats: Vec<SeatId> = room.seats().iter().map(|seat| seat.id).collect();
    let player = |index: usize| Member::Player(seats[index % seats.len()]);
    let is_homework = room.header().mode == Mode::Homework;
    let (member, command) = match *event {
        Event::Join => {
            _ = room.join("Late", *now);
            return;
        }
        Event::Wait(time) => {
            now.0 += time;
            return drop(room.tick(*now));
        }
        Event::Leave(index) => (player(index), Command::Leave),
        Event::ComeBack(index) => (player(index), Command::ComeBack),
        Event::Guess(index, guess) => (
            player(index),
            GUESSES[guess].parse::<Move>().unwrap().into(),
        ),
        Event::SetWord(index) => {
            let game = played("cat", Rules::default(), "").into();
            (player(index), Command::SetWord { game, round: None })
        }
        Event::Next(index) if is_homework || index < 2 => {
            (player(index), Command::Next { round: None })
        }
        Event::Next(_) => (Member::Host, Command::Next { round: None }),
        Event::Reveal => (Member::Host, Command::Reveal { round: None }),
    };
    _ = room.apply(member, &command, *now);
}

fn points(room: &RoomState, now: Moment) -> [Vec<usize>; 2] {
    let view = room.view(Member::Host, now).unwrap();
    [
        view.players().iter().map(|own| own.points).collect(),
        view.teams().iter().map(|own| own.points).collect(),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whoever_comes_leaves_or_runs_out_of_time_no_earned_points_fall(
        mode in prop::sample::select(&[Mode::Race, Mode::Together, Mode::Homework, Mode::Party][..]),
        is_timed: bool,
        moves_on_alone: bool,
        events in prop::collection::vec(event(), 20..120),
    ) {
        let settings = settings(|own| {
            (own.teams, own.laps, own.seconds, own.moves_on_alone) = (2, 3, is_timed.then_some(30), moves_on_alone);
        });
        let words = entries("cat").into_iter().cycle().take(if mode == Mode::Party { 0 } else { 8 });
        let games = words.map(|word| Game::new(word, Rules::default().with_lives(2).unwrap()));
        let (mut room, mut now) = (RoomState::new(mode, games).with_settings(settings), Moment(0));
        for name in ["Ada", "Bo", "Cy"] {
            room.join(name, now).unwrap();
        }
        let mut counted = Vec::new();
        for event in &events {
            let [players, teams] = points(&room, now);
            happen(&mut room, event, &mut now);
            let [players_now, teams_now] = points(&room, now);
            let has_not_fallen = |before: &[usize], after: &[usize]| before.iter().zip(after).all(|(old, new)| old <= new);
            prop_assert!(has_not_fallen(&players, &players_now));
            // In homework a team's mean for a word is known only as each player gets there.
            let is_own_pace = mode == Mode::Homework && matches!(event, Event::Guess(..) | Event::Next(_));
            prop_assert!(is_own_pace || has_not_fallen(&teams, &teams_now), "{event:?}: {teams:?} to {teams_now:?}");
            let report = room.report(now);
            if matches!(event, Event::Join | Event::Leave(_) | Event::ComeBack(_)) {
                prop_assert!(counted.iter().all(|row| report.boards.contains(row)), "{event:?}");
            }
            counted = report.boards.into_iter().filter(|row| row.counts).collect();
            for player in report.players {
                prop_assert!(player.tally.played() as usize <= player.words, "{player:?}");
            }
        }
    }
}
