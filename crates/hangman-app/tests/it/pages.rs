//! The pages as plain HTTP, which is how they work with scripts off.

use serde_json::json;

use crate::support::visitor::Visitor;
use crate::support::{Client, Home, Reply, assert_has};

/// The visitor that a reply's cookies make, and where it sends them.
fn follow(server: &Client, reply: &Reply) -> (Client, String) {
    assert_eq!(reply.status, 303, "{}", reply.text);
    let cookies = reply
        .headers
        .get_all("set-cookie")
        .iter()
        .map(|cookie| cookie.to_str().unwrap().split(';').next().unwrap());
    (
        server.with_header("cookie", &cookies.collect::<Vec<_>>().join("; ")),
        reply.header("location").to_owned(),
    )
}

fn post_list(client: &Client, path: &str, fields: &[(&str, &str)]) -> Reply {
    let parts = fields.iter().map(|(name, value)| {
        format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
    });
    client
        .with_header("content-type", "multipart/form-data; boundary=cut")
        .send(
            "POST",
            path,
            parts.collect::<Vec<_>>().concat() + "--cut--\r\n",
        )
}

#[test]
fn an_upload_may_be_large_with_pictures_but_not_with_text() {
    let home = Home::new();
    let server = home.serve("");
    let upload =
        |file: &[u8]| Visitor::new(&server).upload("/words", &[("preview", "1")], ("list", file));
    upload(&crate::support::lists::workbook_with_a_logo())
        .has(&["an Excel workbook", "value=\"owl\""]);
    upload(&vec![b'a'; 9 << 20]).has(&["more than 8 MiB"]);
}

#[test]
fn a_path_with_two_slashes_before_it_is_not_another_name_for_a_route() {
    let home = Home::new();
    let server = home.serve("");
    assert_eq!(server.get("/rules/").status, 200);
    assert_eq!(server.get("//rules").status, 404);
}

fn a_visitors_game_is_hers_alone_and_keeps_its_secret(home: &Home) {
    let server = home
        .write("list", "walrus - It has tusks")
        .serve("--words list");
    let (visitor, game) = follow(&server, &server.send("POST", "/play", ""));
    assert_eq!(
        visitor.send("POST", &game, "guess=a").header("location"),
        game
    );
    let (page, repeat) = (
        visitor.get(&game).text,
        visitor.send("POST", &game, "guess=A"),
    );
    assert_has(
        &page,
        &[
            "role=\"status\"",
            "Yes, A is there.",
            "blank, A, blank, blank, blank, blank. 6 lives left.",
        ],
    );
    assert_has(&repeat.text, &["A has been tried already."]);
    assert!(
        !(page
            + &repeat.text
            + &visitor.get("/").text
            + &visitor.get(&format!("{game}/review")).text)
            .to_lowercase()
            .contains("walrus")
    );
    assert_eq!(server.get(&game).status, 403);
}

fn a_visitor_takes_a_name_and_carries_it_away(home: &Home) {
    let server = home.write("list", "walrus").serve("--words list");
    let (visitor, game) = follow(&server, &server.send("POST", "/play", ""));
    visitor.send("POST", &game, "guess=walrus");
    assert_eq!(server.get("/scores").json["items"], json!([]));
    visitor.send("POST", "/me", "action=name&name=%3Cb%3EAda");
    assert_eq!(
        server.get("/scores").json["items"],
        json!([{"name": "<b>Ada", "score": 6}])
    );
    assert_has(&server.get("/leaders").text, &["&#60;b&#62;Ada"]);

    let account = visitor.get("/me").text;
    let link = account
        .split('"')
        .find(|text| text.contains("/me/"))
        .unwrap();
    assert_eq!(server.get(link).header("set-cookie"), "");
    assert_has(
        &follow(&server, &server.send("POST", link, ""))
            .0
            .get(&game)
            .text,
        &["You won"],
    );
    visitor.send("POST", "/me", "action=erase");
    assert_eq!(
        [home.count("players"), usize::from(server.get(link).status)],
        [0, 404]
    );
}

fn a_run_shares_the_high_scores_unless_it_is_on_ones_own_list(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    server.register(&json!({"name": "Bo"}));
    assert_has(
        &server.send("POST", "/runs", "name=BO").text,
        &["That name is taken."],
    );
    let (visitor, run) = follow(&server, &server.send("POST", "/runs", "name=Ada"));
    // The second choice is a double click.
    for step in [
        "guess=otter",
        "option=0&version=1",
        "guess=otter",
        "option=0&version=1",
        "option=1&version=3",
    ] {
        assert_eq!(visitor.send("POST", &run, step).status, 303);
    }
    assert_has(
        &visitor.get(&run).text,
        &["Total: 2250 points.", "High scores"],
    );
    assert_eq!(server.get(&run).status, 404);

    let (cheat, _) = follow(
        &server,
        &post_list(&server, "/words", &[("text", "abcdefghij")]),
    );
    let run = cheat
        .send("POST", "/runs", "name=Cy&own=true")
        .header("location")
        .to_owned();
    cheat.send("POST", &run, "guess=abcdefghij");
    cheat.send("POST", &run, "option=1&version=1");
    assert_has(&cheat.get(&run).text, &["Total: 1350 points."]);
    assert_eq!(
        home.json("scores", "")[0]["items"],
        json!([{"name": "Ada", "points": 2250, "rounds": 2}])
    );
}

fn ones_own_words_come_in_turn_and_stay_text(home: &Home) {
    let server = home.serve("");
    let list = "owl,<script>alert(1)</script>\nfox,red\nhen,clucks";
    Visitor::new(&server)
        .paste("/words", &[("text", list), ("preview", "true")])
        .has(&["3 words"])
        .lacks("<script>alert");
    let (visitor, _) = follow(&server, &post_list(&server, "/words", &[("file", list)]));
    let (mut dealt, form) = (
        Vec::new(),
        format!(
            "own=true&list={}",
            home.sql("SELECT MAX(list_id) FROM games")[0]
        ),
    );
    for _ in 0..3 {
        assert!(
            !visitor
                .get(visitor.send("POST", "/play", &form).header("location"))
                .text
                .contains("<script>alert")
        );
        dealt.extend(home.answers("games"));
    }
    dealt.sort();
    assert_eq!(dealt, ["fox", "hen", "owl"]);
    assert_has(
        &post_list(&server, "/words", &[("text", "12345")]).text,
        &["no word that can be played", "12345</textarea>"],
    );
    assert_eq!(
        post_list(&server, "/words", &[("file", &"a".repeat(21 << 20))]).status,
        413
    );
}

#[test]
fn a_script_gets_the_changed_part_in_answer_to_its_post() {
    let home = Home::new();
    let server = home.write("list", "walrus").serve("--words list");
    let (visitor, game) = follow(&server, &server.send("POST", "/play", ""));
    let script = visitor.with_header("hangman-part", "main");
    let part = script.send("POST", &game, "guess=a");
    assert_eq!(
        (part.status, part.header("content-location")),
        (200, game.as_str())
    );
    assert!(
        part.text.starts_with("<title>") && part.text.ends_with("</main>"),
        "{}",
        part.text
    );
    assert_has(
        &visitor.get(&game).text,
        &[&part.text[part.text.find("<main").unwrap()..]],
    );
    assert_has(
        &script.send("POST", &game, "guess=a").text,
        &["A has been tried already."],
    );
}

#[test]
fn a_right_to_left_name_does_not_reorder_the_sentence_around_it() {
    let home = Home::new();
    let server = home.serve("");
    let (visitor, _) = follow(
        &server,
        &server.send("POST", "/me", "action=name&name=%D7%93%D7%9F"),
    );
    assert_has(&visitor.get("/me").text, &["Hello, \u{2068}דן\u{2069}"]);
}

on_both_databases!(
    a_visitors_game_is_hers_alone_and_keeps_its_secret,
    a_visitor_takes_a_name_and_carries_it_away,
    a_run_shares_the_high_scores_unless_it_is_on_ones_own_list,
    ones_own_words_come_in_turn_and_stay_text,
);

#[test]
fn pages_have_a_strict_policy_safe_cookies_and_refuse_other_sites() {
    let home = Home::new();
    let server = home.serve("--public-url https://hangman.example.org");
    let policy = server.get("/").header("content-security-policy").to_owned();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert_has(
        server.send("POST", "/play", "").header("set-cookie"),
        &["HttpOnly", "SameSite=Lax", "Secure"],
    );
    for (name, value) in [
        ("origin", "https://example.org"),
        ("sec-fetch-site", "cross-site"),
    ] {
        assert_eq!(
            server
                .with_header(name, value)
                .send("POST", "/play", "")
                .status,
            403
        );
    }
    assert_eq!(
        server
            .with_header("origin", "https://hangman.example.org")
            .send("POST", "/play", "")
            .status,
        303
    );
}

#[test]
fn the_keys_are_the_languages_and_then_the_lists() {
    let home = Home::new();
    let server = home.serve("");
    let keys = |word: &str, language: &str| {
        let page = server
            .get(
                &server
                    .game(&json!({"word": word, "language": language}))
                    .replace("games", "play"),
            )
            .text;
        page.split(" name=\"guess\" value=\"")
            .skip(1)
            .map(|rest| rest.chars().next().unwrap())
            .collect::<String>()
    };
    assert_eq!(
        [keys("þorn", "en"), keys("gato", "es")],
        [
            "abcdefghijklmnopqrstuvwxyzþ?",
            "abcdefghijklmnñopqrstuvwxyz?"
        ]
    );
}

/// A race that Ada has joined: the host, the path of the host's screen, and Ada.
fn race_with_ada(server: &Client) -> (Client, String, Client) {
    let fields = [("text", "walrus\nbadger"), ("mode", "race")];
    let (host, screen) = follow(server, &post_list(server, "/host", &fields));
    let join = screen.replace("/host", "/join");
    let (ada, _) = follow(server, &server.send("POST", &join, "name=Ada"));
    (host, screen, ada)
}

#[test]
fn the_hosts_screen_is_the_hosts_alone_and_keeps_the_secret() {
    let home = Home::new();
    let server = home.serve("");
    let (host, screen, ada) = race_with_ada(&server);
    let room = screen.trim_end_matches("/host");
    for _double_click in 0..2 {
        follow(
            &server,
            &server.send(
                "POST",
                &format!("{room}/join"),
                format!("name=&suggested=Ada&token={}", "7".repeat(40)),
            ),
        );
    }
    assert_eq!(
        [
            ada.get(&screen).status,
            ada.send("POST", &screen, "action=next").status,
            ada.get(&format!("{room}/report")).status
        ],
        [403; 3]
    );
    host.send("POST", &screen, "action=next&round=0");
    ada.send("POST", room, "guess=walrus&round=1");
    let page = host.get(&screen).text;
    assert_has(&page, &["2 players, 1 finished", "<b>Host a class</b>"]);
    assert!(!page.to_lowercase().contains("walrus"));
}

#[test]
fn the_hosts_links_give_another_browser_the_screen_or_a_seat() {
    let home = Home::new();
    let server = home.serve("");
    let (host, screen, ada) = race_with_ada(&server);
    let room = screen.trim_end_matches("/host");
    let manage = format!("{room}/manage");
    host.send("POST", &screen, "action=next&round=0");
    ada.send("POST", room, "guess=walrus&round=1");
    let link_in = |page: &str| {
        page.split('"')
            .find(|text| text.contains("?key="))
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        follow(
            &server,
            &server.get(&link_in(&host.send("POST", &manage, "action=guest").text))
        )
        .0
        .get(&screen)
        .status,
        200
    );
    let (twin, _) = follow(
        &server,
        &server.get(&link_in(
            &host.send("POST", &manage, "action=seat&name=Ada").text,
        )),
    );
    assert_has(&twin.get(room).text, &["Ada", "You won"]);
    let left = twin.send("POST", &format!("{room}/leave"), "");
    let mut cookies = left
        .headers
        .get_all("set-cookie")
        .iter()
        .map(|cookie| cookie.to_str().unwrap());
    assert_has(
        cookies.find(|cookie| cookie.starts_with("seat=;")).unwrap(),
        &["Max-Age=0"],
    );
}

#[test]
fn every_scene_has_its_picture() {
    let home = Home::new();
    let server = home.serve("");
    let story = include_str!("../../../hangman-core/data/story.txt");
    let names: Vec<&str> = story
        .lines()
        .filter_map(|line| line.strip_prefix("@art "))
        .collect();
    assert!(
        names.len() > 10
            && names
                .iter()
                .all(|name| server.get(&format!("/assets/any/story/{name}.svg")).status == 200)
    );
}

#[test]
fn another_programs_cookie_on_the_same_host_hides_none_of_ours() {
    use std::io::{Read, Write};
    let home = Home::new();
    let server = home.serve("");
    let mut stream = std::net::TcpStream::connect(server.address()).unwrap();
    write!(
        stream,
        "GET / HTTP/1.1\r\nhost: a\r\nconnection: close\r\ncookie: name=Zoë; locale=de\r\n\r\n"
    )
    .unwrap();
    let mut page = String::new();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.contains("<html lang=\"de\""), "{page}");
}
