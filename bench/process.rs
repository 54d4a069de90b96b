//! The processes under test.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

/// Another build of the program, to compare with in the same run.
pub fn baseline() -> Option<String> {
    std::env::var("HANGMAN_BASELINE").ok()
}

/// A folder on the build directory's disk, since the system's may be in memory.
pub fn scratch() -> Result<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// A new SQLite file in the folder, and PostgreSQL if it is there; each with its name.
pub fn databases(folder: &tempfile::TempDir) -> Vec<(&'static str, String)> {
    let mut databases = vec![(
        "SQLite",
        folder.path().join("bench.db").display().to_string(),
    )];
    databases.extend(std::env::var("HANGMAN_TEST_POSTGRES").map(|url| ("PostgreSQL", url)));
    databases
}

pub struct Process {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("{command:?}"))?;
        Ok(Self {
            output: BufReader::new(child.stdout.take().context("no output")?),
            child,
        })
    }

    pub fn line(&mut self) -> Result<String> {
        (&mut self.output)
            .lines()
            .next()
            .context("the process has ended")?
            .map_err(Into::into)
    }

    /// The milliseconds for which all its threads have run.
    pub fn processor_time(&self) -> Result<f64> {
        let mut nanoseconds = 0.0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures
                .split(' ')
                .next()
                .unwrap_or_default()
                .parse::<f64>()?;
        }
        Ok(nanoseconds / 1e6)
    }

    /// The most memory that it has had, in MiB.
    pub fn peak_memory(&self) -> Result<f64> {
        peak_memory(self.child.id())
    }

    /// The line of a process that then ends, and its peak memory at most 20 ms before that.
    pub fn last_line(mut self) -> Result<(String, f64)> {
        let id = self.child.id();
        let reader = std::thread::spawn(move || self.line());
        let mut memory = 0.0;
        while !reader.is_finished() {
            memory = peak_memory(id).unwrap_or(memory);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        Ok((reader.join().expect("reading does not panic")?, memory))
    }
}

fn peak_memory(process: u32) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))
        .context("no VmHWM")?;
    Ok(kib.parse::<f64>()? / 1024.0)
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Server {
    pub process: Process,
    pub address: String,
}

impl Server {
    /// Starts a server whose first line ends with its URL.
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut process = Process::start(command)?;
        let address = process
            .line()?
            .rsplit(' ')
            .next()
            .unwrap_or_default()
            .trim_start_matches("http://")
            .to_owned();
        Ok(Self { process, address })
    }

    pub fn hangman(database: impl AsRef<std::ffi::OsStr>) -> Result<Self> {
        Self::start(&mut Self::command(HANGMAN, database))
    }

    pub fn command(program: &str, database: impl AsRef<std::ffi::OsStr>) -> Command {
        let options = [
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--rate-limit",
            "0",
            "--log-level",
            "warn",
            "--database",
        ];
        let mut command = Command::new(program);
        command.args(options).arg(database);
        command
    }
}
