//! Races, playing together and homework.

use hangman_core::room::{
    BoardOwner, Command, Header, Member, Mode, Moment, RoomState, Seat, SeatId,
};
use hangman_core::{Game, Move, Rules};

use crate::entries;
use crate::room_script::play;

#[test]
fn a_race_rewards_the_first_and_holds_the_answer_back_until_all_have_finished() {
    play(
        Mode::Race,
        "cat owl",
        "
        Ada joins
        Bo joins
        Cy joins
        Ada guesses c => NotStarted
        Ada moves on => HostOnly
        host moves on
        host guesses c => PlayerOnly
        Ada guesses x
        Ada guesses y
        Ada sees ___
        Ada guesses c => GameOver
        Bo guesses cat
        host sees ___ 1.Bo:250
        Cy guesses cat
        Ada sees ___ = cat 1.Bo:250 2.Cy:245
    ",
    );
}

#[test]
fn a_late_command_does_not_land_on_the_next_word() {
    play(
        Mode::Race,
        "cat owl",
        "
        Ada joins
        host moves on from 0
        host moves on from 0 => StaleRound
        host moves on from 1
        Ada guesses o for round 1 => StaleRound
        Ada guesses o for round 2
        Ada sees o__
        host moves on => NoMoreWords
    ",
    );
}

#[test]
fn together_the_turn_goes_round_and_the_host_takes_nobodys() {
    play(
        Mode::Together,
        "cart",
        "
        Ada joins
        Bo joins
        host skips => NotStarted
        host moves on
        Bo guesses c => NotYourTurn
        Ada guesses c
        host guesses a
        Ada sees ca__ (Bo's turn) 1.Ada:100
        host skips
        Ada guesses c => AlreadyGuessed(\"C\")
        host removes Ada
        Ada guesses r => NoSeat
        Bo guesses cart
        host sees cart = cart (Bo's turn) 1.Bo:100
    ",
    );
}

#[test]
fn homework_goes_at_each_players_pace() {
    play(
        Mode::Homework,
        "cat owl",
        "
        Ada joins
        Bo joins
        host moves on => PlayerOnly
        host skips => NoTurns
        Ada moves on
        Ada moves on => WordUnfinished
        Ada guesses cat
        Ada sees cat = cat 1.Ada:200
        Bo sees no board 1.Ada:200
        Ada moves on
        Bo moves on
        Bo guesses cat
        Ada sees ___ 1.Ada:200 1.Bo:200
    ",
    );
}

#[test]
fn a_deadline_closes_the_room_but_tells_no_answer_since_it_can_be_moved() {
    play(
        Mode::Homework,
        "cat",
        "
        Ada joins
        Ada moves on
        Ada sets deadline 10 => HostOnly
        host sets deadline 10
        clock 9
        Ada guesses c
        clock 10
        Ada guesses a => Closed
        Bo joins => Closed
        Ada sees c__
        host sets deadline none
        Ada guesses a
        host ends
        Ada sees ca_ = cat
        host sets deadline 99 => Closed
    ",
    );
}

#[test]
fn a_locked_or_full_room_takes_nobody() {
    play(
        Mode::Race,
        "cat",
        "
        host locks
        Ada joins => Locked
        host unlocks
        Ada joins
    ",
    );
    let crowd = "Ada joins\n".repeat(RoomState::MAX_PLAYERS);
    play(Mode::Race, "cat", &(crowd + "Bo joins => Full"));
}

#[test]
fn the_report_counts_what_is_finished_or_left_behind() {
    play(
        Mode::Race,
        "cat owl fox",
        "
        Ada joins
        host moves on
        Bo joins
        Ada guesses cat
        host moves on
        Ada guesses owl
        report cat 1/1, owl 1/1, Ada 2/2, Bo 0/0
        host moves on
        report owl 1/2, cat 1/1, Ada 2/2, Bo 0/1
        host ends
        report owl 1/2, cat 1/1, Ada 2/2, Bo 0/1
    ",
    );
}

#[test]
fn nothing_in_a_view_holds_an_answer_that_is_held_back() {
    let rules = Rules::default().with_lives(1).unwrap();
    let games = entries("walrus badger")
        .into_iter()
        .map(|entry| Game::new(entry, rules.clone()));
    let mut room = RoomState::new(Mode::Race, games);
    let now = Moment(0);
    let players = ["Ada", "Bo"].map(|name| Member::Player(room.join(name, now).unwrap()));
    room.apply(Member::Host, &Command::Next { round: None }, now)
        .unwrap();
    let miss = Command::from("x".parse::<Move>().unwrap());
    room.apply(players[0], &miss, now).unwrap();

    for member in [Member::Host, players[0], players[1]] {
        let everything = format!("{:?}", room.view(member, now).unwrap());
        assert!(
            !everything.contains("walrus") && !everything.contains("badger"),
            "{everything}"
        );
    }
    room.apply(players[1], &miss, now).unwrap();
    let view = room.view(players[0], now).unwrap();
    assert_eq!(view.board().unwrap().answer(), Some("walrus"));
}

#[test]
fn every_mode_is_found_by_its_name() {
    assert_eq!(
        [Mode::Race, Mode::Together, Mode::Homework, Mode::Party].map(|mode| mode.to_string()),
        ["race", "together", "homework", "party"]
    );
    assert_eq!("party".parse(), Ok(Mode::Party));
    assert!("relay".parse::<Mode>().is_err());
}

#[test]
fn a_board_from_another_copy_counts_in_the_views() {
    let word = Game::new(entries("cat")[0].clone(), Rules::default());
    let mut won = word.clone();
    won.guess("cat").unwrap();
    let mut header = Header::new(Mode::Race, 1);
    header.round = 1;
    let seats = vec![Seat::new(SeatId(1), "Ada")];
    let room = RoomState::restore(header, seats, [(1, word.into())], []);
    let solved = |room: &RoomState| {
        room.view(Member::Host, Moment(0))
            .unwrap()
            .headcount()
            .solved
    };
    assert_eq!(solved(&room), 0);
    assert_eq!(
        solved(&room.with_board(1, BoardOwner::Seat(SeatId(1)), won.into())),
        1
    );
}
