//! Players who go on through faults, and the check of all that they were told.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use super::{Client, Home, eventually};

const PLAYERS: usize = 8;

#[derive(Default)]
pub struct Load {
    /// Each acknowledged game, with the states that its guesses were answered with.
    games: Mutex<BTreeMap<String, Vec<Value>>>,
    /// The game that all the players share for now, so that they collide.
    shared: Mutex<Option<String>>,
    /// Each acknowledged list, and how many of its words were then practised.
    lists: Mutex<BTreeMap<String, usize>>,
    /// Each acknowledged class.
    classes: Mutex<Vec<String>>,
    has_ended: AtomicBool,
}

impl Load {
    /// Plays on all the nodes while `faults` runs. They must carry the token of the player Ada.
    pub fn during(nodes: &[Client], faults: impl FnOnce(&Self)) -> Self {
        struct Ending<'a>(&'a AtomicBool);
        impl Drop for Ending<'_> {
            fn drop(&mut self) {
                self.0.store(true, Ordering::Relaxed);
            }
        }
        let load = Self::default();
        std::thread::scope(|scope| {
            let _ending = Ending(&load.has_ended);
            for player in 0..PLAYERS {
                let load = &load;
                scope.spawn(move || load.play(nodes, player));
            }
            scope.spawn(|| load.teach(nodes));
            faults(&load);
        });
        load
    }

    fn play(&self, nodes: &[Client], player: usize) {
        let (mut own, letters) = (None, ('a'..='z').cycle().skip(3 * player));
        for (letter, node) in letters
            .zip(nodes.iter().cycle().skip(player))
            .take_while(|_| !self.has_ended.load(Ordering::Relaxed))
        {
            let shares = player.is_multiple_of(2);
            let mut game: Option<String> = if shares {
                self.shared.lock().unwrap().clone()
            } else {
                own.clone()
            };
            let reply = match &game {
                Some(game) => node.try_send(
                    "POST",
                    &format!("{game}/guesses"),
                    json!({"letter": letter}).to_string(),
                ),
                None => node.try_send("POST", "/games", ""),
            };
            match (reply.ok().filter(|reply| reply.status != 503), &game) {
                (None, _) => std::thread::sleep(std::time::Duration::from_millis(10)),
                (Some(reply), None) => {
                    let new = format!("/games/{}", reply.is(201).as_str().unwrap());
                    self.games.lock().unwrap().insert(new.clone(), Vec::new());
                    game = Some(new);
                }
                (Some(reply), Some(_)) if reply.json["code"] == "game_over" => game = None,
                (Some(reply), Some(_)) if reply.json["code"] == "already_guessed" => {}
                (Some(reply), Some(game)) => self
                    .games
                    .lock()
                    .unwrap()
                    .get_mut(game)
                    .unwrap()
                    .push(reply.is(201)),
            }
            if shares {
                self.shared.lock().unwrap().clone_from(&game);
            }
            own = game;
        }
    }

    /// Saves lists and classes, and practises.
    fn teach(&self, nodes: &[Client]) {
        for node in nodes
            .iter()
            .cycle()
            .take_while(|_| !self.has_ended.load(Ordering::Relaxed))
        {
            self.give_a_lesson(node);
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }

    fn give_a_lesson(&self, node: &Client) -> Option<()> {
        let create = |path: &str, body: Value| {
            node.try_send("POST", path, body.to_string())
                .ok()
                .filter(|reply| reply.status == 201)
                .map(|reply| reply.json)
        };
        let list = create(
            "/lists",
            json!({"title": "Birds", "entries": [{"word": "owl"}, {"word": "emu"}]}),
        )?["id"]
            .as_str()?
            .to_owned();
        self.lists.lock().unwrap().insert(list.clone(), 0);
        let game = create(&format!("/lists/{list}/practice"), json!({}))?;
        create(
            &format!("/games/{}/guesses", game.as_str()?),
            json!({"word": "owl"}),
        )
        .filter(|state| state["status"] == "won")?;
        self.lists.lock().unwrap().insert(list, 1);
        let class = create("/classes", json!({"name": "4B", "pupils": ["Al", "Bo"]}))?;
        self.classes
            .lock()
            .unwrap()
            .push(class["code"].as_str()?.to_owned());
        Some(())
    }

    /// Returns once more guesses have been acknowledged.
    pub fn makes_progress(&self) {
        let acknowledged = || {
            self.games
                .lock()
                .unwrap()
                .values()
                .map(Vec::len)
                .sum::<usize>()
        };
        let goal = acknowledged() + 80;
        eventually(|| {
            if acknowledged() >= goal {
                Ok(())
            } else {
                Err("no progress".into())
            }
        });
    }

    /// No acknowledged guess is lost, none is applied twice, and each result counts once.
    pub fn check(self, home: &Home, node: &Client) {
        let lists = self.lists.into_inner().unwrap();
        assert!(lists.values().any(|&practised| practised > 0));
        for (list, practised) in lists {
            let saved = node.get(&format!("/lists/{list}")).is(200);
            assert_eq!(saved["entries"].as_array().unwrap().len(), 2);
            assert!(
                node.get(&format!("/lists/{list}/practice")).json["learned"].as_u64()
                    >= Some(practised as u64)
            );
        }
        for class in self.classes.into_inner().unwrap() {
            node.get(&format!("/classes/{class}")).is(200);
        }
        assert_eq!(
            [
                home.count("entries"),
                home.count("pupils"),
                home.count("attempts")
            ],
            [
                2 * home.count("lists"),
                2 * home.count("classes"),
                home.count("games WHERE is_over = 1 AND list_id IS NOT NULL")
            ]
        );
        for (game, answers) in self.games.into_inner().unwrap() {
            let history = node.get(&format!("{game}/history")).is(200)["items"]
                .as_array()
                .unwrap()
                .clone();
            assert_eq!(
                history
                    .iter()
                    .map(|item| item["guess"].as_str())
                    .collect::<BTreeSet<_>>()
                    .len(),
                history.len()
            );
            let moves = |state: &Value| state["guesses"].as_array().unwrap().len();
            assert_eq!(
                answers.iter().map(moves).collect::<BTreeSet<_>>().len(),
                answers.len(),
                "two answers for one move"
            );
            for state in &answers {
                assert_eq!(&history[moves(state) - 1]["state"], state);
            }
        }
        let (player, finished) = (
            node.get("/users/Ada").is(200),
            home.count("games WHERE is_over = 1 AND list_id IS NULL"),
        );
        assert!(finished > 0);
        assert_eq!(home.count("results"), finished);
        assert_eq!(
            json!(player["wins"].as_u64().unwrap() + player["losses"].as_u64().unwrap()),
            json!(finished)
        );
    }
}
