use hangman_core::solver::{Review, Solver};
use hangman_core::words::{self, Entry};
use hangman_core::{Board, Game, Rules, Solution, Status};

use crate::{entries, played, speaking};

fn solutions(
    list: &[Entry],
) -> impl DoubleEndedIterator<Item = &Solution> + ExactSizeIterator + Clone {
    list.iter().map(Entry::word)
}

fn play_out(solver: &Solver, word: &Solution, rules: &Rules) -> Board {
    let mut game = Game::new(word.clone(), rules.clone());
    while let Some(suggestion) = solver.suggest(&game.board()) {
        game.guess(&suggestion.letter).unwrap();
    }
    game.board()
}

#[test]
fn candidates_respect_hits_and_misses() {
    let list = entries("hello hills hulls halls lolly hall");
    let solver = Solver::new(solutions(&list), &Rules::default());
    let fitting = |pattern, missed| {
        solver
            .suggest(&Board::from_pattern(pattern, missed, Rules::default()).unwrap())
            .unwrap()
            .candidates
    };
    assert_eq!(
        [
            fitting("h_ll_", ""),
            fitting("h_ll_", "ai"),
            fitting("__ll_", "h"),
            fitting("ж____", "")
        ],
        [4, 2, 0, 0]
    );
    assert_eq!(
        solver.suggest(&played("hall", Rules::default(), "hall").board()),
        None
    );
}

#[test]
fn a_sweep_is_what_playing_board_by_board_gives() {
    let (rules, odd) = (
        Rules::default().with_lives(4).unwrap(),
        entries("zyzzyva жук o'clock ab-cd"),
    );
    let known = solutions(words::wide()).filter(|word| word.letter_count() <= 5);
    let bank = words::bank(rules.language()).unwrap();
    let tested: Vec<&Solution> = known
        .clone()
        .step_by(9)
        .chain(solutions(bank).step_by(40))
        .chain(solutions(&odd))
        .collect();
    let sweep = Solver::new(known.clone(), &rules).sweep(tested.iter().copied(), |_| {});

    let solver = Solver::new(known, &rules);
    let boards: Vec<Board> = tested
        .iter()
        .rev()
        .map(|word| play_out(&solver, word, &rules))
        .collect();
    assert_eq!(sweep.total.games, boards.len());
    assert_eq!(
        sweep.total.wins,
        boards
            .iter()
            .filter(|board| board.status() == Status::Won)
            .count()
    );
    assert_eq!(
        sweep.total.misses,
        boards.iter().map(Board::misses).sum::<usize>()
    );
}

#[test]
fn the_search_beats_the_commonest_letter() {
    let list: Vec<&Solution> = solutions(words::wide())
        .filter(|word| word.letter_count() == 4)
        .collect();
    let greedy_wins = |answer: &&&Solution| {
        let places = |word: &str, letter| word.chars().map(|own| own == letter).collect::<Vec<_>>();
        let (mut left, mut untried, mut misses) =
            (list.clone(), ('a'..='z').collect::<Vec<_>>(), 0);
        while left.len() > 1 && misses < 6 {
            untried.sort_by_cached_key(|&letter| {
                left.iter()
                    .filter(|word| word.as_str().contains(letter))
                    .count()
            });
            let letter = untried.pop().unwrap();
            misses += usize::from(!answer.as_str().contains(letter));
            left.retain(|word| places(word.as_str(), letter) == places(answer.as_str(), letter));
        }
        misses < 6
    };
    let sample: Vec<&Solution> = list.iter().copied().step_by(4).collect();
    let wins = Solver::new(list.iter().copied(), &Rules::default())
        .sweep(sample.iter().copied(), |_| {})
        .total
        .wins;
    assert!(wins > sample.iter().filter(greedy_wins).count());
}

#[test]
fn it_expects_the_forms_that_its_list_makes_of_other_words() {
    let stems = "black track crack smack snack stack whack knack quack slack";
    let forms = stems
        .split(' ')
        .flat_map(|stem| ["", "ing"].map(|ending| format!("{stem}{ending}")));
    let forms: Vec<String> = forms.chain(["bijouck".to_owned()]).collect();
    let list = entries(&forms.join(" "));
    let board = Board::from_pattern("bi_oucking", "", Rules::default()).unwrap();
    let suggestion = Solver::new(solutions(&list), &Rules::default())
        .suggest(&board)
        .unwrap();
    assert_eq!((suggestion.candidates, &*suggestion.letter), (0, "j"));
}

#[test]
fn among_a_few_known_words_it_tries_the_letter_that_unknown_ones_would_have() {
    for (others, letter) in [
        ("crank frank prank trank drank", "r"),
        ("clank flank plank slank glank", "l"),
    ] {
        let longer: Vec<String> = others.split(' ').map(|word| format!("{word}s")).collect();
        let list = entries(&format!("blank brank {}", longer.join(" ")));
        let board = Board::from_pattern("__ank", "", Rules::default()).unwrap();
        let solver = Solver::new(solutions(&list), &Rules::default());
        let after_b = Board::from_pattern("b_ank", "", Rules::default()).unwrap();
        assert_eq!(solver.suggest(&board).unwrap().letter, "b");
        assert_eq!(solver.suggest(&after_b).unwrap().letter, letter);
    }
}

#[test]
fn it_learns_from_the_whole_of_a_long_list() {
    // Only the one word in the middle tells that a "q" follows "zx".
    let letters = |number: usize| {
        (0..4).map(move |place| {
            char::from(b"abcdefghijklmnoprstu"[number / 20_usize.pow(place) % 20])
        })
    };
    let mut words: Vec<String> = (0..90_000)
        .map(|number| letters(number).collect())
        .collect();
    words.insert(45_001, "zxqzxqzxq".to_owned());
    let list = entries(&words.join(" "));
    let board = Board::from_pattern("zx_zx_", "", Rules::default()).unwrap();
    assert_eq!(
        Solver::quick(solutions(&list), &Rules::default())
            .suggest(&board)
            .unwrap()
            .letter,
        "q"
    );
}

#[test]
fn it_plays_phrases_and_any_alphabet() {
    let (rules, list) = (speaking("ru"), entries("кошка мошка собака"));
    let solver = Solver::new(solutions(&list), &rules);
    assert_eq!(
        play_out(&solver, list[1].word(), &rules).status(),
        Status::Won
    );
    assert_eq!(
        play_out(&solver, &Solution::new("кошка собака").unwrap(), &rules).status(),
        Status::Won
    );
}

#[test]
fn a_review_waits_for_the_end_and_weighs_each_guess() {
    let list = entries("cat bat hat dog");
    assert_eq!(
        Review::of(&played("cat", Rules::default(), "a"), solutions(&list)),
        None
    );
    let game = played("cat", Rules::default(), "a z cat");
    let review = Review::of(&game, solutions(&list)).unwrap();
    let steps: Vec<_> = review
        .steps
        .iter()
        .map(|step| format!("{} {:.2}", step.candidates, step.chance))
        .collect();
    assert_eq!(steps, ["4 0.75", "3 0.00", "3 0.33"]);
    assert_eq!(review.steps[1].best, "t");
    assert_eq!(format!("{:.0} {:.2}", review.skill, review.luck), "44 0.92");
}
