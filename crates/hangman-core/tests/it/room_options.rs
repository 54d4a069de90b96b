//! The timer, teams, hints, parties, and who gets the credit.

use hangman_core::room::{Mode, Settings};

use crate::room_script::{play, play_with};

fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

#[test]
fn whoever_joins_after_the_answer_has_shown_waits_for_the_next_word() {
    play(
        Mode::Race,
        "cat owl",
        "
        Ada joins
        host moves on
        Ada guesses cat
        Bo joins
        Bo guesses cat => WordIsOver
        host sees ___ = cat 1.Ada:250
        host moves on
        Bo guesses owl
        report cat 1/1, owl 1/1, Ada 1/1, Bo 1/1
        ",
    );
}

#[test]
fn when_the_time_is_up_open_boards_are_unsolved() {
    play_with(
        settings(|settings| settings.seconds = Some(10)),
        Mode::Race,
        "cat owl",
        "
        Ada joins
        Bo joins
        clock 50000
        host moves on
        clock 59999
        Ada guesses cat
        Bo sees ___ 1.Ada:250
        clock 60000
        Bo guesses cat => TimeIsUp
        Bo sees ___ = cat 1.Ada:250
        report cat 1/2, Ada 1/1, Bo 0/1
        clock 999999
        host moves on from 1
        Bo guesses owl
        ",
    );
}

#[test]
fn a_room_moves_on_by_itself_one_word_at_a_time_and_then_ends() {
    let settings =
        settings(|settings| (settings.seconds, settings.moves_on_alone) = (Some(10), true));
    play_with(
        settings,
        Mode::Race,
        "cat duck heron",
        "
        Ada joins
        host moves on
        clock 1000
        Ada guesses cat
        clock 5999
        host sees ___ = cat 1.Ada:250
        clock 6000
        host sees ____ 1.Ada:250
        clock 900000
        host sees _____ 1.Ada:250
        clock 915000
        host sees _____ = heron closed 1.Ada:250
        ",
    );
}

#[test]
fn in_homework_each_pupil_has_her_own_time() {
    play_with(
        settings(|settings| settings.seconds = Some(10)),
        Mode::Homework,
        "cat owl",
        "
        Ada joins
        Bo joins
        Ada moves on
        Ada guesses c
        clock 10000
        Bo moves on
        Ada guesses a => TimeIsUp
        Ada sees c__ = cat
        Bo guesses cat
        Ada moves on
        report cat 1/2, Bo 1/1, Ada 0/1
        ",
    );
}

#[test]
fn a_word_of_homework_with_no_guess_never_counts() {
    play(
        Mode::Homework,
        "cat owl fox",
        "
        Ada joins
        Ada moves on
        Ada guesses cat
        Ada moves on
        host ends
        report cat 1/1, Ada 1/1
        ",
    );
}

#[test]
fn teams_fill_evenly_and_score_their_mean() {
    play_with(
        settings(|settings| settings.teams = 2),
        Mode::Race,
        "cat",
        "
        Ada joins
        Bo joins
        Cy joins
        host sees no board [2 with 0] [1 with 0]
        host puts Ada in team 1
        host puts Ada in team 2 => NoTeam
        Di joins
        host moves on
        host puts Ada in team 0 => TeamsAreFixed
        Ada guesses cat
        host sees ___ [2 with 0] [2 with 125] 1.Ada:250
        ",
    );
}

#[test]
fn a_hint_costs_a_life_where_the_room_has_them() {
    play_with(
        settings(|settings| settings.has_hints = true),
        Mode::Race,
        "cat",
        "
        Ada joins
        host moves on
        Ada asks for a hint
        Ada guesses cat
        Ada sees cat = cat 1.Ada:150
        ",
    );
}

#[test]
fn together_only_a_players_own_guesses_are_credited() {
    play(
        Mode::Together,
        "cat",
        "
        Ada joins
        Bo joins
        Cy joins
        host moves on
        Ada guesses c
        host skips Bo
        host skips Bo => StaleRound
        Cy guesses x
        host guesses cat
        report cat 1/1, Ada 1/1, Bo 0/0, Cy 0/1
        ",
    );
}

#[test]
fn a_partys_setter_scores_by_the_others_misses_if_one_of_them_solves_it() {
    play(
        Mode::Party,
        "",
        "
        Ada joins
        host moves on => TooFewPlayers
        Bo joins
        Cy joins
        host moves on
        Bo guesses c => NotStarted
        Bo sets owl => NotYourTurn
        Ada sets cat
        Ada sets dog => NoWordWanted
        Ada guesses cat => OwnWord
        Bo guesses x
        Bo guesses cat
        host sees ___ (Ada sets) 1.Bo:550
        report Bo 0/0, Ada 0/0, Cy 0/0
        Cy guesses x
        Cy guesses y
        Cy guesses cat
        host sees ___ = cat (Ada sets) 1.Bo:550 2.Cy:445 3.Ada:150
        host moves on
        Bo sets quiz
        Ada guesses x
        host moves on
        host sees no board (Cy sets) 1.Bo:550 2.Cy:445 3.Ada:150
        report quiz 0/2, cat 2/2, Bo 1/1, Cy 1/2, Ada 0/1
        ",
    );
}

#[test]
fn a_setter_who_has_left_is_skipped_and_the_party_ends_after_its_laps() {
    play_with(
        settings(|settings| settings.laps = 2),
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        host moves on
        host skips Ada
        host skips Ada => StaleRound
        Bo sets owl
        host moves on
        Ada sets cat
        host moves on
        host sees no board (Bo sets)
        host moves on => NoMoreWords
        host skips
        host sees no board (Bo sets) closed
        ",
    );
}

#[test]
fn the_host_can_show_the_answer_before_everyone_has_finished() {
    play(
        Mode::Race,
        "cat owl",
        "
        Ada joins
        Bo joins
        host reveals => NotStarted
        host moves on
        Ada guesses cat
        Ada reveals => HostOnly
        host reveals
        Bo sees ___ = cat 1.Ada:250
        Bo guesses cat => WordIsOver
        Ada guesses x => GameOver
        report cat 1/2, Ada 1/1, Bo 0/1
        ",
    );
}

#[test]
fn a_party_ends_with_its_last_word() {
    play(
        Mode::Party,
        "",
        "
        Ada joins
        Bo joins
        host moves on
        Ada sets cat
        host moves on
        Bo sets owl
        Ada guesses owl
        host sees ___ = owl (Bo sets) closed 1.Ada:650
        ",
    );
}
