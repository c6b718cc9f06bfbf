//! `sudokud healthcheck`, since the image has no shell and no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::path::Path;
use std::time::Duration;

use clap::Args;

use super::complain::complain;
use crate::http::Address;

/// How long to wait for the connection, and again for the answer.
const PATIENCE: Duration = Duration::from_secs(2);

/// Tells the address that a command line serves at, if it is a call of the server.
type AddressServedBy = fn(&[&str]) -> Option<Address>;

#[derive(Args)]
#[group(skip)]
pub struct HealthcheckArguments {
    #[command(flatten)]
    address: Address,

    /// Take the address from the flags of this program's running server, if there is one (Linux only)
    #[arg(long)]
    running: bool,
}

/// Returns whether the server is healthy. An unhealthy one is no error, as Docker reserves the exit status 2.
pub fn run(arguments: HealthcheckArguments, address_served_by: AddressServedBy) -> io::Result<bool> {
    let mut address = arguments.address;
    if arguments.running
        && let Some(served) = address_of_running_server(address_served_by)
    {
        address = served;
    }
    let port = address.port()?;
    let (host, answer) = match address.host.trim_matches(['[', ']']) {
        "0.0.0.0" => ("127.0.0.1", ask("127.0.0.1", port)),
        // A container may have only IPv6 or only IPv4.
        "::" => ("::1", ask("::1", port).or_else(|_| ask("127.0.0.1", port))),
        host => (host, ask(host, port)),
    };
    if let Err(error) = &answer {
        complain(format!("{host}:{port} is not healthy: {error}"));
    }
    Ok(answer.is_ok())
}

/// Looks for a server among the processes of this program, and reads its address from its command line. This is
/// needed because a container's health check gets the container's variables, but not the flags of its command.
fn address_of_running_server(address_served_by: AddressServedBy) -> Option<Address> {
    let this_program = std::env::current_exe().ok()?;
    for entry in std::fs::read_dir("/proc").ok()?.flatten() {
        let Some(command_line) = command_line_if_running(&entry.path(), &this_program) else { continue };
        let words: Vec<&str> = command_line.split_terminator('\0').collect();
        if let Some(address) = address_served_by(&words) {
            return Some(address);
        }
    }
    None
}

/// The command line of the `process` that has this folder in `/proc`, if it runs the `program`.
fn command_line_if_running(process: &Path, program: &Path) -> Option<String> {
    if process.join("exe").read_link().ok()? != program {
        return None;
    }
    std::fs::read_to_string(process.join("cmdline")).ok()
}

/// Asks for `/healthz`, and fails unless the status is 200.
fn ask(host: &str, port: u16) -> io::Result<()> {
    let addresses = (host, port).to_socket_addrs()?;
    // An IPv4 address is preferred, as `false` is less than `true`.
    let address = addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound)?;
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start)?;
    if start.ends_with(b" 200") {
        Ok(())
    } else {
        Err(io::Error::other(format!("it answered {}", start.escape_ascii())))
    }
}
