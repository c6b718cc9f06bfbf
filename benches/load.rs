//! How ordinary requests fare beside all the costly ones that a caller can make cheaply.
//!
//! `cargo bench --bench load -- [SECONDS]` starts the server with its default settings on loopback, and stops
//! it after a minute. It needs Linux, to read the server's memory.

mod server;

use std::error::Error;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use self::server::{PAUSE, PUZZLES, Server, call_as_usual, get, post};

/// A request that is sent again and again.
struct Burden {
    name: &'static str,
    clients: usize,
    request: Vec<u8>,
    manner: Manner,
}

/// What a client does once it has sent its request.
#[derive(Clone, Copy)]
enum Manner {
    /// It leaves with the status of its answer.
    Waits,
    /// It stays so long without reading.
    Leaves(Duration),
    /// It reads all of its answer, at so many bytes a second.
    Reads(usize),
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds =
        std::env::args().skip(1).find(|word| word != "--bench").map_or(Ok(60), |word| word.parse())?;
    let burdens = burdens()?;
    let server = Server::start()?;
    let address = &server.address;
    let end = Instant::now() + Duration::from_secs(seconds);
    let all_met = scope(|scope| {
        let start = |burden| scope.spawn(move || repeat(address, burden, end));
        let clients: Vec<Vec<_>> =
            burdens.iter().map(|burden| (0..burden.clients).map(|_| start(burden)).collect()).collect();
        let all_met = call_as_usual(address, end);
        for (burden, clients) in burdens.iter().zip(clients) {
            let mut statuses: Vec<String> =
                clients.into_iter().flat_map(|client| client.join().expect("a client panicked")).collect();
            statuses.sort();
            let counts: Vec<_> =
                statuses.chunk_by(String::eq).map(|same| format!("{} × {}", same.len(), same[0])).collect();
            println!("beside {}: {}", burden.name, counts.join(", "));
        }
        all_met
    });
    let is_within_memory = server.stop()?;
    if all_met? && is_within_memory { Ok(()) } else { Err("a target was missed".into()) }
}

fn burdens() -> io::Result<Vec<Burden>> {
    let waiting = |name, clients, request| Burden { name, clients, request, manner: Manner::Waits };
    let reading =
        |name, clients, request, rate| Burden { name, clients, request, manner: Manner::Reads(rate) };
    let leaving = |name, clients, request, ms| Burden {
        name,
        clients,
        request,
        manner: Manner::Leaves(Duration::from_millis(ms)),
    };
    let batch =
        |query: &str, body: String| gzip(&body).map(|body| post(&format!("/batch/solve{query}"), &body));
    let head = |path, length: usize| {
        format!("POST {path} HTTP/1.1\r\nContent-Length: {length}\r\n\r\n").into_bytes()
    };
    let slow_to_read = "Row 1: 4 _ _ _ _ _ _ 1 _\n".repeat(1_300_000);
    let large_grids = json!({"grids": vec![".".repeat(625); 5000], "rules": {"anti_knight": true}});
    let to_the_end = |path: &str, accept: &str, body: String| {
        let body = gzip(&body)?;
        let head =
            format!("POST {path} HTTP/1.0\r\nAccept: {accept}\r\nContent-Length: {}\r\n\r\n", body.len());
        io::Result::Ok([head.as_bytes(), &body].concat())
    };
    let fields: String = (1..2000).map(|number| format!(",\"f{number}\":0")).collect();
    let wide = format!("{{\"puzzle\":\"{}\"{fields}}}\n{}", &PUZZLES[..81], "{}\n".repeat(399_999));
    let (many, small) = (PUZZLES.repeat(18), "1...............\n".repeat(150_000));
    Ok(vec![
        reading(
            "pages read at 200 KB/s",
            2,
            to_the_end("/batch/render?show_candidates=true", "*/*", many.clone())?,
            200_000,
        ),
        reading("2,000 columns read at 1 MB/s", 1, to_the_end("/batch/solve", "text/csv", wide)?, 1_000_000),
        reading("steps read at 1 MB/s", 1, to_the_end("/batch/rate?explain=true", "*/*", many)?, 1_000_000),
        reading(
            "150,000 pictures read at 1 MB/s",
            1,
            to_the_end("/batch/render?size=4", "*/*", small)?,
            1_000_000,
        ),
        waiting("131,000 lines of prose", 6, post("/solve", &gzip(&"a\n".repeat(131_000))?)),
        waiting("a string of 33 million commas", 1, batch("", format!("[\"{}\"]", ",".repeat(33_000_000)))?),
        waiting("500 very wide rows", 1, batch("", format!("{}\n", ",".repeat(65_000)).repeat(500))?),
        leaving("a large batch whose client leaves", 1, batch("", slow_to_read.clone())?, 500),
        waiting("a large batch whose time is up", 1, batch("?time_limit_ms=50", slow_to_read)?),
        waiting("5,000 empty 25×25 variants", 1, batch("?time_limit_ms=50", large_grids.to_string())?),
        waiting("a puzzle that is never found", 2, get("/generate?min_rating=11&time_limit_ms=30000")),
        leaving("a head that declares 30 MiB", 4, head("/batch/solve", 30 << 20), 9000),
        leaving("a head that declares 256 KiB", 32, head("/solve", 256 << 10), 9000),
        leaving("HTTP/2 with a shut window", 16, shut_window(), 30_000),
        waiting("a path of 40 KB", 1, get(&format!("/{}", "a".repeat(40_000)))),
        waiting("a method of 40 KB", 1, format!("{} / HTTP/1.1\r\n\r\n", "M".repeat(40_000)).into_bytes()),
    ])
}

fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

/// A connection's worth of requests for long answers, none of which the client lets through.
fn shut_window() -> Vec<u8> {
    let frame = |kind: u8, flags: u8, stream: u32, payload: &[u8]| {
        [&(payload.len() as u32).to_be_bytes()[1..], &[kind, flags], &stream.to_be_bytes(), payload].concat()
    };
    let path = b"/rate?explain=true";
    let head = [&[0x83, 0x86, 0x01, 1, b't', 0x04, path.len() as u8], &path[..]].concat();
    let requests = (1..256)
        .step_by(2)
        .zip(PUZZLES.lines())
        .flat_map(|(stream, puzzle)| [frame(1, 4, stream, &head), frame(0, 1, stream, puzzle.as_bytes())]);
    let start = [b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".to_vec(), frame(4, 0, 0, &[0, 4, 0, 0, 0, 0])];
    start.into_iter().chain(requests).flatten().collect()
}

/// Returns what became of each request.
fn repeat(address: &str, burden: &Burden, end: Instant) -> Vec<String> {
    let once = |left: Duration| {
        let mut stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(left))?;
        stream.write_all(&burden.request)?;
        if let Manner::Leaves(stay) = burden.manner {
            sleep(stay.min(left));
            return Ok("left".into());
        }
        let mut start = [0; 12];
        stream.read_exact(&mut start)?;
        if let Manner::Reads(rate) = burden.manner {
            let mut block = vec![0; rate / 10];
            while Instant::now() < end && stream.read_exact(&mut block).is_ok() {
                sleep(Duration::from_millis(100));
            }
        }
        sleep(PAUSE);
        io::Result::Ok(String::from_utf8_lossy(&start[9..]).into())
    };
    let time_left = || end.checked_duration_since(Instant::now());
    std::iter::from_fn(time_left).map(|left| once(left).unwrap_or("cut short".into())).collect()
}
