//! `sudokud healthcheck`, since the image has no shell and no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use crate::http::Address;

const PATIENCE: Duration = Duration::from_secs(2);

/// An unhealthy server is exit status 1, as Docker reserves 2.
pub fn run(address: &Address) -> io::Result<bool> {
    let port = address.port()?;
    let host = match address.host.trim_matches(['[', ']']) {
        "0.0.0.0" => "127.0.0.1",
        "::" => "::1",
        host => host,
    };
    Ok(ask(host, port)
        .inspect_err(|error| super::complain(format!("{host}:{port} is not healthy: {error}")))
        .is_ok())
}

fn ask(host: &str, port: u16) -> io::Result<()> {
    let address =
        (host, port).to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound)?;
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut start = [0; 12];
    stream.read_exact(&mut start)?;
    if start.ends_with(b" 200") {
        Ok(())
    } else {
        Err(io::Error::other(format!("it answered {}", start.escape_ascii())))
    }
}
