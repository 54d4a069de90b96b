//! The full screen, in a pseudo-terminal.

use std::process::Command;

use crate::support::terminal::Terminal;
use crate::support::{Home, signal};

/// The program has no way to make it panic, so that one test runs the guard by itself.
#[path = "../../src/terminal/guard.rs"]
#[expect(dead_code, reason = "the test starts no server")]
mod guard;

const ESC: &str = "\x1b";

fn start(home: &Home, arguments: &str) -> Terminal {
    Terminal::start(&home.command(arguments))
}

#[test]
fn one_key_is_one_guess() {
    let home = Home::new();
    home.write(
        "list",
        "word,clue,category\notter,It swims in rivers,animals",
    );
    let mut terminal = start(&home, "play --words list");
    assert!(
        terminal
            .shows(&[
                "_ _ _ _ _",
                "animals · 5 letters",
                "It swims",
                "whole word",
                "hint"
            ])
            .screen()
            .alternate_screen()
    );
    terminal
        .press("tx")
        .shows(&["_ T T _ _", "5 lives", "Missed: X", "[T]"]);
    terminal
        .press("t")
        .shows(&["T has been tried already."])
        .press("7")
        .shows(&["'7' is not a letter."]);
    terminal
        .press("?")
        .shows(&["O T T _ _", "4 lives"])
        .press("\rottex\x7fr")
        .shows(&["Whole word: otter"]);
    insta::assert_snapshot!(
        terminal
            .press("\r")
            .shows(&["You won with 4 lives left!", "review the game"])
            .screen()
            .contents()
    );
    assert!(terminal.press("n").ends_restored());
}

#[test]
fn arrows_shortcuts_and_pasted_text_are_never_guesses() {
    let home = Home::new();
    let mut terminal = start(&home, "play --word cat");
    terminal
        .shows(&["6 lives"])
        .press("\x1b[A\x1b[D\x1bOP\x1b[3~\x1bx\x18\x1b[200~xyz\r\x1b[201~c")
        .shows(&["C _ _", "6 lives"]);
    assert_eq!(
        home.json("resume", "")[0]["guesses"],
        serde_json::json!(["C"])
    );
}

#[test]
fn it_wraps_follows_a_resize_and_says_when_it_cannot_fit() {
    let home = Home::new();
    let mut terminal = start(
        &home,
        "play --word the~quick~brown~fox~jumps~over~the~lazy~dog~again",
    );
    terminal
        .shows(&["6 lives"])
        .press("thequickbrownfxjmpsvlazyd")
        .shows(&["T H E   Q U I C K", "J U M P S", "A _ A I N", "▄▄▄▄"]);
    terminal
        .resize(30, 10)
        .shows(&["too small"])
        .resize(50, 22)
        .shows(&["B R O W N", "A _ A I N", "6 lives"]);
}

#[test]
fn the_longest_word_and_clue_fit() {
    let home = Home::new();
    home.write(
        "list",
        format!("{}z\t{}end", "a".repeat(119), "clue ".repeat(59)),
    );
    start(&home, "play --words list --lives 26")
        .shows(&["26 lives"])
        .press("z")
        .shows(&["_ Z", "clue end", "26 lives", "[Z]"]);
}

#[test]
fn another_script_brings_its_alphabet_and_wide_letters_stay_aligned() {
    let home = Home::new();
    start(home.write("list", "кошка\n"), "play --words list")
        .shows(&["А  Б  В", "Я"])
        .press("к")
        .shows(&["К _ _ К _"]);
    start(&home, "play --word 漢字漢")
        .shows(&["_  _  _"])
        .press("字")
        .shows(&["_  字 _"]);
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let home = Home::new();
    for key in [ESC, "\x03"] {
        assert!(
            start(&home, "play")
                .shows(&["6 lives"])
                .press(key)
                .shows(&["hangman resume"])
                .ends_restored()
        );
    }
    for name in ["TERM", "INT", "HUP"] {
        let mut terminal = start(&home, "play");
        signal(
            terminal.shows(&["6 lives"]).child.process_id().unwrap(),
            name,
        );
        assert!(!terminal.ends_restored());
    }
}

#[test]
fn the_terminal_is_restored_before_a_panic_is_reported() {
    if std::env::var_os("PANIC_ON_THE_FULL_SCREEN").is_some() {
        std::mem::forget(guard::Guard::full_screen().unwrap());
        panic!("on purpose");
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(["before_a_panic_is_reported", "--nocapture"])
        .env("PANIC_ON_THE_FULL_SCREEN", "1")
        .current_dir(".");
    let mut terminal = Terminal::start(&command);
    assert!(!terminal.shows(&["on purpose"]).ends_restored());
    assert!(terminal.bytes().contains("\x1b[?1049h"));
}

#[test]
fn an_asked_word_never_shows() {
    let home = Home::new();
    for (arguments, board) in [
        ("play --ask", "_ _ _ _ _ _"),
        ("play --ask --plain", "Word: _ _ _ _ _ _"),
    ] {
        let mut terminal = start(&home, arguments);
        terminal
            .shows(&["The word"])
            .press("walrus\r")
            .shows(&[board]);
        assert!(!terminal.bytes().contains("walrus"));
    }
}

#[test]
fn plain_lines_have_no_escape_codes_and_no_color_is_honoured() {
    let home = Home::new();
    for command in [
        home.command("play --word cat --plain").env("TERM", "xterm"),
        home.command("play --word cat").env("TERM", "dumb"),
    ] {
        let mut terminal = Terminal::start(command);
        terminal
            .shows(&["Your guess"])
            .press("c\n")
            .shows(&["Word: C _ _"]);
        assert!(!terminal.bytes().contains(ESC));
    }
    for (value, has_colour) in [("", true), ("1", false)] {
        let screen = Terminal::start(home.command("play").env("NO_COLOR", value))
            .shows(&["6 lives"])
            .screen();
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        assert_eq!(
            cells.any(|(row, column)| screen.cell(row, column).unwrap().fgcolor()
                != vt100::Color::Default),
            has_colour
        );
    }
}

#[test]
fn a_killed_run_resumes_with_the_same_board_round_and_points() {
    let home = Home::new();
    let mut terminal = start(
        home.write("list", "otter"),
        "story --skip-story --name Ada --words list",
    );
    terminal
        .shows(&["7 lives"])
        .press("oter")
        .shows(&["750 points", "Play on"])
        .press("ytx")
        .shows(&["Missed: X"]);
    signal(terminal.child.process_id().unwrap(), "KILL");
    start(&home, "resume").shows(&["Round 2 of 3, 750 points", "_ T T _ _", "6 lives"]);
}

#[test]
fn the_menu_is_worked_by_keys() {
    let home = Home::new();
    home.write("list", "otter")
        .play("story --skip-story --name =1+1 --words list", "otter n");
    let mut terminal = start(&home, "");
    insta::assert_snapshot!(terminal.shows(&["9. Exit", "Esc back"]).screen().contents());
    terminal
        .press("0")
        .shows(&["a number from 1 to 9"])
        .press("\x1b[B\x1b[B\x1b[B\r")
        .shows(&["=1+1", "750"])
        .press("e")
        .shows(&["Exported to"]);
    assert!(
        std::fs::read_to_string(home.path("hangman-scores.csv"))
            .unwrap()
            .contains("'=1+1,750,1")
    );
    terminal
        .press("\r")
        .shows(&["Statistics"])
        .press("\r63")
        .shows(&["36. weather"])
        .press("13\r")
        .shows(&["Category: food"])
        .press("79")
        .shows(&["really want to exit"]);
    assert!(terminal.press("n9y").shows(&["Goodbye"]).ends_restored());
}

#[test]
fn a_key_finishes_the_typed_text_and_does_nothing_else() {
    let home = Home::new();
    home.play("", "6 5 1");
    let mut terminal = start(&home, "story --name Ada");
    terminal
        .shows(&["You wake", "finish the text"])
        .press("\r")
        .shows(&["your thumb.", "go on"]);
}

#[test]
fn every_scene_fits_beside_its_art() {
    let home = Home::new();
    home.write("list", "otter").play("", "6 5 4");
    let [visits, walk_on] = ["1\r1\r2\r2\r3\r3\r", "4\r\r\r"];
    let rounds = [
        "n",
        "y\r\r\rabcdfgh\r",
        "y\r\r\roter\rn",
        "y\r\r\roter\ry\roter\ry\roter\r",
    ];
    for ending in rounds {
        let mut terminal = start(
            &home,
            &format!("story --words list --name {}", "W".repeat(32)),
        );
        let mut before = terminal.shows(&["Esc"]).frame_after("");
        for key in format!("\r{visits}{walk_on}{ending}").chars() {
            // No text has to scroll, and none has pushed the art away.
            assert!(
                !before.contains("scroll") && before.contains(['█', '▓']),
                "{before}"
            );
            before = terminal.press(&key.to_string()).frame_after(&before);
        }
        terminal.shows(&["The end: ", "░"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_ends_when_its_terminal_closes_without_a_signal() {
    use std::io::Read;

    let home = Home::new();
    let pty = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    // As it is not the program's controlling terminal, closing it sends no SIGHUP.
    let device = || {
        std::fs::File::options()
            .read(true)
            .write(true)
            .open(pty.master.tty_name().unwrap())
            .unwrap()
    };
    let mut child = home
        .command("play")
        .stdin(device())
        .stdout(device())
        .spawn()
        .unwrap();
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 200])
        .unwrap();
    drop(pty);
    crate::support::eventually(|| child.try_wait().unwrap().ok_or("it runs on".into()));
}
