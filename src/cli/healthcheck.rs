//! `sudokud healthcheck`, since the image has no shell and no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use clap::{Args, Parser};

use super::{Cli, Command};
use crate::http::Address;

const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    address: Address,

    /// Take the address from the flags of this program's running server, if there is one (Linux only)
    #[arg(long)]
    running: bool,
}

/// An unhealthy server is exit status 1, as Docker reserves 2.
pub fn run(Arguments { address, running }: Arguments) -> io::Result<bool> {
    let address = running.then(address_of_running_server).flatten().unwrap_or(address);
    let port = address.port()?;
    let (host, answer) = match address.host.trim_matches(['[', ']']) {
        "0.0.0.0" => ("127.0.0.1", ask("127.0.0.1", port)),
        // A container may have only one of the two.
        "::" => ("::1", ask("::1", port).or_else(|_| ask("127.0.0.1", port))),
        host => (host, ask(host, port)),
    };
    Ok(answer.inspect_err(|error| super::complain(format!("{host}:{port} is not healthy: {error}"))).is_ok())
}

/// A container's health check gets its variables, but not the flags of its command.
fn address_of_running_server() -> Option<Address> {
    let this_program = std::env::current_exe().ok()?;
    let processes = std::fs::read_dir("/proc").ok()?.flatten().map(|entry| entry.path());
    let mut ours =
        processes.filter(|process| process.join("exe").read_link().is_ok_and(|exe| exe == this_program));
    ours.find_map(|process| {
        let command_line = std::fs::read_to_string(process.join("cmdline")).ok()?;
        let cli = Cli::try_parse_from(command_line.split_terminator('\0')).ok()?;
        match cli.command {
            None => Some(cli.settings.address),
            Some(Command::Serve(settings)) => Some(settings.address),
            Some(_) => None,
        }
    })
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
