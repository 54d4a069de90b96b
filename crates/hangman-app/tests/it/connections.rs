//! Connections: keeping them alive, and sharing out the last ones.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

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
