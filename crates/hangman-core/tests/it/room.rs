use hangman_core::Rules;
use hangman_core::room::{Mode, Role, Room, RoomRefusal, Tally, next_turn};

use crate::played;

#[test]
fn points_follow_the_mode() {
    let won = played("cat", Rules::default(), "x cat").board();
    assert_eq!(
        [0, 1, 20].map(|earlier| Mode::Race.points(&won, earlier)),
        [550, 545, 500]
    );
    assert_eq!(
        (
            Mode::Homework.points(&won, 0),
            Mode::Together.points(&won, 0)
        ),
        (500, 100)
    );
    assert_eq!(
        Mode::Race.points(&played("cat", Rules::default(), "c").board(), 0),
        0
    );
}

#[test]
fn who_may_guess_and_move_on() {
    let [race, together, homework] =
        [Mode::Race, Mode::Together, Mode::Homework].map(|mode| Room::new(mode, 2));
    assert_eq!(
        race.check_guess(Role::Player, None),
        Err(RoomRefusal::NotStarted)
    );
    assert_eq!(
        race.at_round(1).check_guess(Role::Host, None),
        Err(RoomRefusal::PlayerOnly)
    );
    assert_eq!(
        race.at_round(2).check_guess(Role::Player, Some(1)),
        Err(RoomRefusal::StaleRound)
    );
    assert_eq!(
        race.at_round(1)
            .closed(true)
            .check_guess(Role::Player, None),
        Err(RoomRefusal::Closed)
    );
    assert_eq!(
        race.at_round(2).next_round(Role::Host, None, true),
        Err(RoomRefusal::NoMoreWords)
    );
    assert_eq!(together.at_round(1).check_guess(Role::Host, None), Ok(()));
    assert_eq!(
        together.at_round(1).check_guess(Role::Waiting, None),
        Err(RoomRefusal::NotYourTurn)
    );
    assert_eq!(homework.next_round(Role::Player, None, false), Ok(1));
    assert_eq!(
        homework.at_round(1).next_round(Role::Player, None, false),
        Err(RoomRefusal::WordUnfinished)
    );
    assert!(!race.shows_answer(false) && race.shows_answer(true) && homework.shows_answer(false));
}

#[test]
fn turns_go_round_and_pass_over_those_who_left() {
    assert_eq!(
        [None, Some(1), Some(2), Some(4)].map(|last| next_turn(&[1, 3, 4], last)),
        [1, 3, 3, 1].map(Some)
    );
    assert_eq!(next_turn::<u8>(&[], None), None);
}

#[test]
fn a_tally_sums_boards() {
    let (mut hard, mut easy) = (Tally::default(), Tally::default());
    for guesses in ["x y cat", "y dog"] {
        hard.add(&played("cat", Rules::default(), guesses).board());
    }
    easy.add(&played("cat", Rules::default(), "cat").board());
    assert_eq!(
        (hard.played(), hard.solved(), hard.wrong_letters()),
        (2, 1, vec!["Y", "X"])
    );
    assert!((hard.mean_misses() - 2.0).abs() < 1e-9 && hard.hardest_first(&easy).is_lt());
}
