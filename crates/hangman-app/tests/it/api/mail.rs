use serde_json::json;

use crate::support::smtp::{Mail, Smtp};
use crate::support::visitor::Visitor;
use crate::support::{Client, Home, Output, Server, assert_has, eventually, in_parallel};

struct Office<'a> {
    home: &'a Home,
    server: Server,
    smtp: Smtp,
}

impl<'a> Office<'a> {
    fn new(home: &'a Home) -> Self {
        Self {
            home,
            server: home.write("list", "otter").serve("--words list"),
            smtp: Smtp::start(),
        }
    }

    fn run(&self, idle: &str) -> Output {
        let (smtp, url) = (&self.smtp.address, &self.server.url);
        self.home.run(
            &format!(
                "remind --smtp-url smtp://{smtp} --public-url {url} --mail-from game@example.org --remind-after {idle}"
            ),
            "",
        )
    }

    fn remind(&self) -> Vec<Mail> {
        assert_eq!(self.run("0s").status, 0);
        self.smtp.take()
    }

    fn confirmed(&self, name: &str, email: &str) -> Client {
        let player = self.server.register(&json!({"name": name, "email": email}));
        assert_eq!(
            self.server
                .send("POST", self.remind()[0].links()[0], "")
                .status,
            200
        );
        player
    }

    /// The mail without what differs from run to run.
    fn steady(&self, mail: &Mail) -> String {
        let headers = mail
            .headers
            .lines()
            .filter(|line| !line.starts_with("Date") && !line.starts_with("Message-ID"));
        let text = format!(
            "{}\n\n{}",
            headers.collect::<Vec<_>>().join("\n"),
            mail.body
        )
        .replace(&self.server.url, "SITE");
        let pieces = text
            .split_inclusive(['/', '?', '=', '>', '\n'])
            .map(|piece| {
                let id = piece.trim_end_matches(['?', '>', '\n']);
                if id.len() >= 36 && !id.contains(' ') && id.contains(char::is_numeric) {
                    piece.replace(id, "ID")
                } else {
                    piece.to_owned()
                }
            });
        pieces.collect()
    }
}

fn an_address_is_asked_once_and_gets_nothing_until_it_confirms(home: &Home) {
    let office = Office::new(home);
    let ada = office
        .server
        .register(&json!({"name": "Ada", "email": "ada@example.org"}));
    ada.game(&json!({}));
    let asked = office.remind().remove(0);
    let [link] = asked.links()[..] else {
        panic!("{asked:?}")
    };
    assert_has(&office.server.get(link).text, &["<form", "Confirm"]);
    office
        .server
        .register(&json!({"name": "Bo", "email": "ADA@example.org"}));
    for email in [json!(null), json!("ada@example.org")] {
        ada.send("PATCH", "/users/Ada", json!({"email": email}).to_string())
            .is(200);
    }
    home.pass_days(29);
    assert!(office.remind().is_empty());
    assert_eq!(
        [
            office.server.send("POST", &format!("{link}0"), "").status,
            office
                .server
                .send(
                    "POST",
                    link,
                    format!(
                        "player={}",
                        home.sql("SELECT CAST(id AS TEXT) FROM players WHERE name = 'Ada'")[0]
                    )
                )
                .status
        ],
        [404, 200]
    );
    assert_has(&office.remind()[0].body, &["Hello Ada"]);
}

fn one_mail_a_day_mentions_each_idle_game_once(home: &Home) {
    let office = Office::new(home);
    let ada = office.confirmed("Ada", "ada@example.org");
    let [first, second, finished] = [(); 3].map(|()| ada.game(&json!({})));
    ada.guesses(&finished, "otter");
    assert_eq!(
        office.run("3d").text,
        "Sent 0 reminders and 0 requests to confirm.\n"
    );
    let mails = office.remind();
    assert_has(&mails[0].body, &[&first[7..], &second[7..]]);
    assert!(
        mails.len() == 1
            && !mails[0].body.contains(&finished[7..])
            && !mails[0].body.contains("otter")
    );

    ada.guesses(&second, "t");
    assert!(office.remind().is_empty());
    home.pass_days(1);
    let next = office.remind().remove(0);
    assert!(next.body.contains("_tt__") && !next.body.contains(&first[7..]));
    home.pass_days(1);
    assert!(office.remind().is_empty());
}

fn a_links_key_opens_one_game_until_it_expires(home: &Home) {
    let office = Office::new(home);
    let ada = office.confirmed("Ada", "ada@example.org");
    let [first, second] = [(); 2].map(|()| ada.game(&json!({})));
    let link = office.remind()[0].links()[0].to_owned();
    let page = office.server.get(&link);
    assert_has(&page.text, &["blank, blank"]);
    let holder = office.server.with_header(
        "cookie",
        page.header("set-cookie").split(';').next().unwrap(),
    );
    assert_eq!(
        [&first, &second].map(|game| holder
            .send("POST", &game.replace("games", "play"), "guess=t")
            .status),
        [303, 403]
    );
    office
        .server
        .with_token(link.rsplit('=').next().unwrap())
        .get("/users/Ada/games")
        .refuses(401, "unauthorized");
    home.pass_days(13);
    assert_eq!(office.server.get(&link).status, 200);
    home.pass_days(1);
    assert_eq!(office.server.get(&link).status, 403);
}

fn one_click_unsubscribes_and_a_name_is_in_no_header(home: &Home) {
    let office = Office::new(home);
    let ada = office.confirmed("Bcc: eve@example.org", "ada@example.org");
    ada.game(&json!({}));
    let mail = office.remind().remove(0);
    assert!(mail.to == ["ada@example.org"] && !mail.headers.contains("eve@"));
    let link = mail
        .headers
        .split_once("List-Unsubscribe: <")
        .unwrap()
        .1
        .split_once('>')
        .unwrap()
        .0;
    office.server.get(link);
    assert_eq!(home.count("players WHERE email IS NOT NULL"), 1);
    assert_eq!(
        office
            .server
            .with_header("origin", "https://mail.example.org")
            .send("POST", link, "List-Unsubscribe=One-Click")
            .status,
        200
    );
    ada.game(&json!({}));
    home.pass_days(40);
    assert!(office.remind().is_empty());
}

fn a_failed_mail_is_tried_again_and_holds_up_no_other(home: &Home) {
    let office = Office::new(home);
    for name in ["a", "b", "c"] {
        office
            .confirmed(name, &format!("{name}@example.org"))
            .game(&json!({}));
        office.home.sql("UPDATE games SET reminded_version = 0");
    }
    office.home.sql("UPDATE games SET reminded_version = -1");
    office
        .smtp
        .inbox
        .lock()
        .unwrap()
        .refused
        .push("a@example.org");
    let output = office.run("0s");
    assert_eq!((output.status, office.smtp.take().len()), (1, 2));
    assert_has(&output.errors, &["1 mail could not be sent"]);
    office.smtp.inbox.lock().unwrap().refused.clear();
    assert_eq!(
        office
            .remind()
            .iter()
            .map(|mail| mail.to.concat())
            .collect::<Vec<_>>(),
        ["a@example.org"]
    );
}

fn many_senders_send_each_mail_once(home: &Home) {
    let office = Office::new(home);
    for number in 0..10 {
        office
            .server
            .register(
                &json!({"name": format!("p{number}"), "email": format!("p{number}@example.org")}),
            )
            .game(&json!({}));
    }
    for _confirmations_then_reminders in 0..2 {
        assert_eq!(in_parallel(4, |_| office.run("0s").status), [0; 4]);
        assert_eq!(office.smtp.take().len(), 10);
        home.sql("UPDATE players SET email_state = 2");
    }
}

fn one_press_confirms_one_player(home: &Home) {
    let office = Office::new(home);
    let players = ["Ada", "Eve"].map(|name| {
        office
            .server
            .register(&json!({"name": name, "email": "ada@example.org"}))
    });
    let mails = office.remind();
    let (reader, link) = (Visitor::new(&office.server), mails[0].links()[0]);
    let page = reader.post(link, "");
    reader.post(
        link,
        &format!(
            "player={}",
            page.has(&["Several players", "Ada", "Eve"]).field("player")
        ),
    );
    for player in &players {
        player.game(&json!({}));
    }
    let reminder = &office.remind()[0].body;
    assert!(
        reminder.contains("Ada") && !reminder.contains("Eve"),
        "{reminder}"
    );
}

fn an_address_that_is_emptied_and_saved_again_can_be_confirmed_again(home: &Home) {
    let office = Office::new(home);
    let ada = office
        .server
        .register(&json!({"name": "Ada", "email": "ada@example.org"}));
    let mails = office.remind();
    for email in [json!(null), json!("ada@example.org")] {
        ada.patch("/users/Ada", &json!({"email": email})).is(200);
    }
    assert_eq!(
        office.server.send("POST", mails[0].links()[0], "").status,
        200
    );
    ada.game(&json!({}));

    let (reminder, phone) = (office.remind().remove(0), Visitor::new(&office.server));
    let game = phone.get(reminder.links()[0]).path;
    phone
        .post(game.split('?').next().unwrap(), "guess=otter")
        .has(&["open your private link", "as another player"]);
}

on_both_databases!(
    one_press_confirms_one_player,
    an_address_that_is_emptied_and_saved_again_can_be_confirmed_again,
    an_address_is_asked_once_and_gets_nothing_until_it_confirms,
    one_mail_a_day_mentions_each_idle_game_once,
    a_links_key_opens_one_game_until_it_expires,
    one_click_unsubscribes_and_a_name_is_in_no_header,
    a_failed_mail_is_tried_again_and_holds_up_no_other,
    many_senders_send_each_mail_once,
);

#[test]
fn both_mails_read_well() {
    let home = Home::new();
    let office = Office::new(&home);
    office
        .server
        .register(&json!({"name": "Ada", "email": "ada@example.org"}))
        .game(&json!({}));
    let confirmation = office.remind().remove(0);
    office.server.send("POST", confirmation.links()[0], "");
    insta::assert_snapshot!(
        office.steady(&confirmation) + "\n\n=====\n\n" + &office.steady(&office.remind()[0])
    );
}

#[test]
fn the_server_logs_in_and_asks_a_new_address_at_once() {
    let (home, smtp) = (Home::new(), Smtp::start());
    let server = home.serve(&format!(
        "--smtp-url smtp://game:hunter2@{} --public-url https://hangman.example.org --log-level debug",
        smtp.address
    ));
    server.register(&json!({"name": "Ada", "email": "ada@example.org"}));
    let mail = eventually(|| smtp.take().pop().ok_or("no mail".into()));
    assert!(mail.links()[0].starts_with("https://hangman.example.org/mail/confirm/"));
    assert_eq!(
        smtp.inbox.lock().unwrap().logins,
        ["AUTH PLAIN AGdhbWUAaHVudGVyMg=="]
    );
    assert!(!server.log().contains("hunter2") && !server.log().contains("ada@"));
    home.fails("remind", 2, &["--smtp-url"]);
    home.fails("remind --smtp-url smtp://127.0.0.1", 2, &["--public-url"]);
}
