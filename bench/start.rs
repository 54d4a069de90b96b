//! The time to the first board, on the built-in words and on a huge list.

use std::fmt::Write;
use std::io::Read;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::process::{HANGMAN, Process, baseline, scratch};
use crate::{milliseconds, percentile};

const STARTS: usize = 60;

pub fn first_board() -> Result<()> {
    let folder = scratch()?;
    let mut programs = vec![(
        "hangman of bsdgames".to_owned(),
        vec!["/usr/games/hangman".to_owned()],
        "Guess:",
    )];
    for options in ["play", "play --difficulty hard", "play --evil"] {
        for (name, program) in [
            ("hangman", Some(HANGMAN.to_owned())),
            ("baseline", baseline()),
        ] {
            let Some(program) = program else { continue };
            let mut command = vec![program];
            command.extend(options.split(' ').map(String::from));
            command.push(format!(
                "--database={}.db",
                folder.path().join(name).display()
            ));
            programs.push((format!("{name} {options}"), command, "leave"));
        }
    }
    let mut times = vec![Vec::new(); programs.len()];
    for _ in 0..STARTS {
        for ((_, command, last_word), times) in programs.iter().zip(&mut times) {
            times.push(time_until(command, last_word)?);
        }
    }
    let medians: Vec<f64> = times
        .iter_mut()
        .map(|times| percentile(times, 50))
        .collect();
    for ((name, ..), median) in programs.iter().zip(&medians) {
        println!(
            "{name}: {median:.2} ms, {:.1} times bsdgames",
            median / medians[0]
        );
    }
    Ok(())
}

fn time_until(command: &[String], last_word: &str) -> Result<f64> {
    let terminal = native_pty_system().openpty(PtySize::default())?;
    let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
    builder.env("TERM", "xterm");
    let mut output = terminal.master.try_clone_reader()?;
    let mut shown = Vec::new();
    let mut buffer = [0; 4096];
    let start = Instant::now();
    let mut child = terminal.slave.spawn_command(builder)?;
    drop(terminal.slave);
    while !String::from_utf8_lossy(&shown).contains(last_word) {
        let length = output.read(&mut buffer)?;
        ensure!(
            length > 0,
            "{command:?} ended: {}",
            String::from_utf8_lossy(&shown)
        );
        shown.extend(&buffer[..length]);
    }
    let time = milliseconds(start);
    terminal.master.take_writer()?.write_all(b"\x03")?;
    child.wait()?;
    Ok(time)
}

pub fn import() -> Result<()> {
    let folder = scratch()?;
    for (words, has_clues) in [
        (250_000, false),
        (500_000, false),
        (1_000_000, false),
        (500_000, true),
    ] {
        let mut text = String::new();
        for number in 0..words {
            let letters = [1, 26, 676, 17_576, 456_976].map(|place: u32| {
                char::from_u32(u32::from('a') + number / place % 26).unwrap_or('a')
            });
            writeln!(
                text,
                "{}ing{}",
                String::from_iter(letters),
                if has_clues {
                    ",\"A short clue, as a teacher writes it\""
                } else {
                    ""
                }
            )?;
        }
        std::fs::write(folder.path().join("list"), text)?;
        let first_board = |program: &str| {
            let options = [
                "play",
                "--json",
                "--database",
                ":memory:",
                "--words",
                "list",
            ];
            let start = Instant::now();
            let mut game =
                Process::start(Command::new(program).current_dir(&folder).args(options))?;
            game.line()?;
            anyhow::Ok((milliseconds(start), game.peak_memory()?))
        };
        let (mut times, mut ratios, mut memory) = (Vec::new(), Vec::new(), 0.0);
        for _ in 0..5 {
            let time;
            (time, memory) = first_board(HANGMAN)?;
            times.push(time);
            if let Some(program) = baseline() {
                ratios.push(time / first_board(&program)?.0);
            }
        }
        let kind = if has_clues {
            "words with clues"
        } else {
            "words"
        };
        println!(
            "{words} {kind}: {:.2} s, peak {memory:.0} MiB",
            percentile(&mut times, 50) / 1000.0,
        );
        if !ratios.is_empty() {
            println!(
                "  {:.2} of the baseline's time",
                percentile(&mut ratios, 50)
            );
        }
    }
    Ok(())
}
