//! Measures the release program on Linux: `cargo bench --bench speed -- PART…`.
//! `docs/performance.md` gives the method and the figures.

mod chromium;
mod client;
mod growth;
mod http;
mod offline;
mod pages;
mod process;
mod room_pages;
mod rooms;
mod school;
mod slow_link;
mod solver;
mod start;
mod tls;

use anyhow::Result;

type Part = (&'static str, fn() -> Result<()>);

const PARTS: [Part; 11] = [
    ("start", start::first_board),
    ("import", start::import),
    ("solver", solver::measure),
    ("http", http::measure),
    ("pages", pages::measure),
    ("chromium", chromium::measure),
    ("offline", offline::measure),
    ("growth", growth::measure),
    ("rooms", rooms::measure),
    ("room-pages", room_pages::measure),
    ("school", school::measure),
];

fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    match &asked[..] {
        [part] if part == http::BARE_SERVER => return http::serve_bare(),
        [part, address] if part == "load" => return http::load_only(address),
        _ => {}
    }
    for (name, measure) in PARTS
        .into_iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
    {
        println!("\n## {name}\n");
        measure()?;
    }
    Ok(())
}

/// The value that `percent` of the samples do not exceed.
fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples
        .get((samples.len() * percent).div_ceil(100).saturating_sub(1))
        .copied()
        .unwrap_or(f64::NAN)
}

fn milliseconds(since: std::time::Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn runtime() -> Result<tokio::runtime::Runtime> {
    Ok(tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?)
}
