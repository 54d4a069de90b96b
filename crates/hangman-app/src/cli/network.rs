//! Where the server listens, and how other devices find it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::ops::RangeInclusive;
use std::path::Path;

use tokio::net::{TcpListener, TcpSocket};

use super::bad_input;
use crate::messages::Messages;

/// Tried in order, so that a computer keeps its address from one lesson to the next.
const USUAL_PORTS: RangeInclusive<u16> = 4567..=4576;
/// It is long, since a whole school may connect at once.
const QUEUE: u32 = 4096;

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
    explained(messages, resolved, bind(resolved))
}

/// On that port of every address, those of IPv6 too where the computer has it.
pub fn listen_everywhere(messages: Messages, port: u16) -> anyhow::Result<TcpListener> {
    let both = || {
        let socket = TcpSocket::new_v6()?;
        socket2::SockRef::from(&socket).set_only_v6(false)?;
        bind_socket(&socket, (Ipv6Addr::UNSPECIFIED, port).into())?;
        socket.listen(QUEUE)
    };
    let address = (Ipv4Addr::UNSPECIFIED, port).into();
    match both() {
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
            explained(messages, address, bind(address))
        }
        bound => explained(messages, address, bound),
    }
}

fn explained(
    messages: Messages,
    address: SocketAddr,
    bound: io::Result<TcpListener>,
) -> anyhow::Result<TcpListener> {
    let port = address.port();
    bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse if [80, 443].contains(&port) => {
            anyhow::anyhow!(messages.command_web_port_in_use(port))
        }
        io::ErrorKind::AddrInUse => anyhow::anyhow!(messages.command_port_in_use(port)),
        io::ErrorKind::PermissionDenied => anyhow::anyhow!(messages.command_port_forbidden(port)),
        _ => anyhow::Error::from(error).context(format!("cannot listen on {address}")),
    })
}

/// Listens on loopback and the `shared` address, at the first of the usual ports that is free, or else
/// at any. A port is taken as it is found, since another program may want it at the same moment.
pub fn listen_on_a_free_port(shared: Option<IpAddr>) -> io::Result<Vec<TcpListener>> {
    let listen = |port| {
        if shared.is_some() {
            // Some systems let one program have a port on one address, and another on all of them.
            std::net::TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))?;
        }
        let own = bind((Ipv4Addr::LOCALHOST, port).into())?;
        let port = own.local_addr()?.port();
        let others = shared.map(|ip| bind((ip, port).into())).transpose()?;
        Ok([own].into_iter().chain(others).collect())
    };
    USUAL_PORTS
        .into_iter()
        .find_map(|port| listen(port).ok())
        .map_or_else(|| listen(0), Ok)
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    bind_socket(&socket, address)?;
    socket.listen(QUEUE)
}

fn bind_socket(socket: &TcpSocket, address: SocketAddr) -> io::Result<()> {
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)
}

/// Where other devices on the network find a server that listens here, the likeliest first.
pub fn urls_for_others(listening: SocketAddr) -> Vec<String> {
    let ips = match listening.ip() {
        ip if ip.is_unspecified() => own_ips(),
        ip if ip.is_loopback() => Vec::new(),
        ip => vec![ip],
    };
    ips.into_iter()
        .map(|ip| format!("http://{}", SocketAddr::new(ip, listening.port())))
        .collect()
}

/// This computer's addresses on its networks, the likeliest first.
pub fn own_ips() -> Vec<IpAddr> {
    let outward = outward_ip().filter(|ip| !ip.is_loopback());
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let others = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .map(if_addrs::Interface::ip)
        .filter(|&ip| matches!(ip, IpAddr::V4(ip) if ip.is_private()) && Some(ip) != outward);
    outward.into_iter().chain(others).collect()
}

/// An address with the name of its interface, such as "Wi-Fi".
pub fn describe(ip: IpAddr) -> String {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    match interfaces.find(|interface| interface.ip() == ip) {
        Some(interface) => format!("{} · {ip}", interface.name),
        None => ip.to_string(),
    }
}

/// A container knows only its address on a bridge, which no phone can reach.
pub fn is_in_container() -> bool {
    let has_file = ["/.dockerenv", "/run/.containerenv"]
        .iter()
        .any(|file| Path::new(file).exists());
    has_file
        || ["container", "KUBERNETES_SERVICE_HOST"]
            .iter()
            .any(|name| std::env::var_os(name).is_some())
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
