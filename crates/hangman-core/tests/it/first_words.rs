use std::collections::HashSet;

use hangman_core::words::{Entry, first};
use hangman_core::{Clue, Emoji, Game, Language, Rules, Solution, Status};

fn list(language: &str, clues: &str) -> &'static [Entry] {
    first::list(&language.parse().unwrap(), Some(&clues.parse().unwrap())).unwrap()
}

fn clue_of(word: &str, language: &str, clues: &str) -> Option<&'static str> {
    let entry = list(language, clues)
        .iter()
        .find(|entry| entry.word().as_str() == word);
    entry.unwrap().clue().map(Clue::as_str)
}

#[test]
fn every_language_has_the_whole_table_and_is_won_on_its_own_keys() {
    let english = list("en", "de");
    assert!(english.len() >= 500);
    assert!(
        english
            .iter()
            .filter_map(Entry::picture)
            .collect::<HashSet<_>>()
            .len()
            >= 300
    );
    for tag in first::languages() {
        let language: Language = tag.parse().unwrap();
        let entries = list(tag, "en");
        let words: HashSet<_> = entries
            .iter()
            .map(|entry| language.lower(entry.word().as_str()))
            .collect();
        let categories: HashSet<_> = entries
            .iter()
            .map(|entry| entry.category().unwrap())
            .collect();
        assert_eq!(words.len(), english.len(), "{tag}");
        assert!(categories.len() >= 20);
        assert!(
            entries.iter().filter_map(Entry::article).count() >= 350,
            "{tag}"
        );
        for entry in entries {
            let mut game = Game::new(
                entry.clone(),
                Rules::default()
                    .with_language(language.clone())
                    .with_lives(26)
                    .unwrap(),
            );
            assert_eq!(game.board().article(), entry.article());
            for key in game.board().keys() {
                let mut tried = game.clone();
                if tried.guess(&key).is_ok_and(hangman_core::Outcome::is_right) {
                    game = tried;
                }
            }
            assert_eq!(game.status(), Status::Won, "{}", entry.word());
        }
    }
}

#[test]
fn a_clue_that_is_spelt_like_its_word_is_left_out() {
    assert_eq!(clue_of("Hand", "de", "fr"), Some("main"));
    assert_eq!(clue_of("Hand", "de", "en"), None);
    assert_eq!(clue_of("agua", "es", "pt"), None);
    assert_eq!(clue_of("grey", "en-GB", "en-US"), None);
    assert_eq!(first::list(&"ja".parse().unwrap(), None), None);
    assert_eq!(
        first::category("ANIMALS", &"fr".parse().unwrap()),
        Some("animaux")
    );
}

#[test]
fn a_picture_is_held_back_and_saved_as_a_clue_is() {
    let entry = Entry::from(Solution::new("Hund").unwrap())
        .with_picture(Emoji::new("🐶"))
        .with_article("der");
    let mut game = Game::new(entry.clone(), Rules::default().with_clue_after(2));
    assert_eq!(
        (game.board().picture(), game.board().article()),
        (None, Some("der"))
    );
    game.hint().unwrap();
    assert_eq!(game.board().picture(), entry.picture());
    assert_eq!(Game::restore(&game.save()), Ok(game));
    assert!(
        !Game::new(entry.without_help(), Rules::default())
            .board()
            .has_clue()
    );
    for (text, is_emoji) in [
        ("7️⃣", true),
        ("🇺🇦", true),
        ("👩🏽‍🏫", true),
        ("#", false),
        ("é", false),
        ("🐶 dog", false),
    ] {
        assert_eq!(Emoji::new(text).is_some(), is_emoji, "{text}");
    }
}
