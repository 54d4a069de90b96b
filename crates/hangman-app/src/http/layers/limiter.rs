//! Limits for each address. A school shares one, so they must never shut out a whole class.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use super::seats::Seats;
use crate::limits::allowance::Bulk;

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
const REQUESTS_BETWEEN_CLEAN_UPS: usize = 50_000;
const KIB_STORED_IN_AN_HOUR: NonZeroU32 = NonZeroU32::new(50 * 1024).unwrap();
const WRONG_CODES: u32 = 40;
const WINDOW: Duration = Duration::from_mins(1);
const MOST_KNOWN_CODES: usize = 100;
const MOST_ADDRESSES: usize = 50_000;

pub struct Limiter {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    admitted: AtomicUsize,
    codes: Mutex<HashMap<IpAddr, Codes>>,
    /// In KiB.
    stored: DefaultKeyedRateLimiter<(IpAddr, Bulk)>,
    pub seats: Seats,
}

/// An address that tries too many wrong room codes can try no new ones for a while. The codes that
/// it has used before go on working, so one pupil cannot lock the others out.
struct Codes {
    window_start: Instant,
    wrong: u32,
    known: VecDeque<String>,
}

impl Limiter {
    /// `None` for a rate of 0, which turns the limits off.
    pub fn new(per_second: u32) -> Option<Self> {
        let per_second = NonZeroU32::new(per_second.min(100_000_000))?;
        let quota =
            Quota::per_second(per_second).allow_burst(per_second.saturating_mul(BURST_SECONDS));
        Some(Self {
            requests: DefaultKeyedRateLimiter::keyed(quota),
            admitted: AtomicUsize::new(0),
            codes: Mutex::default(),
            stored: DefaultKeyedRateLimiter::keyed(Quota::per_hour(KIB_STORED_IN_AN_HOUR)),
            seats: Seats::new(),
        })
    }

    /// Counts a request, or says how long to wait.
    pub fn admit(&self, client: IpAddr) -> Result<(), Duration> {
        if self
            .admitted
            .fetch_add(1, Ordering::Relaxed)
            .is_multiple_of(REQUESTS_BETWEEN_CLEAN_UPS)
        {
            self.requests.retain_recent();
            self.stored.retain_recent();
            self.seats.clean_up();
        }
        self.requests
            .check_key(&client)
            .map_err(|refusal| refusal.wait_time_from(self.requests.clock().now()))
    }

    /// Counts the bytes, or says how long it is until the address may store that many.
    pub fn store(&self, client: IpAddr, kind: Bulk, bytes: usize) -> Result<(), Duration> {
        let kibibytes =
            NonZeroU32::MIN.saturating_add(u32::try_from(bytes / 1024).unwrap_or(u32::MAX));
        // A teacher's whole file may be larger than the allowance, and then takes all of it.
        match self
            .stored
            .check_key_n(&(client, kind), kibibytes.min(KIB_STORED_IN_AN_HOUR))
        {
            Ok(outcome) => {
                outcome.map_err(|refusal| refusal.wait_time_from(self.stored.clock().now()))
            }
            Err(_more_than_ever_fits) => Err(Duration::from_hours(1)),
        }
    }

    pub fn wait_to_try(&self, client: IpAddr, code: &str) -> Option<Duration> {
        let all = self.codes();
        let codes = all
            .get(&client)
            .filter(|codes| codes.wrong >= WRONG_CODES && !codes.knows(code))?;
        WINDOW.checked_sub(codes.window_start.elapsed())
    }

    pub fn note_wrong_code(&self, client: IpAddr, code: &str) {
        self.update(client, |codes| codes.wrong += u32::from(!codes.knows(code)));
    }

    pub fn note_right_code(&self, client: IpAddr, code: String) {
        self.update(client, |codes| {
            if !codes.knows(&code) {
                codes.known.push_front(code);
                codes.known.truncate(MOST_KNOWN_CODES);
            }
        });
    }

    fn update(&self, client: IpAddr, change: impl FnOnce(&mut Codes)) {
        let mut all = self.codes();
        if all.len() >= MOST_ADDRESSES {
            all.clear();
        }
        let codes = all.entry(client).or_insert_with(|| Codes {
            window_start: Instant::now(),
            wrong: 0,
            known: VecDeque::new(),
        });
        if codes.window_start.elapsed() >= WINDOW {
            codes.window_start = Instant::now();
            codes.wrong = 0;
        }
        change(codes);
    }

    fn codes(&self) -> MutexGuard<'_, HashMap<IpAddr, Codes>> {
        self.codes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Codes {
    fn knows(&self, code: &str) -> bool {
        self.known.iter().any(|known| known == code)
    }
}

/// The nearest address that is no trusted proxy.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut forwarded = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut client = peer;
    while proxies.iter().any(|proxy| proxy.contains(&client))
        && let Some(before) = forwarded
            .next()
            .and_then(|address| address.trim().parse::<IpAddr>().ok())
    {
        client = before.to_canonical();
    }
    subscriber(client)
}

/// What counts as one address. An IPv6 subscriber has a whole /64.
pub fn subscriber(client: IpAddr) -> IpAddr {
    match client {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => client,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn client(peer: &str, forwarded: &str) -> IpAddr {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        client_address(address(peer), &headers, &["10.0.0.0/8".parse().unwrap()])
    }

    #[test]
    fn only_a_trusted_proxy_may_name_the_client() {
        assert_eq!(client("192.0.2.1", "192.0.2.2"), address("192.0.2.1"));
        assert_eq!(
            client("10.0.0.1", "192.0.2.3, 192.0.2.2, 10.0.0.2"),
            address("192.0.2.2")
        );
    }

    #[test]
    fn an_ipv6_subscriber_counts_as_one_address() {
        assert_eq!(
            subscriber(address("2001:db8:0:1:a:b:c:d")),
            address("2001:db8:0:1::")
        );
    }

    #[test]
    fn too_many_wrong_codes_hold_back_new_codes_from_that_address_alone() {
        let (limiter, school) = (Limiter::new(1).unwrap(), address("192.0.2.1"));
        limiter.note_right_code(school, "KNOWN".into());
        for _ in 0..WRONG_CODES {
            assert_eq!(limiter.wait_to_try(school, "NEW"), None);
            limiter.note_wrong_code(school, "WRONG");
        }
        assert!(limiter.wait_to_try(school, "NEW").is_some());
        assert_eq!(limiter.wait_to_try(school, "KNOWN"), None);
        assert_eq!(limiter.wait_to_try(address("192.0.2.2"), "NEW"), None);
    }

    #[test]
    fn evil_games_do_not_use_up_the_room_for_lists() {
        let (limiter, school) = (Limiter::new(1).unwrap(), address("192.0.2.1"));
        assert!(limiter.store(school, Bulk::EvilGames, 40 << 20).is_ok());
        assert!(limiter.store(school, Bulk::EvilGames, 40 << 20).is_err());
        assert!(limiter.store(school, Bulk::Lists, 40 << 20).is_ok());
    }
}
