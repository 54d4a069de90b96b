use hangman_core::words::Entry;
use hangman_core::{Cell, Clue, Game, Rules, Solution, Status};
use proptest::prelude::*;

use crate::{seeded, speaking};

prop_compose! {
    fn any_game()(
        text in "[a-fA-Féñßıİσς]{1,8}([ '-][a-fñ0-9]{1,5})?|\\PC{1,12}",
        language in prop::sample::select(&["en", "es", "de", "tr", "el", "sv", "ja"][..]),
        lives in 1..=26_u8,
        strict: bool,
        free: bool,
    ) -> Option<Game> {
        let rules = speaking(language).with_lives(lives).unwrap().with_strict_accents(strict);
        let entry = Entry::from(Solution::lenient(&text).ok()?).with_clue(Clue::new(&format!("zz {text}")).ok());
        Some(Game::new(entry, rules.with_free_wrong_words(free)))
    }
}

fn game() -> impl Strategy<Value = Game> {
    any_game().prop_filter_map("no solution", |game| game)
}

fn moves() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[a-hÉñßIσ?7]|[a-c]{2}|\\PC{0,2}", 0..25)
}

fn make(game: &mut Game, text: &str) -> bool {
    if text == "?" {
        game.hint()
    } else {
        game.guess(text)
    }
    .is_ok()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn replay_equals_play(start in game(), moves in moves()) {
        let mut game = start.clone();
        let mut boards = vec![game.board()];
        let accepted: Vec<&String> = moves.iter().filter(|text| make(&mut game, text)).collect();
        let mut replay = start;
        for text in accepted {
            prop_assert!(make(&mut replay, text));
            boards.push(replay.board());
        }
        prop_assert_eq!(&replay, &game);
        prop_assert_eq!(boards, (0..=game.turns().len()).map(|moves| game.board_after(moves)).collect::<Vec<_>>());
        prop_assert_eq!(Game::restore(&game.save()), Ok(game));
    }

    #[test]
    fn a_refusal_changes_nothing(mut game in game(), moves in moves()) {
        for text in moves {
            let before = game.clone();
            prop_assert_eq!(make(&mut game, &text), game != before);
        }
    }

    #[test]
    fn an_unfinished_board_never_holds_the_answer(mut game in game(), moves in moves()) {
        for text in moves {
            let board = game.board();
            if board.status() == Status::InProgress {
                prop_assert_eq!(board.answer(), None);
                prop_assert!(board.cells().any(|cell| cell == Cell::Hidden));
                let clue = board.clue().unwrap_or_default();
                prop_assert!(clue.contains("___") && clue != format!("zz {}", game.solution()), "{}", clue);
            }
            make(&mut game, &text);
        }
    }

    #[test]
    fn every_solution_can_be_won_without_a_miss(start in game()) {
        let mut whole = start.clone();
        whole.guess(start.solution().as_str()).unwrap();
        prop_assert_eq!(whole.status(), Status::Won);

        let mut game = start;
        for cell in whole.board().cells() {
            if let Cell::Letter(letter) = cell {
                make(&mut game, letter);
            }
        }
        prop_assert_eq!(game.board().score(), Some(game.rules().lives()));
    }

    #[test]
    fn damaged_saves_never_panic(game in game(), cut in 0..80_usize, patch in "[\t\n0-9a-f]{0,3}") {
        let saved: Vec<char> = game.save().chars().collect();
        let (head, tail) = saved.split_at(cut.min(saved.len()));
        let damaged: String = head.iter().copied().chain(patch.chars()).chain(tail.iter().copied()).collect();
        if let Ok(game) = Game::restore(&damaged) {
            prop_assert!(Rules::LIVES.contains(&game.board().rules().lives()));
        }
    }
}
