//! Running the server: limits, logs, the spec and stopping.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::api::rooms::{join, open};
use crate::support::{Client, Home, assert_has, in_parallel, signal};

fn is_limited(client: &Client, path: &str) -> bool {
    (0..200).any(|_| client.get(path).status == 429)
}

#[test]
fn an_address_is_limited_and_a_forwarded_one_counts_only_from_a_trusted_proxy() {
    let home = Home::new();
    for (options, trusts) in [
        ("--rate-limit 1", false),
        ("--rate-limit 1 --trusted-proxy 127.0.0.0/8", true),
    ] {
        let server = home.serve(options);
        let from = |addresses: &str| server.with_header("x-forwarded-for", addresses);
        assert!(is_limited(&from("192.0.2.1"), "/healthz"));
        let refused = (0..200)
            .map(|_| from("198.51.100.7, 192.0.2.1").get("/scores"))
            .find(|reply| reply.status != 200)
            .unwrap();
        refused.refuses(429, "rate_limited");
        assert!(refused.header("retry-after").parse::<u32>().unwrap() >= 1);
        assert_eq!(
            (2..100).all(|last| from(&format!("192.0.2.{last}")).get("/healthz").status == 200),
            trusts
        );
    }
}

#[test]
fn guessing_room_codes_is_limited_but_the_class_still_gets_in() {
    let home = Home::new();
    let server = home.serve("--rate-limit 200 --trusted-proxy 127.0.0.1");
    let (school, elsewhere) = (
        server.with_header("x-forwarded-for", "192.0.2.1"),
        server.with_header("x-forwarded-for", "192.0.2.2"),
    );
    let [(own, _), (other, other_host)] =
        [&school, &elsewhere].map(|client| open(client, &json!({"mode": "race", "list": "owl"})));
    let pupil = join(&elsewhere, &other, "Ada").with_header("x-forwarded-for", "192.0.2.1");
    assert!(is_limited(&school, "/r/AAAAAA"));
    school
        .post(&format!("{other}/players"), &json!({"name": "Eve"}))
        .refuses(429, "rate_limited");
    school
        .with_token("made-up")
        .get(&other)
        .refuses(429, "rate_limited");
    for number in 0..30 {
        join(&school, &own, &format!("Pupil {number}"));
    }
    pupil.get(&other).is(200);

    // A QR code gets through from an address that has never used its room.
    let (newcomer, path) = (
        server.with_header("x-forwarded-for", "192.0.2.3"),
        other.replace("rooms", "r"),
    );
    let screen = other_host
        .with_header("cookie", &format!("host={}", other_host.token()))
        .get(&format!("{path}/host"))
        .text;
    assert!(is_limited(&newcomer, "/r/AAAAAA"));
    let link = screen
        .split('"')
        .find(|text| text.contains("?pass="))
        .unwrap();
    assert_eq!(
        [&path, link, &path].map(|path| newcomer.get(path).status),
        [429, 200, 200]
    );
}

#[test]
fn the_pool_is_bounded_and_other_requests_go_on() {
    let home = Home::new();
    let server = home.serve("");
    let replies = in_parallel(90, |index| {
        if index % 9 == 0 {
            server.get("/healthz")
        } else {
            server.post("/games", &json!({"evil": true}))
        }
    });
    assert!(replies.iter().step_by(9).all(|reply| reply.status == 200));
    assert!(
        replies
            .iter()
            .all(|reply| matches!(reply.status, 200 | 201 | 429))
    );
    replies
        .iter()
        .find(|reply| reply.status == 429)
        .unwrap()
        .refuses(429, "rate_limited");
}

#[test]
fn slow_clients_are_timed_out() {
    let home = Home::new();
    let server = home.serve("");
    let starts = [
        "GET /healthz HTTP/1.1\r\nhost",
        "POST /games HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{",
    ];
    let answers = in_parallel(2, |index| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream
            .set_read_timeout(Some(std::time::Duration::from_mins(1)))
            .unwrap();
        stream.write_all(starts[index].as_bytes()).unwrap();
        std::io::read_to_string(stream).unwrap()
    });
    assert!(!answers[0].contains("200"));
    assert_has(&answers[1], &["408", "\"timeout\""]);
}

#[test]
fn a_body_is_read_whole_however_it_is_cut() {
    let home = Home::new();
    let server = home.serve("");
    for pieces in [
        ["content-length: 12\r\n\r\n{\"lives\"", ":99}"],
        ["content-length: 12\r\n\r\n", "{\"lives\":99}"],
        [
            "transfer-encoding: chunked\r\n\r\n8\r\n{\"lives\"\r\n",
            "4\r\n:99}\r\n0\r\n\r\n",
        ],
    ] {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream.set_nodelay(true).unwrap();
        write!(
            stream,
            "POST /games HTTP/1.1\r\nhost: x\r\nconnection: close\r\n"
        )
        .unwrap();
        for piece in pieces {
            stream.write_all(piece.as_bytes()).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        assert_has(
            &std::io::read_to_string(stream).unwrap(),
            &["400", "1 to 26"],
        );
    }
}

#[test]
fn stopping_finishes_requests_and_ends_event_streams() {
    let home = Home::new();
    let mut server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "owl"}));
    let (events, mut stream) = (
        host.events(&room),
        TcpStream::connect(server.address()).unwrap(),
    );
    stream
        .write_all(
            b"POST /games HTTP/1.1\r\nhost: x\r\nexpect: 100-continue\r\ncontent-length: 2\r\n\r\n",
        )
        .unwrap();
    stream.read_exact(&mut [0; 25]).unwrap();
    signal(server.child.id(), "TERM");
    assert_eq!(events.count(), 1);
    stream.write_all(b"{}").unwrap();
    assert_has(&std::io::read_to_string(stream).unwrap(), &["201 Created"]);
    assert!(server.child.wait().unwrap().success());
    assert_eq!(home.count("games"), 1);
}

#[test]
fn logs_are_structured_and_neither_they_nor_the_file_hold_a_token() {
    let home = Home::new();
    let server = home.serve("--log-level trace");
    let token = server.post("/users", &json!({"name": "Ada"})).is(201)["token"]
        .as_str()
        .unwrap()
        .to_owned();
    let game = server.with_token(&token).game(&json!({"word": "walrus"}));
    server.with_token(&token).guesses(&game, "walrus");
    server.get(&format!("/me/{token}"));
    let log = server.log();
    assert!(
        log.lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .any(|event| event["status"] == 201)
    );
    assert!(
        ![&token, "walrus", &game[7..]]
            .iter()
            .any(|secret| log.contains(secret)),
        "{log}"
    );
    let stored =
        String::from_utf8_lossy(&std::fs::read(home.path("test.db-wal")).unwrap()).into_owned();
    assert!(stored.contains("walrus") && !stored.contains(&token));
    assert_has(
        &server.get("/metrics").text,
        &["hangman_http_requests_total{area=\"games\",status=\"201\"} 2"],
    );
}

#[test]
fn the_json_routes_allow_other_sites() {
    let home = Home::new();
    let server = home.serve("");
    let site = server.with_header("origin", "https://example.org");
    let preflight = site
        .with_header("access-control-request-method", "POST")
        .send("OPTIONS", "/games", "");
    assert_has(
        preflight.header("access-control-allow-headers"),
        &["authorization"],
    );
    assert_eq!((preflight.status, preflight.header("allow")), (200, "POST"));
    assert_eq!(preflight.header("access-control-allow-origin"), "*");
    assert_eq!(site.send("OPTIONS", "/games/7/nothing", "").status, 404);
    assert_eq!(site.send("OPTIONS", "/", "").status, 405);
    assert_has(
        site.send("POST", "/games", "")
            .header("access-control-expose-headers"),
        &["location"],
    );
    assert_eq!(
        [site.get("/games/7"), site.get("/")]
            .map(|reply| reply.header("access-control-allow-origin").to_owned()),
        ["*", ""]
    );
}

#[test]
fn options_come_from_variables_and_a_port_in_use_is_named() {
    let home = Home::new();
    home.write("list", "owl");
    let server = home.start(
        home.command("serve")
            .env("HANGMAN_LISTEN", "127.0.0.1:0")
            .env("HANGMAN_WORDS", "list")
            .env("HANGMAN_NO_STORY", "1"),
    );
    assert_eq!(
        server.guesses(&server.game(&json!({})), "owl")["status"],
        "won"
    );
    assert!(server.get("/story").status == 404 && !server.get("/").text.contains("/story"));
    home.fails(
        &format!("serve --listen {}", server.address()),
        1,
        &["in use", "--listen"],
    );
    let help = home.command("serve --help").output().unwrap().stdout;
    assert!(!String::from_utf8(help).unwrap().contains("HANGMAN_JSON"));
    home.fails("serve --listen nowhere", 2, &["--listen"]);
}

#[test]
fn the_spec_lists_every_route_and_status_and_the_explorer_is_built_in() {
    let home = Home::new();
    let server = home.serve("");
    let spec = server.get("/openapi.json").is(200);
    let operations = spec["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(path, item)| {
            item.as_object()
                .unwrap()
                .iter()
                .map(move |(method, operation)| {
                    let statuses: Vec<&str> = operation["responses"]
                        .as_object()
                        .unwrap()
                        .keys()
                        .map(String::as_str)
                        .collect();
                    format!(
                        "{} {path} {}: {}",
                        method.to_uppercase(),
                        operation["operationId"].as_str().unwrap(),
                        statuses.join(" ")
                    )
                })
        });
    insta::assert_snapshot!(operations.collect::<Vec<_>>().join("\n"));
    let explorer = server.get("/docs/").text;
    assert!(!explorer.contains("//"));
    for file in explorer.split('"').filter(|text| text.starts_with('/')) {
        assert_eq!(server.get(file).status, 200, "{file}");
    }
    assert_has(
        &server.get("/docs/swagger-initializer.js").text,
        &["/openapi.json", "validatorUrl: \"none\""],
    );
}
