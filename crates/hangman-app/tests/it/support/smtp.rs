//! A mail server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub struct Inbox {
    pub mails: Vec<Mail>,
    pub logins: Vec<String>,
    /// Mail to these addresses fails.
    pub refused: Vec<&'static str>,
    /// There are no such mailboxes.
    pub unknown: Vec<&'static str>,
    /// A command, and what it is answered in place of the usual.
    pub refusal: Option<(&'static str, &'static str)>,
    /// Each EHLO, STARTTLS and RCPT line.
    pub heard: Vec<String>,
    /// How long it takes to accept a mail.
    pub delay: std::time::Duration,
}

#[derive(Debug)]
pub struct Mail {
    pub to: Vec<String>,
    pub headers: String,
    pub body: String,
}

pub struct Smtp {
    pub address: String,
    pub inbox: Arc<Mutex<Inbox>>,
}

impl Smtp {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            address: listener.local_addr().unwrap().to_string(),
            inbox: Arc::default(),
        };
        let inbox = server.inbox.clone();
        std::thread::spawn(move || {
            for (stream, inbox) in listener.incoming().flatten().zip(std::iter::repeat(inbox)) {
                std::thread::spawn(move || converse(&stream, &inbox));
            }
        });
        server
    }

    /// The mail that has come since the last call, by address.
    pub fn take(&self) -> Vec<Mail> {
        let mut mails = std::mem::take(&mut self.inbox.lock().unwrap().mails);
        mails.sort_by(|a, b| a.to.cmp(&b.to));
        mails
    }
}

impl Mail {
    pub fn links(&self) -> Vec<&str> {
        self.body
            .split_whitespace()
            .filter(|word| word.starts_with("http"))
            .collect()
    }
}

fn converse(mut stream: &TcpStream, inbox: &Mutex<Inbox>) -> std::io::Result<()> {
    let (mut lines, mut to) = (
        BufReader::new(stream).lines().map_while(Result::ok),
        Vec::new(),
    );
    stream.write_all(b"220 ready\r\n")?;
    while let Some(line) = lines.next() {
        if ["EHLO", "STARTTLS", "RCPT"]
            .iter()
            .any(|command| line.starts_with(command))
        {
            inbox.lock().unwrap().heard.push(line.clone());
        }
        let is_unknown = inbox
            .lock()
            .unwrap()
            .unknown
            .iter()
            .any(|address| line.contains(address));
        let refusal = inbox.lock().unwrap().refusal;
        let reply = match line.split([' ', ':']).next().unwrap() {
            command
                if let Some((_, reply)) = refusal.filter(|&(refused, _)| refused == command) =>
            {
                reply
            }
            "EHLO" => "250-hello\r\n250 AUTH PLAIN",
            "RCPT" if is_unknown => "550 no such user",
            "AUTH" => {
                inbox.lock().unwrap().logins.push(line);
                "235 welcome"
            }
            "RCPT"
                if inbox
                    .lock()
                    .unwrap()
                    .refused
                    .iter()
                    .any(|address| line.contains(address)) =>
            {
                "450 not now"
            }
            "RCPT" => {
                to.push(line.split(['<', '>']).nth(1).unwrap().to_owned());
                "250 ok"
            }
            "DATA" => {
                stream.write_all(b"354 go on\r\n")?;
                let data = lines
                    .by_ref()
                    .take_while(|line| line != ".")
                    .collect::<Vec<_>>()
                    .join("\n");
                let (headers, body) = data.split_once("\n\n").unwrap();
                let (headers, body) = (
                    headers.replace("\n ", " "),
                    body.replace("=\n", "").replace("=3D", "="),
                );
                inbox.lock().unwrap().mails.push(Mail {
                    to: std::mem::take(&mut to),
                    headers,
                    body,
                });
                let delay = inbox.lock().unwrap().delay;
                std::thread::sleep(delay);
                "250 ok"
            }
            "STARTTLS" => "454 no certificate",
            "QUIT" => "221 bye",
            _ => "250 ok",
        };
        stream.write_all(format!("{reply}\r\n").as_bytes())?;
    }
    Ok(())
}
