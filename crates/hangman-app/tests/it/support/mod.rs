pub mod browser;
mod home;
pub mod lists;
pub mod load;
pub mod school;
mod server;
pub mod smtp;
pub mod terminal;
pub mod visitor;

use std::time::{Duration, Instant};

pub use home::{Home, Output};
pub use server::{Beside, Client, Reply, Server, free_port};

/// Runs each of these functions of a `Home` on SQLite, and on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::support::Home::new());
            })*
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
            fn $test() {
                super::$test(&crate::support::Home::on_postgres());
            })*
        }
    };
}

/// Waits for something that must happen. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(last) => assert!(start.elapsed() < Duration::from_secs(40), "still: {last}"),
        }
        std::thread::sleep(Duration::from_millis(15));
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?}, in this order, in:\n{text}"))
            .1;
    }
}

/// One field of each item.
pub fn column(items: &serde_json::Value, field: &str) -> serde_json::Value {
    items
        .as_array()
        .unwrap_or_else(|| panic!("no list: {items}"))
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

pub fn signal(process: u32, name: &str) {
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (barrier, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let start = |index| {
            scope.spawn(move || {
                barrier.wait();
                work(index)
            })
        };
        (0..count)
            .map(start)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}
