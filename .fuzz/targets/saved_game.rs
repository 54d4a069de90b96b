#![no_main]

use hangman_core::Game;

// Any text is refused, or gives a game that can be shown, played on and saved again.
libfuzzer_sys::fuzz_target!(|saved: &str| {
    let Ok(mut game) = Game::restore(saved) else {
        return;
    };
    for played in ["e", "?", "ㅏ", "otter"] {
        let board = game.board();
        _ = (board.cells().count(), board.keys(), board.is_spelt());
        _ = game.make(&played.parse().unwrap());
    }
    let again = Game::restore(&game.save()).unwrap();
    assert_eq!(again.board().progress(), game.board().progress());
});
