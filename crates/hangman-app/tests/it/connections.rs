//! Connections: keeping them alive, and sharing out the last ones.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::json;
use socket2::{Domain, Socket, Type};

use crate::api::rooms::{join, next, open};
use crate::support::Home;

/// Reads one whole answer, and gives its head in lower case.
fn read_answer(stream: &TcpStream) -> String {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert!(
            reader.read_line(&mut head).unwrap() > 0,
            "closed after {head:?}"
        );
    }
    let head = head.to_lowercase();
    let length = head
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "));
    reader
        .read_exact(&mut vec![
            0;
            length.map_or(0, |length| length.parse().unwrap())
        ])
        .unwrap();
    head
}

#[test]
fn an_answer_that_comes_before_the_body_says_that_the_connection_ends() {
    let home = Home::new();
    let server = home.serve("");
    for (path, status) in [
        ("/nowhere", "404"),
        ("/lists/1/entries", "401"),
        ("/pupil/practice/1/a", "303"),
        ("/games/1", "405"),
    ] {
        for length in [
            "content-length: 2",
            "content-length: 900000",
            "transfer-encoding: chunked",
        ] {
            let mut stream = TcpStream::connect(server.address()).unwrap();
            write!(
                stream,
                "POST {path} HTTP/1.1\r\nhost: a\r\n{length}\r\n\r\n"
            )
            .unwrap();
            let head = read_answer(&stream);
            assert!(
                head.contains(status) && head.contains("connection: close"),
                "{head}"
            );
        }
    }
}

#[test]
fn a_connection_whose_body_has_all_come_is_kept() {
    let home = Home::new();
    let server = home.serve("");
    let mut stream = TcpStream::connect(server.address()).unwrap();
    for request in [
        "POST /nowhere HTTP/1.1\r\nhost: a\r\ncontent-length: 2\r\n\r\n{}",
        "POST /games HTTP/1.1\r\nhost: a\r\ntransfer-encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
        "GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n",
    ] {
        stream.write_all(request.as_bytes()).unwrap();
        let head = read_answer(&stream);
        assert!(!head.contains("connection: close"), "{head}");
    }
}

/// A connection from another address of the loopback range.
#[cfg(target_os = "linux")]
fn connect_from(ip: [u8; 4], server: &str) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket
        .bind(&std::net::SocketAddr::from((ip, 0)).into())
        .unwrap();
    socket
        .connect(&server.parse::<std::net::SocketAddr>().unwrap().into())
        .unwrap();
    socket.into()
}

#[test]
#[cfg(target_os = "linux")]
fn silent_sockets_give_way_and_a_school_keeps_its_own() {
    const HEALTH: &[u8] = b"GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n";
    for sent in [
        "",
        "GET /heal",
        "POST /games HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\n{",
    ] {
        let home = Home::new();
        let serve = "serve --listen 127.0.0.1:0 --rate-limit 0";
        let server = home.start(&mut home.command_under("prlimit --nofile=264:264", serve));
        let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
        let mut events = join(&server, &room, "Ada").events(&room);
        let school: Vec<TcpStream> = (0..20)
            .map(|_| connect_from([127, 0, 0, 1], server.address()))
            .collect();
        let silent = |_| {
            let mut stream = connect_from([127, 0, 0, 2], server.address());
            stream.write_all(sent.as_bytes()).unwrap();
            stream
        };
        let _silent: Vec<TcpStream> = (0..400).map(silent).collect();

        let mut newcomer = connect_from([127, 0, 0, 3], server.address());
        newcomer.write_all(HEALTH).unwrap();
        assert!(read_answer(&newcomer).contains("200 ok"));
        // These are older than the silent ones, so they would be gone if those had only timed out.
        for mut stream in &school {
            stream.write_all(HEALTH).unwrap();
            assert!(read_answer(stream).contains("200 ok"));
        }
        next(&host, &room).is(200);
        assert!(events.any(|view| view["round"] == 1));
    }
}
