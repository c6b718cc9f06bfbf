//! Opens the listening socket.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use tokio::net::{TcpListener, TcpSocket};

/// How many connections the system may hold until they are accepted.
const BACKLOG: u32 = 4096;

/// Listens on a host's first IPv4 address, or else on its first IPv6 address, which may be written in brackets.
pub fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let host = host.trim_matches(['[', ']']);
    let addresses: Vec<SocketAddr> = (host, port).to_socket_addrs()?.collect();
    let first_ipv4 = addresses.iter().find(|address| address.is_ipv4());
    let Some(&address) = first_ipv4.or(addresses.first()) else {
        return Err(io::Error::other("the name has no address"));
    };
    let means_every_address = address.ip() == Ipv6Addr::UNSPECIFIED;
    match bind(address) {
        // The machine has no IPv6, so every address means every IPv4 one.
        Err(error) if means_every_address && error.kind() != io::ErrorKind::AddrInUse => {
            bind((Ipv4Addr::UNSPECIFIED, port).into())
        }
        bound => bound,
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    #[cfg(unix)]
    if address.is_ipv6() {
        // The socket takes IPv4 too, whatever the system's default, where the system allows it.
        let _ = rustix::net::sockopt::set_ipv6_v6only(&socket, false);
    }
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Raises the limit on open files as far as allowed, since the usual 1,024 is below the cap on connections.
pub fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        /// What to ask for where the system names no maximum. macOS refuses more.
        const WITHOUT_MAXIMUM: u64 = 10_240;
        let maximum = getrlimit(Resource::Nofile).maximum;
        let current = Some(maximum.unwrap_or(WITHOUT_MAXIMUM));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}
