//! Where the server listens, and how other devices find it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::RangeInclusive;

use anyhow::Context;
use tokio::net::{TcpListener, TcpSocket};

use super::bad_input;
use crate::messages::Messages;

/// Tried in order, so that a computer keeps its address from one lesson to the next.
const USUAL_PORTS: RangeInclusive<u16> = 4567..=4576;

pub async fn listen(messages: Messages, address: &str) -> anyhow::Result<TcpListener> {
    let resolved = tokio::net::lookup_host(address)
        .await
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    let resolved = resolved.ok_or_else(|| {
        bad_input(format!(
            "--listen {address} is not an address and port such as 127.0.0.1:4567"
        ))
    })?;
    match bind(resolved) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            anyhow::bail!(messages.command_port_in_use(resolved.port()))
        }
        listener => listener.with_context(|| format!("cannot listen on {address}")),
    }
}

/// The first of the usual ports that is free, or else 0 for any.
pub fn free_port(ip: Ipv4Addr) -> u16 {
    // Windows lets one program have a port on loopback and another on all addresses.
    let is_free = |port: &u16| {
        [Ipv4Addr::LOCALHOST, ip]
            .iter()
            .all(|&ip| std::net::TcpListener::bind((ip, *port)).is_ok())
    };
    USUAL_PORTS.into_iter().find(is_free).unwrap_or(0)
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // A long queue, since a whole school may connect at once.
    socket.listen(4096)
}

/// Where other devices on the network find a server that listens here, the likeliest first.
pub fn urls_for_others(listening: SocketAddr) -> Vec<String> {
    let mut ips = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let outward = outward_ip();
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let others = interfaces
            .iter()
            .map(if_addrs::Interface::ip)
            .filter(|&ip| matches!(ip, IpAddr::V4(ip) if ip.is_private()) && Some(ip) != outward);
        ips = outward.into_iter().chain(others).collect();
    }
    ips.retain(|ip| !ip.is_loopback());
    ips.into_iter()
        .map(|ip| format!("http://{}", SocketAddr::new(ip, listening.port())))
        .collect()
}

fn outward_ip() -> Option<IpAddr> {
    // Connecting a UDP socket sends nothing. It only makes the system choose a route.
    let socket = UdpSocket::bind("0.0.0.0:0").ok()?;
    socket.connect("192.0.2.1:9").ok()?;
    socket.local_addr().ok().map(|own| own.ip())
}

/// Raises the limit on open files as far as it may go, and gives the number left for connections.
pub fn most_connections() -> usize {
    const FOR_OTHER_FILES: u64 = 64;
    let files = rlimit::increase_nofile_limit(1 << 20).unwrap_or(1024);
    usize::try_from(files.saturating_sub(FOR_OTHER_FILES).max(8)).unwrap_or(usize::MAX)
}
