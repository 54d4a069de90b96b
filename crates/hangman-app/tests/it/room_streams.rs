//! The streams of a race's pages, and the moves that a server plays from what it knows of them.

use serde_json::json;

use crate::api::rooms::{join, next, open};
use crate::support::{Client, Home, Reply};

/// Ada's browser, in a race that has begun.
struct Racer {
    room: String,
    host: Client,
    api: Client,
    browser: Client,
}

impl Racer {
    fn new(server: &Client) -> Self {
        let options = json!({"mode": "race", "list": "badgers\nowl", "lives": 9});
        let (room, host) = open(server, &options);
        let api = join(server, &room, "Ada");
        next(&host, &room).is(200);
        let browser = server
            .with_header("cookie", &format!("seat={}", api.token()))
            .with_header("hangman-part", "main");
        Self {
            room,
            host,
            api,
            browser,
        }
    }

    fn path(&self) -> String {
        self.room.replace("/rooms/", "/r/")
    }

    /// The stamp of each event.
    fn open_page(&self, page: u32) -> impl Iterator<Item = usize> + use<> {
        let lines = self
            .browser
            .event_lines(&format!("{}/ticks?page={page}", self.path()));
        lines.filter_map(|line| {
            line.split_once("data-stamp=\"")?
                .1
                .split('"')
                .next()?
                .parse()
                .ok()
        })
    }

    fn guess_on_first_page(&self, letter: char) -> Reply {
        let path = format!("{}?page=1", self.path());
        self.browser
            .send("POST", &path, format!("guess={letter}&round=1"))
    }
}

#[test]
fn a_move_reaches_the_projector_and_her_other_pages_and_is_not_echoed_to_her_own() {
    let home = Home::new();
    let server = home.serve("");
    let ada = Racer::new(&server);
    let [own, mut other] = [1, 2].map(|page| ada.open_page(page));
    let mut projector = server
        .with_header("cookie", &format!("host={}", ada.host.token()))
        .event_lines(&format!("{}/host/ticks", ada.path()));
    let start = other.next().unwrap();
    for (letter, moves) in "tuvxyz".chars().zip(1..) {
        assert_eq!(ada.guess_on_first_page(letter).status, 200);
        assert_eq!(other.next(), Some(start + moves));
    }
    assert!(projector.any(|line| line.contains("\"balloons\"><u></u><u></u><u></u><s></s>")));

    next(&ada.host, &ada.room).is(200);
    let of_first_word = own.take_while(|&stamp| stamp < start + 100);
    let echoes = of_first_word.filter(|&stamp| stamp > start).count();
    // A reload at the very moment of a move may still send it.
    assert!(echoes < 3, "{echoes}");
}

#[test]
fn what_another_process_did_to_a_race_holds_before_this_one_has_noticed() {
    let home = Home::new();
    let [server, elsewhere] = [home.serve(""), home.serve("")];
    let ada = Racer::new(&server);
    let (api, host) = (ada.api.at(&elsewhere), ada.host.at(&elsewhere));
    let mut page = ada.open_page(1);
    // Once the page has an event beyond its first, the server has the room in memory.
    ada.api.guess(&ada.room, "b").is(201);
    page.nth(1).unwrap();

    api.guess(&ada.room, "a").is(201);
    assert_eq!(ada.guess_on_first_page('a').status, 409);
    api.guess(&ada.room, "d").is(201);
    assert_eq!(ada.guess_on_first_page('g').status, 200);
    assert_eq!(api.get(&ada.room).is(200)["game"]["progress"], "badg___");

    next(&host, &ada.room).is(200);
    assert_eq!(ada.guess_on_first_page('e').status, 409);
    assert_eq!(home.sql("SELECT moves FROM plays"), ["4"]);

    host.delete(&ada.room).is(204);
    assert_eq!(ada.guess_on_first_page('r').status, 404);
    assert_eq!(home.count("plays"), 0);
}
