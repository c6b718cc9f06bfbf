//! The real server on loopback, and the ordinary callers that it must keep serving whatever else it is sent.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread::{JoinHandle, scope, sleep};
use std::time::{Duration, Instant};

use serde_json::Value;

pub const PUZZLES: &str = include_str!("../../tests/data/typical.txt");
const SIX_BY_SIX: &str = ".6.5....4.3.6..3....3..2.3.4....6.1.";
/// Between the requests of one caller.
pub const PAUSE: Duration = Duration::from_millis(10);
const MOST_MEBIBYTES: usize = 256;

pub struct Server {
    pub address: String,
    process: Child,
    longest_log_line: Option<JoinHandle<Option<usize>>>,
}

impl Server {
    /// With its default settings.
    pub fn start() -> Result<Self, Box<dyn Error>> {
        let mut process = Command::new(env!("CARGO_BIN_EXE_sudokud"))
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .spawn()?;
        let mut log = BufReader::new(process.stdout.take().ok_or("no log")?).lines();
        let first: Value = serde_json::from_str(&log.next().ok_or("no log")??)?;
        let address = first["url"].as_str().ok_or("no address")?.trim_start_matches("http://").into();
        let longest_log_line =
            std::thread::spawn(move || log.map_while(Result::ok).map(|line| line.len()).max());
        Ok(Self { address, process, longest_log_line: Some(longest_log_line) })
    }

    /// Stops it, prints the most memory that it has had, and returns whether that was within the target.
    pub fn stop(mut self) -> Result<bool, Box<dyn Error>> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        self.process.kill()?;
        self.process.wait()?;
        let status = status?;
        let figure = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        let mebibytes = figure.ok_or("no figure for memory")?.parse::<usize>()? / 1024;
        let longest_line = self.longest_log_line.take().and_then(|log| log.join().ok()?).unwrap_or(0);
        println!("peak memory {mebibytes} MiB; longest log line {longest_line} bytes");
        Ok(mebibytes < MOST_MEBIBYTES)
    }
}

impl Drop for Server {
    /// A benchmark that fails leaves no server behind.
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn get(path: &str) -> Vec<u8> {
    format!("GET {path} HTTP/1.1\r\n\r\n").into_bytes()
}

pub fn post(path: &str, body: &[u8]) -> Vec<u8> {
    [format!("POST {path} HTTP/1.1\r\nContent-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}

/// Someone who sends small requests on one connection.
struct Caller {
    name: &'static str,
    requests: Vec<Vec<u8>>,
    /// For 99 requests in 100.
    target: Duration,
}

struct Timings {
    sorted: Vec<Duration>,
    failures: usize,
}

/// Sends ordinary requests until the `end`, prints how they fared, and returns whether all met their targets.
pub fn call_as_usual(address: &str, end: Instant) -> io::Result<bool> {
    let each_puzzle = |path| PUZZLES.lines().map(|puzzle| post(path, puzzle.as_bytes())).collect();
    let caller = |name, requests, millis| Caller { name, requests, target: Duration::from_millis(millis) };
    let callers = [
        caller("/healthz", vec![get("/healthz")], 20),
        caller("/solve", each_puzzle("/solve"), 20),
        caller("/hint", each_puzzle("/hint"), 100),
        caller("/solve, 6×6", vec![post("/solve", SIX_BY_SIX.as_bytes())], 100),
    ];
    let timings = scope(|scope| {
        let threads = callers.each_ref().map(|caller| scope.spawn(move || caller.measure(address, end)));
        threads.map(|thread| thread.join().expect("a caller panicked"))
    });
    println!("{:<14} {:>8} {:>8} {:>9} {:>9} {:>9}", "request", "sent", "not 200", "p50", "p99", "slowest");
    let mut all_met = true;
    for (Caller { name, target, .. }, timings) in callers.iter().zip(timings) {
        let Timings { sorted, failures } = timings?;
        let sent = sorted.len();
        let [median, p99, slowest] = [50, 99, 100].map(|percent| sorted[(sent - 1) * percent / 100]);
        println!("{name:<14} {sent:>8} {failures:>8} {median:>9.1?} {p99:>9.1?} {slowest:>9.1?}");
        all_met &= failures == 0 && p99 < *target;
    }
    Ok(all_met)
}

impl Caller {
    fn measure(&self, address: &str, end: Instant) -> io::Result<Timings> {
        let mut stream = BufReader::new(TcpStream::connect(address)?);
        stream.get_ref().set_read_timeout(Some(Duration::from_secs(60)))?;
        let mut times = Vec::new();
        let mut failures = 0;
        for request in self.requests.iter().cycle().take_while(|_| Instant::now() < end) {
            let start = Instant::now();
            stream.get_mut().write_all(request)?;
            let head: Vec<String> =
                stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
            stream.read_exact(&mut vec![0; length.ok_or(io::ErrorKind::UnexpectedEof)?])?;
            times.push(start.elapsed());
            failures += usize::from(!head[0].starts_with("HTTP/1.1 200"));
            sleep(PAUSE);
        }
        times.sort();
        Ok(Timings { sorted: times, failures })
    }
}
