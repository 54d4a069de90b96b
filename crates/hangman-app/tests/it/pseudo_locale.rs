//! Under `en-XA` every letter of a message has an accent, so a plain word has not come from one.
//! The words, names and titles here are Greek.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::Home;
use crate::support::school::{School, last_segment};
use crate::support::terminal::Terminal;
use crate::support::visitor::{Page, Visitor};

const LIST: &str = "γάτα - ζώο\nμήλο - φρούτο";
/// CLDR's names for languages, the story's title, and the name that `School` gives its teacher.
const NOT_MESSAGES: &str = "Greek English German Lost Property Teacher";
const READ_OUT: [&str; 5] = ["aria-label", "placeholder", "title", "alt", "data-warning"];

/// Addresses and commands are the same in every language, and codes and letters are in capitals.
fn plain_words(text: &str) -> BTreeSet<String> {
    let words = text
        .split_whitespace()
        .filter(|word| !word.contains(['/', '@']));
    let words = words.flat_map(|word| word.split(|sign: char| !sign.is_alphanumeric()));
    words
        .filter(|word| word.len() > 1 && word.chars().all(|letter| letter.is_ascii_alphabetic()))
        .filter(|word| word.chars().any(char::is_lowercase))
        .map(String::from)
        .collect()
}

/// All that a page shows or says, but for what it marks as in another language, clues, and the choices of language and category.
fn readable(html: &str) -> String {
    let mut texts = Vec::new();
    let mut skipped_until = None;
    for piece in html.split('<').skip(1) {
        let (tag, after) = piece.split_once('>').unwrap_or_default();
        let name = tag.split_whitespace().next().unwrap_or_default();
        let has = |attribute: &str| tag.contains(attribute);
        let is_foreign = (has(" lang=") && !has("en-XA") && !["input", "img"].contains(&name))
            || has(r#"class="clue" dir="auto""#)
            || ["script", "style", "optgroup"].contains(&name)
            || (name == "select" && has("language"));
        match &skipped_until {
            Some(end) if name == end => skipped_until = None,
            Some(_) => continue,
            None if is_foreign => {
                skipped_until = Some(format!("/{name}"));
                continue;
            }
            None => {}
        }
        for attribute in READ_OUT.iter().filter(|_| !has(" lang=\"en\"")) {
            if let Some((_, value)) = tag.split_once(&format!(" {attribute}=\"")) {
                texts.push(value.split('"').next().unwrap());
            }
        }
        texts.push(after);
    }
    html_escape::decode_html_entities(&texts.join(" ")).into_owned()
}

#[derive(Default)]
struct Tour {
    seen: BTreeSet<String>,
    left: Vec<(String, BTreeSet<String>)>,
}

impl Tour {
    /// Reads this page, and every page that its links lead to.
    fn read(&mut self, visitor: &Visitor, page: Page) -> Page {
        let mut words = plain_words(&readable(&page.text));
        words.retain(|word| !NOT_MESSAGES.split(' ').any(|known| known == word));
        if !words.is_empty() {
            self.left.push((page.path.clone(), words));
        }
        for rest in page.text.split("<a ").skip(1) {
            let link = rest
                .split("href=\"")
                .nth(1)
                .unwrap()
                .split(['"', '#'])
                .next()
                .unwrap();
            let link = html_escape::decode_html_entities(link);
            let is_page = link.starts_with('/') && !link.contains('.') && link != "/docs";
            if is_page && self.seen.insert(link.to_string()) {
                self.read(visitor, visitor.get(&link));
            }
        }
        page
    }

    fn post(&mut self, visitor: &Visitor, path: &str, form: &str) -> Page {
        self.read(visitor, visitor.post(path, form))
    }

    fn get(&mut self, visitor: &Visitor, path: &str) -> Page {
        self.read(visitor, visitor.get(path))
    }

    fn alone(&mut self, player: &Visitor) {
        for path in ["/", "/nowhere", "/r/ZZZZZ", "/continue", "/daily", "/pupil"] {
            self.get(player, path);
        }
        for start in ["/play", "/daily"] {
            let game = self.post(player, start, "").path;
            for guess in "? z z 1 q x j k v w f b y g h m p".split(' ') {
                let page = player.post(&game, &format!("guess={guess}"));
                // The answer is an English word.
                if page.text.contains("id=\"keys\"") && !page.text.contains("class=\"help\"") {
                    self.read(player, page);
                }
            }
        }
        self.post(player, "/me", "action=name&name=Ζωή");
        self.post(player, "/me", "action=email&email=x");
        self.post(player, "/runs", "name=Ζωή");
        self.post(player, "/story", "name=Ζωή");
    }

    fn lists(&mut self, teacher: &Visitor) {
        self.read(
            teacher,
            teacher.paste("/words", &[("text", ""), ("preview", "true")]),
        );
        let text = format!("{LIST}\nγάτα\n123");
        let list = self.read(
            teacher,
            teacher.paste("/words", &[("text", &text), ("preview", "true")]),
        );
        for action in [
            "voice",
            "share",
            "worksheet",
            "export",
            "copy",
            "practise",
            "save",
        ] {
            self.read(
                teacher,
                teacher.submit(&list, &[], &format!("action={action}")),
            );
        }
        let game = self
            .read(teacher, teacher.submit(&list, &[], "action=play"))
            .path;
        for guess in ["ζ", "γάτα", "μήλο"] {
            self.post(teacher, &game, &format!("guess={guess}"));
        }
        self.get(teacher, &format!("{game}/summary"));
    }

    fn weeks(&mut self, school: &School, teacher: &Visitor) {
        let pupil = Visitor::new(&school.server)
            .with_cookie("locale", "en-XA")
            .with_cookie("pupil", school.pupil(0).token());
        let class = format!("/my{}", school.class);
        self.post(
            teacher,
            &format!("{class}/weeks"),
            "text=α,β,γ%0Aγάτα,μήλο,νερό",
        );
        school.assign(json!({"opens": crate::support::school::in_hours(99), "group": "Κόκκινο"}));
        let set = school.assign(json!({}));
        let week = format!("{class}/weeks/{}", last_segment(&set));
        self.get(&pupil, "/pupil");
        for action in ["open", "close"] {
            self.post(teacher, &week, &format!("action={action}"));
            self.seen.clear();
            self.get(&pupil, "/pupil");
            if action == "open" {
                school.pupil(0).sit_test(&set, &["γατα"]);
            }
        }
    }

    fn rooms(&mut self, school: &School, teacher: &Visitor, pupil: &Visitor) {
        self.get(pupil, &format!("/c/{}", school.card(0)));
        self.post(pupil, &format!("/c/{}", school.card(0)), "");
        for mode in ["race", "together", "homework"] {
            let mut options = json!({"mode": mode, "title": "Ζώα", "seconds": 60, "hints": true});
            if mode == "race" {
                options["teams"] = 2.into();
            }
            let room = format!("/r/{}", last_segment(&school.room(options)));
            let host = format!("{room}/host");
            self.get(pupil, &room);
            self.get(teacher, &host);
            for (round, word) in ["γάτα", "μήλο"].into_iter().enumerate() {
                self.post(teacher, &host, &format!("action=next&round={round}"));
                for guess in ["ζ", word] {
                    self.post(pupil, &room, &format!("guess={guess}"));
                    self.get(teacher, &host);
                }
                self.post(
                    pupil,
                    &format!("{room}/next"),
                    &format!("round={}", round + 1),
                );
            }
            self.post(teacher, &host, "action=end");
            for path in ["manage", "report"] {
                self.get(teacher, &format!("{room}/{path}"));
            }
            self.get(pupil, &room);
        }
        self.post(teacher, "/party", "name=Ζωή");
        self.post(teacher, "/challenge", "word=γάτα");
        // The class's pages now have results to show.
        self.seen.clear();
        self.get(teacher, "/my");
        self.get(pupil, "/pupil");
    }
}

#[test]
fn no_english_is_left_on_any_page() {
    let home = Home::new();
    let school = School::new(&home, LIST, &["Άννα", "Ίων"]);
    school
        .teacher
        .patch(&school.list, &json!({"title": "Ζώα"}))
        .is(200);
    let visitor = || Visitor::new(&school.server).with_cookie("locale", "en-XA");
    let teacher = visitor().with_cookie("player", school.teacher.token());
    let mut tour = Tour::default();
    tour.lists(&teacher);
    tour.weeks(&school, &teacher);
    tour.rooms(&school, &teacher, &visitor());
    tour.alone(&visitor());
    assert!(tour.seen.len() > 30, "{:?}", tour.seen);
    assert_eq!(tour.left, []);

    let english = Visitor::new(&school.server).get("/");
    let as_if_translated = english.text.replace(r#"lang="en""#, r#"lang="en-XA""#);
    assert!(plain_words(&readable(&as_if_translated)).contains("Play"));
}

#[test]
fn no_english_is_left_on_any_screen() {
    let home = Home::new();
    home.write("list", format!("{LIST}\n123"));
    let mut shown = String::new();
    for (command, inputs) in [
        ("play --words list --seed 1", "ζ ζ ? γάτα μήλο r x n"),
        ("practice list", "ζ γάτα μήλο"),
        ("story --skip-story --words list --name Ζωή", "γάτα μήλο n"),
        ("words list", ""),
        ("", "1 4 3 4 5 6 7"),
        ("stats", ""),
        ("scores", ""),
        ("review --words list", ""),
        ("export list --out ζ", ""),
    ] {
        shown += &home.play(&format!("{command} --locale en-XA"), inputs);
    }
    let mut terminal = Terminal::start(&home.command("--locale en-XA"));
    shown += &terminal.shows(&["Éẋîţ"]).screen().contents();
    let mut game = Terminal::start(&home.command("play --word γάτα --locale en-XA"));
    shown += &game.shows(&["ļîṽéš"]).screen().contents();
    shown += &game.press("ζγατ").shows(&["áĝáîñ"]).screen().contents();
    shown += &game.press("r").shows(&["Šķîļļ"]).screen().contents();
    assert_eq!(Vec::from_iter(plain_words(&shown)), ["Greek"]);
}
