//! Spelling in order, the first letter, and one player's help.

use std::sync::Arc;

use hangman_core::room::{
    Change, Command, Header, Member, Mode, Moment, RoomRefusal, RoomState, Seat, SeatId,
};
use hangman_core::words::Dealer;
use hangman_core::{Game, Move, Outcome, Refusal, Rules, Status};
use proptest::prelude::*;

use crate::{entries, play, played, seeded, speaking};

fn in_order() -> Rules {
    Rules::default().with_in_order(true)
}

#[test]
fn a_letter_uncovers_only_the_next_place() {
    let game = played("banana split", in_order(), "b a n");
    assert_eq!(game.board().progress(), "ban___ _____");
    assert_eq!(
        played("a cat", in_order(), "a c").board().progress(),
        "a c__"
    );
}

#[test]
fn letters_in_the_wrong_order_cost_a_life() {
    let board = played("bridge", in_order(), "b r i g d g e").board();
    assert_eq!(
        (board.status(), board.lives_left(), board.is_spelt()),
        (Status::Won, 5, false)
    );
}

#[test]
fn a_wrong_letter_is_a_repeat_only_at_the_same_place() {
    let mut game = played("otter", in_order(), "x otto");
    assert_eq!(game.guess("X"), Err(Refusal::AlreadyGuessed("X".into())));
    assert_eq!(game.board().outcome_of("x"), Some(Outcome::Miss));
    play(&mut game, "o");
    assert_eq!(
        [game.board().outcome_of("x"), game.board().outcome_of("o")],
        [None, None]
    );
    assert_eq!(game.guess("x"), Ok(Outcome::Miss));
}

#[test]
fn a_tile_of_several_letters_is_typed_as_on_a_keyboard_or_whole() {
    let korean = || speaking("ko").with_in_order(true);
    let mut game = played("각자", korean(), "ㄱ ㅏ");
    assert_eq!(game.board().found_in(0), ["ㄱ", "ㅏ"]);
    assert_eq!(game.guess("ㅈ"), Ok(Outcome::Miss));
    play(&mut game, "ㄱ 자");
    assert_eq!(game.status(), Status::Won);
    assert!(played("Maße", in_order(), "m a s s e").board().is_spelt());
}

#[test]
fn a_hint_gives_one_place_and_no_wrong_word_is_free() {
    assert_eq!(played("eerie", in_order(), "?").board().progress(), "e____");
    assert_eq!(
        played("eerie", in_order().with_free_wrong_words(true), "eery").lives_left(),
        5
    );
}

#[test]
fn a_word_is_spelt_in_order_without_a_fault_or_whole_at_once() {
    for (rules, guesses, is_spelt) in [
        (in_order(), "o w l", true),
        (in_order(), "o owl", true),
        (in_order(), "? w l", false),
        (in_order(), "oul owl", false),
        (Rules::default(), "owl", true),
        (Rules::default(), "o w l", false),
        (Rules::default(), "o owl", false),
    ] {
        assert_eq!(
            played("owl", rules, guesses).board().is_spelt(),
            is_spelt,
            "{guesses}"
        );
    }
}

#[test]
fn the_first_tile_shows_unless_it_is_the_only_one() {
    let rules = || Rules::default().with_first_letter(true);
    assert_eq!(played("'eagle", rules(), "").board().progress(), "'e____");
    assert_eq!(played("eagle", rules(), "e").board().progress(), "e___e");
    assert_eq!(played("a", rules(), "").board().progress(), "_");
    assert_eq!(played("owl", rules(), "l w").status(), Status::Won);
    assert!(
        played("owl", rules().with_in_order(true), "w l")
            .board()
            .is_spelt()
    );
}

#[test]
fn spelling_from_the_given_letter_costs_nothing() {
    let spell = |word: &str, letters: &str| {
        let mut game = played(word, in_order().with_first_letter(true), "");
        letters.split(' ').for_each(|letter| _ = game.guess(letter));
        (game.status(), game.lives_left())
    };
    assert_eq!(spell("owl", "o w l"), (Status::Won, 6));
    assert_eq!(spell("llama", "l l a m a"), (Status::Won, 6));
    assert_eq!(spell("사과", "ㅅ ㅏ ㄱ ㅗ ㅏ"), (Status::Won, 6));
    assert_eq!(spell("owl", "w o l"), (Status::Won, 5));
}

#[test]
fn an_evil_game_ignores_both_rules() {
    let rules = in_order().with_first_letter(true);
    let game = Game::evil(&entries("owl fox"), rules, &mut Dealer::with_seed(1)).unwrap();
    assert_eq!(
        (game.board().progress(), game.rules().in_order()),
        ("___", false)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_of_spelling_is_restored_as_it_was(
        word in "[abß각]{1,5}",
        guesses in proptest::collection::vec("[absㄱㅏ?]", 0..12),
        first_letter: bool,
        free_hints: bool,
    ) {
        let rules = in_order().with_first_letter(first_letter).with_free_hints(free_hints);
        let mut game = played(&word, rules, "");
        for guess in guesses {
            _ = game.make(&guess.parse().unwrap());
            prop_assert_eq!(&Game::restore(&game.save()).unwrap(), &game);
            prop_assert_eq!(game.board().status(), game.status());
        }
    }
}

const ADA: Member = Member::Player(SeatId(1));
const BO: Member = Member::Player(SeatId(2));
const NOW: Moment = Moment(0);

/// A race at its first word, in which Ada has every help.
fn race_with_help() -> RoomState {
    let mut ada = Seat::new(SeatId(1), "Ada");

    ada.help.extra_lives = 3;
    ada.help.first_letter = true;
    ada.help.free_hints = true;
    let mut header = Header::new(Mode::Race, 2);
    header.round = 1;
    let words = ["otter", "owl"].map(|word| Arc::new(played(word, Rules::default(), "")));
    RoomState::restore(
        header,
        vec![ada, Seat::new(SeatId(2), "Bo")],
        (1..).zip(words),
        [],
    )
}

fn guess(room: &mut RoomState, member: Member, text: &str) -> Vec<Change> {
    let played: Move = text.parse().unwrap();
    room.apply(member, &played.into(), NOW).unwrap()
}

#[test]
fn help_is_one_players_alone() {
    let mut room = race_with_help();
    room.apply(ADA, &Move::Hint.into(), NOW).unwrap();
    let board = |room: &RoomState, member| {
        let view = room.view(member, NOW).unwrap();
        (
            view.board().unwrap().progress().to_owned(),
            view.board().unwrap().lives_left(),
        )
    };
    assert_eq!(board(&room, ADA), ("ott__".into(), 9));
    assert_eq!(board(&room, BO), ("_____".into(), 6));
    assert_eq!(
        room.apply(BO, &Move::Hint.into(), NOW),
        Err(RoomRefusal::NoHints.into())
    );
}

#[test]
fn help_shows_neither_on_the_hosts_screen_nor_in_the_points() {
    let mut room = race_with_help();
    let host = room.view(Member::Host, NOW).unwrap();
    assert_eq!(host.players()[0].progress, host.players()[1].progress);
    guess(&mut room, ADA, "x");
    guess(&mut room, ADA, "otter");
    assert_eq!(room.seats()[0].points, 550);
}

#[test]
fn each_player_finishes_each_word_once() {
    let finished = |changes: Vec<Change>| -> Vec<(i64, Status)> {
        let finished = changes.into_iter().filter_map(|change| match change {
            Change::Finished { seat, game, .. } => Some((seat.0, game.status())),
            _ => None,
        });
        finished.collect()
    };
    let mut room = race_with_help();
    assert_eq!(finished(guess(&mut room, ADA, "otter")), [(1, Status::Won)]);
    let mut host = |command| finished(room.apply(Member::Host, &command, NOW).unwrap());
    assert_eq!(
        host(Command::Next { round: None }),
        [(2, Status::InProgress)]
    );
    guess(&mut room, ADA, "x");
    let mut host = |command| finished(room.apply(Member::Host, &command, NOW).unwrap());
    assert_eq!(host(Command::End).len(), 2);
    assert_eq!(host(Command::End), []);
}
