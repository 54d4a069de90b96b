use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request, Response};

use super::Home;

pub struct Server {
    pub child: Child,
    pub client: Client,
    log: PathBuf,
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    headers: Vec<(&'static str, String)>,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub text: String,
    pub json: Value,
}

/// A port that was free a moment ago.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

/// Another program that a test runs beside ours, until this is dropped.
pub struct Beside(Child);

impl Beside {
    pub fn start(command: &mut Command, port: u16) -> Self {
        let mut own = Self(command.spawn().expect("it is installed, and on the PATH"));
        super::eventually(|| {
            std::net::TcpStream::connect(("127.0.0.1", port)).map_err(|error| error.to_string())
        });
        assert!(own.0.try_wait().unwrap().is_none());
        own
    }
}

impl Drop for Beside {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Home {
    pub fn serve(&self, options: &str) -> Server {
        let listen = if options.contains("--listen") {
            ""
        } else {
            "--listen 127.0.0.1:0"
        };
        let limit = if options.contains("--rate-limit") {
            ""
        } else {
            "--rate-limit 0"
        };
        self.start(&mut self.command(&format!("serve {listen} {limit} {options}")))
    }

    pub fn start(&self, command: &mut Command) -> Server {
        let log = self.path(&format!("{}.log", uuid::Uuid::new_v4()));
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(std::fs::File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let first = first
            .unwrap_or_else(|| panic!("{}", std::fs::read_to_string(&log).unwrap()))
            .unwrap();
        Server {
            child,
            log,
            client: Client::new(first.rsplit(' ').next().unwrap()),
        }
    }
}

impl Server {
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = ureq::config::Config::builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(Duration::from_mins(1)))
            .max_idle_age(Duration::from_secs(5));
        Self {
            url: url.to_owned(),
            headers: Vec::new(),
            agent: config.build().into(),
        }
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let others = self.headers.iter().filter(|(own, _)| *own != name).cloned();
        Self {
            headers: others.chain([(name, value.to_owned())]).collect(),
            ..self.clone()
        }
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with_header("authorization", &format!("Bearer {token}"))
    }

    pub fn token(&self) -> &str {
        self.headers
            .iter()
            .find_map(|(_, value)| value.strip_prefix("Bearer "))
            .unwrap()
    }

    /// The same caller at another server.
    pub fn at(&self, server: &Client) -> Self {
        Self {
            headers: self.headers.clone(),
            ..server.clone()
        }
    }

    fn open(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> Result<Response<ureq::Body>, ureq::Error> {
        let url = if path.starts_with('/') {
            format!("{}{path}", self.url)
        } else {
            path.to_owned()
        };
        let request = self.headers.iter().fold(
            Request::builder().method(method).uri(url),
            |request, (name, value)| request.header(*name, value),
        );
        if matches!(method, "GET" | "DELETE" | "OPTIONS") {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        }
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Reply, ureq::Error> {
        let (parts, mut body) = self.open(method, path, body.as_ref())?.into_parts();
        let bytes = body.read_to_vec()?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            bytes,
            text,
        })
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    /// The new game's path.
    #[track_caller]
    pub fn game(&self, options: &Value) -> String {
        format!(
            "/games/{}",
            self.post("/games", options).is(201).as_str().unwrap()
        )
    }

    /// Guesses a letter or word, in a game or a room.
    pub fn guess(&self, path: &str, text: &str) -> Reply {
        self.post(
            &format!("{path}/guesses"),
            &if text.chars().count() == 1 {
                json!({"letter": text})
            } else {
                json!({"word": text})
            },
        )
    }

    /// The state after guesses that are split at spaces.
    #[track_caller]
    pub fn guesses(&self, path: &str, guesses: &str) -> Value {
        guesses
            .split(' ')
            .fold(Value::Null, |_, guess| self.guess(path, guess).is(201))
    }

    pub fn register(&self, user: &Value) -> Self {
        self.with_token(self.post("/users", user).is(201)["token"].as_str().unwrap())
    }

    pub fn events(&self, room: &str) -> impl Iterator<Item = Value> + use<> {
        self.event_lines(&format!("{room}/events"))
            .map(|line| serde_json::from_str(&line).unwrap())
    }

    /// The lines of all a stream's events.
    pub fn event_lines(&self, path: &str) -> impl Iterator<Item = String> + use<> {
        let response = self.open("GET", path, b"").unwrap();
        assert_eq!(
            (
                response.status().as_u16(),
                response.headers()["content-type"].as_bytes()
            ),
            (200, &b"text/event-stream"[..])
        );
        let lines = BufReader::new(response.into_body().into_reader()).lines();
        lines.filter_map(|line| Some(line.unwrap().strip_prefix("data: ")?.to_owned()))
    }
}

impl Reply {
    #[track_caller]
    pub fn is(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, code: &str) {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(
            (self.header("content-type"), &self.json["status"]),
            ("application/problem+json", &json!(status))
        );
        assert!(
            self.json["detail"]
                .as_str()
                .is_some_and(|detail| !detail.is_empty())
        );
    }

    /// The rows of one sheet of a workbook, with `|` between their cells.
    pub fn sheet(&self, name: &str) -> Vec<String> {
        use calamine::Reader;
        let mut workbook = calamine::Xlsx::new(std::io::Cursor::new(&self.bytes)).unwrap();
        assert!(workbook.worksheet_formula(name).unwrap().is_empty());
        let row = |cells: &[calamine::Data]| {
            cells
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("|")
        };
        workbook
            .worksheet_range(name)
            .unwrap()
            .rows()
            .map(row)
            .collect()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}
