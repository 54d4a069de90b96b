//! A phone's poor connection, between a browser and a server.
//! A browser's own throttling would leave out what its service worker fetches.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use anyhow::Result;

pub const ROUND_TRIP: Duration = Duration::from_millis(400);
/// 400 kbit/s.
const A_BYTE: Duration = Duration::from_micros(20);
const PACKET: usize = 1400;

pub struct SlowLink {
    pub url: String,
    down: Arc<Direction>,
}

/// All connections share it.
struct Direction {
    free_at: Mutex<Instant>,
    bytes: AtomicU32,
}

impl SlowLink {
    pub fn to(address: &str) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let (up, down) = (Direction::new(), Direction::new());
        let link = Self {
            url: format!("http://{}", listener.local_addr()?),
            down: down.clone(),
        };
        let address = address.to_owned();
        spawn(move || -> Result<()> {
            loop {
                let (browser, server) = (listener.accept()?.0, TcpStream::connect(&address)?);
                up.carry(browser.try_clone()?, server.try_clone()?);
                down.carry(server, browser);
            }
        });
        Ok(link)
    }

    pub fn bytes_down(&self) -> u32 {
        self.down.bytes.load(Ordering::Relaxed)
    }
}

impl Direction {
    fn new() -> Arc<Self> {
        Arc::new(Self {
            free_at: Mutex::new(Instant::now()),
            bytes: AtomicU32::new(0),
        })
    }

    fn carry(self: &Arc<Self>, mut from: TcpStream, mut to: TcpStream) {
        let (send, packets) = mpsc::channel();
        let (reader, writer) = (self.clone(), self.clone());
        spawn(move || -> Result<()> {
            // The handshake.
            sleep(ROUND_TRIP);
            let mut packet = [0; PACKET];
            while let length @ 1.. = from.read(&mut packet)? {
                let size = u32::try_from(length)?;
                let mut free_at = reader.free_at.lock().expect("no thread panics");
                *free_at = (*free_at).max(Instant::now()) + size * A_BYTE;
                send.send((*free_at + ROUND_TRIP / 2, size, packet[..length].to_vec()))?;
            }
            Ok(())
        });
        spawn(move || -> Result<()> {
            to.set_nodelay(true)?;
            for (arrives_at, size, packet) in packets {
                sleep(arrives_at.saturating_duration_since(Instant::now()));
                writer.bytes.fetch_add(size, Ordering::Relaxed);
                to.write_all(&packet)?;
            }
            Ok(to.shutdown(Shutdown::Write)?)
        });
    }
}
