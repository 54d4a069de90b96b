//! A whole school behind one address, and a visitor who takes too much.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::api::rooms::{join, next, open};
use crate::support::{Client, Home, Reply, eventually, in_parallel, signal};

/// Distinct words of five letters, each on a line with what follows it.
fn words(count: usize, rest: &str) -> String {
    let letter = |number: usize| char::from(b'a' + u8::try_from(number % 26).unwrap());
    (0..count)
        .map(|number| {
            String::from_iter([1, 26, 676, 17_576].map(|place| letter(number / place)))
                + "q"
                + rest
                + "\n"
        })
        .collect()
}

#[test]
fn the_seated_have_an_allowance_of_their_own() {
    let home = Home::new();
    let server = home.serve("--rate-limit 2");
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "list": "otter", "lives": 26}),
    );
    let pupils: Vec<Client> = (0..8)
        .map(|number| join(&server, &room, &format!("Ada {number}")))
        .collect();
    next(&host, &room).is(200);
    // In bursts, since a busy machine may answer single requests no faster than they are allowed.
    let use_up_allowance = |client: &Client| {
        eventually(|| {
            let statuses = in_parallel(40, |_| client.get(&room).status);
            statuses
                .contains(&429)
                .then_some(())
                .ok_or("never limited".into())
        });
    };
    use_up_allowance(&server);
    use_up_allowance(&server.with_token("made-up"));
    for pupil in &pupils {
        pupil.guesses(&room, "a b c d f g h i j k");
    }
    assert!((0..50).all(|_| server.get("/assets/any/style.css").status == 200));
    use_up_allowance(&pupils[0]);
}

#[test]
fn one_address_cannot_fill_the_disk_with_copies() {
    let home = Home::new();
    let server = home.serve("--rate-limit 200 --trusted-proxy 127.0.0.1");
    let clue = format!("\t{}", "Это длинная подсказка. ".repeat(12));
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "list": words(500, &clue), "column": 1}),
    );
    let copy = |client: &Client| client.send("POST", &format!("{room}/copies"), "");
    let refused = (0..400)
        .map(|_| copy(&host))
        .find(|reply| reply.status != 201);
    let refused = refused.unwrap();
    refused.refuses(429, "rate_limited");
    // A copy is a few hundred KiB, and 14 KiB come free each second.
    let wait = |reply: &Reply| reply.header("retry-after").parse::<u32>().unwrap();
    let large = host.register(&json!({"name": "Ada"})).post(
        "/lists",
        &json!({"title": "Long", "list": words(5000, &clue), "column": 1}),
    );
    assert!((1..60).contains(&wait(&refused)) && (100..600).contains(&wait(&large)));
    assert!((100..200).contains(&home.count("rooms")));
    copy(&host.with_header("x-forwarded-for", "192.0.2.7")).is(201);
    server.game(&json!({}));
}

#[test]
fn unfinished_uploads_are_refused_once_they_hold_too_much() {
    let home = Home::new();
    let server = home.serve("--trusted-proxy 127.0.0.1");
    let head = "POST /rooms HTTP/1.1\r\nhost: a\r\ncontent-length: 1000000\r\n\r\n";
    let unfinished = [head.as_bytes(), &vec![b' '; 999_000]].concat();
    let start = |_| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        _ = stream.write_all(&unfinished);
        stream.set_nonblocking(true).unwrap();
        stream
    };
    let streams: Vec<TcpStream> = (0..100).map(start).collect();
    eventually(|| {
        let is_refused = |stream: &&TcpStream| {
            let mut status = [0; 12];
            stream.peek(&mut status).is_ok() && status.ends_with(b"429")
        };
        let refused = streams.iter().filter(is_refused).count();
        if refused >= 56 {
            Ok(())
        } else {
            Err(format!("{refused} refused"))
        }
    });
    let large = json!({"mode": "race", "list": format!("otter{}", "\n".repeat(490_000))});
    server.game(&json!({}));
    server
        .with_header("x-forwarded-for", "192.0.2.7")
        .post("/rooms", &large)
        .is(201);
    drop(streams);
    eventually(|| {
        server
            .try_send("POST", "/rooms", large.to_string())
            .ok()
            .filter(|reply| reply.status == 201)
            .ok_or("still held".into())
    });
}

#[test]
fn the_limit_on_open_files_is_raised_and_some_are_kept_for_new_connections() {
    let home = Home::new();
    let serve = "serve --listen 127.0.0.1:0 --rate-limit 0";
    for (limit, streams) in [("128:4096", 200), ("264:264", 150)] {
        let server =
            home.start(&mut home.command_under(&format!("prlimit --nofile={limit}"), serve));
        let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
        let ask = |path: &str, token: &str| {
            let mut stream = TcpStream::connect(server.address()).unwrap();
            write!(
                stream,
                "GET {path} HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {token}\r\n\r\n"
            )
            .unwrap();
            let mut status = [0; 12];
            stream.read_exact(&mut status).unwrap();
            (stream, status.ends_with(b"200"))
        };
        let pupils: Vec<Client> = (0..200)
            .map(|number| join(&server, &room, &format!("Ada {number}")))
            .collect();
        // Each also leaves an idle connection open, as a browser does.
        let open: Vec<_> = pupils
            .iter()
            .map(|pupil| {
                (
                    ask(&room, pupil.token()),
                    ask(&format!("{room}/events"), pupil.token()),
                )
            })
            .collect();
        assert_eq!(
            open.iter()
                .filter(|(_, (_, is_streaming))| *is_streaming)
                .count(),
            streams
        );
        assert!(
            open.iter().all(|((_, is_answered), _)| *is_answered) && ask(&room, host.token()).1
        );
    }
}

#[test]
fn work_ends_when_its_client_has_gone_and_holds_up_no_stop() {
    let home = Home::new();
    let mut server = home.serve("--log-level debug");
    let ada = server.register(&json!({"name": "Ada"}));
    let body = json!({"title": "Long", "list": words(240_000, ",a clue for it")}).to_string();
    let send = || {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "POST /lists HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {}\r\ncontent-length: {}\r\n\r\n{body}", ada.token(), body.len()).unwrap();
        stream
    };
    let begin_import = || {
        let begun = || server.log().matches("import begun").count();
        let before = begun();
        let stream = send();
        eventually(|| (begun() > before).then_some(()).ok_or("not begun".into()));
        stream
    };
    eventually(|| {
        drop(begin_import());
        server
            .log()
            .contains("import cancelled")
            .then_some(())
            .ok_or("it ran on".into())
    });
    let _waiting = [begin_import(), send(), send()];
    signal(server.child.id(), "TERM");
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn sighup_stops_the_server_cleanly_unless_it_runs_under_nohup() {
    // The tests themselves may run under `nohup`, and the server would inherit that.
    for starter in ["env --default-signal=HUP", "nohup"] {
        let home = Home::new();
        let mut server = home.start(&mut home.command_under(starter, "serve --listen 127.0.0.1:0"));
        signal(server.child.id(), "HUP");
        if starter == "nohup" {
            server.game(&json!({}));
            signal(server.child.id(), "TERM");
        }
        assert!(server.child.wait().unwrap().success() && !home.path("test.db-wal").exists());
    }
}

fn a_large_report_comes_whole_in_its_parts(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "homework", "list": words(500, "")}),
    );
    for number in 0..10 {
        let guesses = if number % 2 == 0 {
            "aaaaq"
        } else {
            "x oops aaaaq"
        };
        join(&server, &room, &format!("Ada {number}")).do_homework(&room, &[guesses]);
    }
    let report = |format: &str| host.get(&format!("{room}/report?format={format}"));
    let word = &report("json").json["words"][0];
    assert_eq!(
        json!([
            word["played"],
            word["spelt"],
            word["wrong_words"],
            word["mean_misses"]
        ]),
        json!([10, 5, [{"word": "oops", "count": 5}], 1.0])
    );
    for csv in in_parallel(4, |_| report("csv").text) {
        let names: Vec<&str> = csv
            .lines()
            .skip(1)
            .step_by(500)
            .map(|line| &line[..5])
            .collect();
        assert_eq!((csv.lines().count(), names[9]), (5001, "Ada 9"));
    }
    let workbook = report("xlsx");
    assert_eq!(
        ["Words", "Players", "Boards"].map(|name| workbook.sheet(name).len()),
        [2, 11, 5001]
    );
}

on_both_databases!(a_large_report_comes_whole_in_its_parts);
