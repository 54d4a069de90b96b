//! Practice, day by day.

use std::collections::BTreeMap;

use serde_json::json;

use crate::support::school::School;
use crate::support::{Client, Home};

/// Each word's clue is its number.
fn list_of(count: usize) -> String {
    (0..count)
        .map(|number| format!("{} - number {number}", word(number)))
        .collect::<Vec<_>>()
        .join("\n")
}

fn word(number: usize) -> String {
    let letter = |index: usize| char::from(b"abcdefghij"[index % 10]);
    format!("k{}l{}", letter(number / 10), letter(number))
}

struct Learner<'a> {
    client: &'a Client,
    path: String,
}

impl<'a> Learner<'a> {
    fn new(client: &'a Client, list: &str) -> Self {
        Self {
            client,
            path: format!("{list}/practice"),
        }
    }

    /// New, due and learned.
    fn counts(&self) -> [u64; 3] {
        let counts = self.client.get(&self.path).is(200);
        ["new", "due", "learned"].map(|name| counts[name].as_u64().unwrap())
    }

    /// The next game's path and its word's number.
    fn next(&self) -> Option<(String, usize)> {
        let reply = self.client.send("POST", &self.path, "");
        if reply.status == 409 {
            reply.refuses(409, "nothing_due");
            return None;
        }
        let game = format!("/games/{}", reply.is(201).as_str().unwrap());
        let clue = self.client.get(&game).json["clue"].take();
        Some((
            game,
            clue.as_str().unwrap()["number ".len()..].parse().unwrap(),
        ))
    }

    /// Tries the word's letters from first to last, which wins either kind of game with no miss.
    fn spell(&self, game: &str, number: usize) {
        for letter in word(number).chars() {
            self.client.guess(game, &letter.to_string());
        }
        assert_eq!(self.client.get(game).json["status"], "won");
    }

    fn lose(&self, game: &str) {
        assert_eq!(self.client.guesses(game, "u v w x y z")["status"], "lost");
    }

    /// Does a whole sitting without a miss, and gives its words in order.
    fn sit(&self) -> Vec<usize> {
        std::iter::from_fn(|| self.next())
            .inspect(|(game, number)| self.spell(game, *number))
            .map(|(_, number)| number)
            .collect()
    }
}

fn a_word_is_learned_only_once_it_is_spelt(home: &Home) {
    let school = School::new(home, &list_of(4), &[]);
    let learner = Learner::new(&school.teacher, &school.list);
    let play = |guesses| learner.client.guesses(&learner.next().unwrap().0, guesses);
    assert_eq!(learner.next(), learner.next());
    for guesses in ["a l k", "kalb", "c a l k", "d a l k"] {
        assert_eq!(play(guesses)["status"], "won");
    }
    assert_eq!((learner.counts(), learner.next()), ([0, 0, 1], None));

    home.pass_days(1);
    assert_eq!(learner.counts(), [0, 3, 1]);
    assert_eq!(play("a k a l a")["remaining_attempts"], 5);
    let (hinted, _) = learner.next().unwrap();
    learner
        .client
        .send("POST", &format!("{hinted}/hints"), "")
        .is(201);
    learner.client.guesses(&hinted, "a l c");
    play("k a l d");
    assert_eq!(learner.counts(), [0, 0, 2]);
}

fn a_lost_word_returns_within_five(home: &Home) {
    let school = School::new(home, &list_of(20), &[]);
    let learner = Learner::new(&school.teacher, &school.list);
    let mut order = Vec::new();
    let mut losses = Vec::new();
    while let Some((game, number)) = learner.next() {
        if order.len() < 8 || order.len() == 19 {
            learner.lose(&game);
            losses.push(order.len());
        } else {
            learner.spell(&game, number);
        }
        order.push(number);
    }
    for lost in losses {
        let wait = order[lost + 1..]
            .iter()
            .position(|&number| number == order[lost]);
        assert!(matches!(wait, Some(1..=4)), "{lost} in {order:?}");
    }
}

fn deleting_a_game_of_practice_loses_it(home: &Home) {
    let school = School::new(home, &list_of(1), &[]);
    let learner = Learner::new(&school.teacher, &school.list);
    learner.client.guesses(&learner.next().unwrap().0, &word(0));
    home.pass_days(10);
    learner.client.delete(&learner.next().unwrap().0).is(204);
    assert_eq!(learner.counts(), [0, 1, 0]);
}

fn a_mended_entry_keeps_its_history(home: &Home) {
    let school = School::new(home, &list_of(1), &[]);
    let learner = Learner::new(&school.teacher, &school.list);
    learner.sit();
    let entry = school.teacher.get(&school.list).json["entries"][0]["id"].take();
    let change = json!({"word": "kalla", "clue": null});
    school
        .teacher
        .patch(
            &format!("{}/entries/{}", school.list, entry.as_str().unwrap()),
            &change,
        )
        .is(200);
    home.pass_days(1);
    assert_eq!(learner.counts(), [0, 1, 0]);

    // With no clue, the word shows until the first move.
    let game = format!(
        "/games/{}",
        learner
            .client
            .send("POST", &learner.path, "")
            .is(201)
            .as_str()
            .unwrap()
    );
    assert_eq!(learner.client.get(&game).json["study"], "kalla");
    assert!(!learner.client.guess(&game, "k").text.contains("kalla"));
}

fn a_class_room_feeds_each_pupils_own_practice(home: &Home) {
    let school = School::new(home, &list_of(3), &["Ada", "Bo"]);
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    let [ada, bo] = [&ada, &bo].map(|pupil| Learner::new(pupil, &school.list));
    ada.client.get(&ada.path).refuses(404, "not_found");
    let room = school.room(json!({"mode": "homework", "lives": 1, "hold_practice": true}));
    ada.client.do_homework(&room, &["kala", "x", "c a l k"]);
    assert_eq!(ada.next(), None);

    school
        .teacher
        .post(&format!("{room}/end"), &json!({}))
        .is(200);
    assert_eq!([ada.counts(), bo.counts()], [[0, 1, 1], [3, 0, 0]]);
    assert_eq!(ada.sit(), [1]);
}

/// Thirteen weeks of a sitting each day, on 45 words, of which one is lost whenever a fortnight is up.
fn a_term_of_practice(home: &Home) {
    const HARD: usize = 7;
    let school = School::new(home, &list_of(45), &[]);
    let learner = Learner::new(&school.teacher, &school.list);
    let mut days: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut last_loss = 0;
    for day in 0..91 {
        let is_promised = learner.counts()[1] > 0 || learner.counts()[0] > 0;
        assert_eq!(learner.next().is_some(), is_promised, "day {day}");
        while let Some((game, number)) = learner.next() {
            if number == HARD && day >= last_loss + 14 {
                learner.lose(&game);
                last_loss = day;
            } else {
                learner.spell(&game, number);
            }
            days.entry(number).or_default().push(day);
        }
        home.pass_days(1);
    }
    assert_eq!(
        [19, 20, 39, 40].map(|number| days[&number][0]),
        [0, 1, 1, 2]
    );
    let gaps: Vec<usize> = days[&0].windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        gaps[0] == 1 && gaps.len() >= 3 && gaps.is_sorted_by(|a, b| a < b),
        "{gaps:?}"
    );
    assert!(days[&HARD].len() >= 2 * days[&0].len(), "{days:?}");
    assert_eq!(learner.counts()[2], 45);
}

fn accents_count_in_practice_as_they_did_in_the_room(home: &Home) {
    let school = School::new(home, "collège - a school", &["Ada", "Bo"]);
    for (pupil, strict_accents) in [(0, false), (1, true)] {
        school.room(json!({"mode": "homework", "strict_accents": strict_accents}));
        let pupil = school.pupil(pupil);
        let id = pupil
            .send("POST", &format!("{}/practice", school.list), "")
            .is(201);
        let game = format!("/games/{}", id.as_str().unwrap());
        pupil.guess(&game, "college");
        assert_eq!(pupil.get(&game).json["status"] == "won", !strict_accents);
        home.pass_days(1);
    }
}

on_both_databases!(
    accents_count_in_practice_as_they_did_in_the_room,
    a_word_is_learned_only_once_it_is_spelt,
    a_lost_word_returns_within_five,
    deleting_a_game_of_practice_loses_it,
    a_mended_entry_keeps_its_history,
    a_class_room_feeds_each_pupils_own_practice,
    a_term_of_practice,
);
