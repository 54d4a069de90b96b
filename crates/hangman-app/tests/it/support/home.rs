use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tokio_postgres::SimpleQueryMessage;

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

/// A folder and a database of a test's own.
pub struct Home {
    pub folder: tempfile::TempDir,
    pub database: String,
}

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub text: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            database: folder.path().join("test.db").display().to_string(),
            folder,
        }
    }

    pub fn on_postgres() -> Self {
        Self::in_cluster(
            &std::env::var("HANGMAN_TEST_POSTGRES").expect("HANGMAN_TEST_POSTGRES names a cluster"),
        )
    }

    /// Its collation is not SQLite's, as on most real servers.
    pub fn in_cluster(url: &str) -> Self {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        query_postgres(
            url,
            &format!(
                "CREATE DATABASE {name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'"
            ),
        );
        Self {
            database: url.replace("/postgres?", &format!("/{name}?")),
            ..Self::new()
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.database.starts_with("postgres://")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Moves on the clock of every process that this home has started or will start.
    pub fn pass_seconds(&self, seconds: i64) {
        let passed =
            std::fs::read_to_string(self.path("clock")).map_or(0, |text| text.parse().unwrap());
        // A running server must never read half a file.
        self.write("clock.new", (passed + seconds).to_string());
        std::fs::rename(self.path("clock.new"), self.path("clock")).unwrap();
    }

    pub fn pass_hours(&self, hours: i64) {
        self.pass_seconds(3600 * hours);
    }

    pub fn pass_days(&self, days: i64) {
        self.pass_hours(24 * days);
    }

    /// Arguments are split at spaces, and `~` stands for a space within one.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_under("", arguments)
    }

    /// As `command`, but started by another program, such as `prlimit --nofile=100`.
    pub fn command_under(&self, starter: &str, arguments: &str) -> Command {
        let mut words = starter.split_whitespace().chain([HANGMAN]);
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .args(
                arguments
                    .split_whitespace()
                    .map(|argument| argument.replace('~', " ")),
            )
            .current_dir(&self.folder)
            .env_clear();
        command
            .env("HOME", self.folder.path())
            .env("HANGMAN_DATABASE", &self.database)
            .env("HANGMAN_TEST_CLOCK", self.path("clock"))
            .env("TZ", "UTC")
            .env("TERM", "xterm");
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Output {
        Output::of(&mut self.command(arguments), input.as_bytes())
    }

    /// Each of the inputs, which are split at spaces, is a line.
    #[track_caller]
    pub fn play(&self, arguments: &str, inputs: &str) -> String {
        let output = self.run(
            arguments,
            &inputs
                .split_whitespace()
                .flat_map(|line| [line, "\n"])
                .collect::<String>(),
        );
        assert_eq!(output.status, 0, "{output:?}");
        output.text
    }

    #[track_caller]
    pub fn json(&self, arguments: &str, inputs: &str) -> Vec<Value> {
        self.play(&format!("{arguments} --json"), inputs)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, message: &[&str]) {
        let output = self.run(arguments, "");
        assert_eq!(
            (output.status, output.text.as_str()),
            (status, ""),
            "{output:?}"
        );
        super::assert_has(&output.errors, message);
    }

    /// The first column of each row, as text.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        if self.is_postgres() {
            return query_postgres(&self.database, sql);
        }
        let connection = rusqlite::Connection::open(&self.database).unwrap();
        let mut statement = connection.prepare(sql).unwrap();
        let text = |row: &rusqlite::Row| {
            row.get(0)
                .or_else(|_| row.get::<_, i64>(0).map(|number| number.to_string()))
        };
        statement
            .query_map([], text)
            .unwrap()
            .map(Result::unwrap)
            .collect()
    }

    pub fn count(&self, rows: &str) -> usize {
        self.sql(&format!("SELECT COUNT(*) FROM {rows}"))[0]
            .parse()
            .unwrap()
    }

    /// The words of the newest game or run, which no player could see.
    pub fn answers(&self, table: &str) -> Vec<String> {
        let state = self
            .sql(&format!(
                "SELECT state FROM {table} ORDER BY id DESC LIMIT 1"
            ))
            .remove(0);
        state
            .lines()
            .filter_map(|line| line.strip_prefix("word\t")?.split('\t').next())
            .map(String::from)
            .collect()
    }
}

impl Output {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may end without reading it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [text, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            status: output.status.code().unwrap_or(-1),
            text,
            errors,
        }
    }
}

fn query_postgres(url: &str, sql: &str) -> Vec<String> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(async {
            let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls)
                .await
                .unwrap();
            tokio::spawn(connection);
            let first = |message| {
                if let SimpleQueryMessage::Row(row) = message {
                    row.get(0).map(String::from)
                } else {
                    None
                }
            };
            client
                .simple_query(sql)
                .await
                .unwrap()
                .into_iter()
                .filter_map(first)
                .collect()
        })
}
