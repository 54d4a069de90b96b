//! A teacher with a list and a class, made through the API.

use serde_json::{Value, json};

use super::visitor::{Page, Visitor};
use super::{Client, Home, Server};

pub struct School {
    pub server: Server,
    pub teacher: Client,
    /// The paths of her list and her class.
    pub list: String,
    pub class: String,
    pub pupils: Vec<Value>,
}

impl School {
    pub fn new(home: &Home, list: &str, pupils: &[&str]) -> Self {
        let server = home.serve("");
        let teacher = server.register(&json!({"name": "Teacher"}));
        let class = teacher
            .post("/classes", &json!({"name": "4B", "pupils": pupils}))
            .is(201);
        Self {
            list: teacher.save_list(list),
            class: format!("/classes/{}", class["code"].as_str().unwrap()),
            pupils: class["pupils"].as_array().unwrap().clone(),
            server,
            teacher,
        }
    }

    pub fn card(&self, index: usize) -> &str {
        self.pupils[index]["card"].as_str().unwrap()
    }

    pub fn pupil_path(&self, index: usize) -> String {
        format!(
            "{}/pupils/{}",
            self.class,
            self.pupils[index]["id"].as_str().unwrap()
        )
    }

    /// Signs a pupil in, as on a new device.
    pub fn pupil(&self, index: usize) -> Client {
        let session = self.server.post(
            &format!("{}/sessions", self.class),
            &json!({"card": self.card(index)}),
        );
        self.server
            .with_token(session.is(201)["token"].as_str().unwrap())
    }

    /// The teacher's browser.
    pub fn teachers_browser(&self) -> Visitor {
        Visitor::new(&self.server).with_cookie("player", self.teacher.token())
    }

    pub fn pairing_code(&self) -> String {
        let page = self
            .teachers_browser()
            .post(&format!("/my{}/pairing", self.class), "");
        page.text
            .split(['<', '>'])
            .skip_while(|part| *part != "code")
            .nth(1)
            .unwrap()
            .to_owned()
    }

    /// A browser that has been paired with the class.
    pub fn tablet(&self) -> Visitor {
        let tablet = Visitor::new(&self.server);
        tablet
            .post(&format!("/d/{}", self.pairing_code()), "name=Blue tablet")
            .has(&["Tap your name"]);
        tablet
    }

    pub fn revoke_device(&self) {
        let (teacher, roll) = (self.teachers_browser(), format!("/my{}/pupils", self.class));
        let device = teacher.get(&roll).field("device");
        teacher
            .post(&roll, &format!("action=revoke&device={device}"))
            .lacks("Blue tablet");
    }

    pub fn tap(&self, tablet: &Visitor, index: usize) -> Page {
        tablet.post(
            "/pupil",
            &format!("pupil={}", last_segment(&self.pupil_path(index))),
        )
    }

    /// The path of a new room of the class's, on the list.
    pub fn room(&self, mut options: Value) -> String {
        options["class"] = last_segment(&self.class).into();
        options["list_id"] = last_segment(&self.list).into();
        format!(
            "/rooms/{}",
            self.teacher.post("/rooms", &options).is(201)["code"]
                .as_str()
                .unwrap()
        )
    }

    /// The path of a new assignment, which is on the list unless the options name another.
    pub fn assign(&self, mut options: Value) -> String {
        if options["list_id"].is_null() {
            options["list_id"] = last_segment(&self.list).into();
        }
        let path = format!("{}/assignments", self.class);
        format!(
            "{path}/{}",
            self.teacher.post(&path, &options).is(201)["id"]
                .as_str()
                .unwrap()
        )
    }

    pub fn progress(&self) -> Value {
        self.teacher
            .get(&format!("{}/progress", self.class))
            .is(200)["items"]
            .take()
    }
}

/// A list in which each word's clue is the word backwards.
pub fn mirrored(words: &str) -> String {
    let line = |word: &str| format!("{word}\t{}\n", word.chars().rev().collect::<String>());
    words
        .split(' ')
        .map(line)
        .fold("Word\tClue\n".to_owned(), |list, line| list + &line)
}

/// That many hours from now, on a clock that has not been moved.
pub fn in_hours(hours: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(hours)).to_string()
}

pub fn last_segment(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

impl Client {
    /// Answers a test's questions in their order, and skips those whose answer is empty.
    pub fn sit_test(&self, assignment: &str, answers: &[&str]) {
        let test = format!("/tests/{}", last_segment(assignment));
        let questions = self.get(&test).is(200)["questions"].take();
        for (question, answer) in questions
            .as_array()
            .unwrap()
            .iter()
            .zip(answers)
            .filter(|(_, answer)| !answer.is_empty())
        {
            let path = format!("{test}/answers/{}", question["id"].as_str().unwrap());
            self.send("PUT", &path, json!({"written": answer}).to_string())
                .is(204);
        }
    }

    /// Does all of today's words right, and gives each once. Each clue must be its word backwards.
    pub fn do_today(&self) -> Vec<String> {
        let mut words = Vec::new();
        while let Some((game, state)) = self.next_game("/today", &json!({})) {
            let word: String = state["clue"].as_str().unwrap().chars().rev().collect();
            self.write(&game, &word);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }

    /// The new list's path.
    pub fn save_list(&self, text: &str) -> String {
        let list = self
            .post("/lists", &json!({"title": "Week 1", "list": text}))
            .is(201);
        format!("/lists/{}", list["id"].as_str().unwrap())
    }

    /// The path of a list's entry of that index.
    pub fn entry(&self, list: &str, index: usize) -> String {
        format!(
            "{list}/entries/{}",
            self.get(list).json["entries"][index]["id"]
                .as_str()
                .unwrap()
        )
    }

    pub fn write(&self, game: &str, word: &str) -> Value {
        self.post(&format!("{game}/guesses"), &json!({"word": word}))
            .is(201)
    }

    /// The path and state of the next game of practice, if anything is due.
    pub fn next_game(&self, path: &str, options: &Value) -> Option<(String, Value)> {
        let reply = self.post(path, options);
        if reply.status == 409 {
            reply.refuses(409, "nothing_due");
            return None;
        }
        let game = format!("/games/{}", reply.is(201).as_str().unwrap());
        let state = self.get(&game).is(200);
        Some((game, state))
    }

    pub fn patch(&self, path: &str, body: &Value) -> super::Reply {
        self.send("PATCH", path, body.to_string())
    }

    /// Does homework: for each word, guesses that are split at spaces.
    pub fn do_homework(&self, room: &str, words: &[&str]) {
        for guesses in words {
            self.post(&format!("{room}/next"), &json!({})).is(200);
            self.guesses(room, guesses);
        }
    }
}
