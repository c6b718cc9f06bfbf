//! Memory and deadlines under random large requests, forty at once.
//!
//! `cargo bench --bench memory -- [SECONDS] [SEED] [CLIENTS]` starts the server with its default settings on
//! loopback, and stops it after a minute. It needs Linux, to read the server's memory.

mod requests;
#[path = "../server/mod.rs"]
mod server;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use fastrand::Rng;

use self::requests::{Request, TIME_LIMIT};
use self::server::{PAUSE, Server, call_as_usual};

/// They are all made beforehand, so that making them takes no time from the server.
const REQUESTS: usize = 600;
/// How long after its time limit an answer may end.
const MOST_OVERRUN: Duration = Duration::from_millis(100);
/// After a 503, a client waits this long. It is a tenth of what it is asked to, which keeps the pressure up.
const RETRY_AFTER: Duration = Duration::from_millis(100);

/// What became of one request.
struct Exchange<'a> {
    request: &'a Request,
    /// The status, and the `code` of an error.
    outcome: String,
    /// From the end of the request to the end of its answer.
    time: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|word| word != "--bench");
    let mut number_or = |default: u64| arguments.next().map_or(Ok(default), |word| word.parse());
    let seconds = number_or(60)?;
    let mut random = Rng::with_seed(number_or(1)?);
    let clients = number_or(40)?;
    let requests = Vec::from_iter((0..REQUESTS).map(|_| Request::random(&mut random)));

    let server = Server::start()?;
    let end = Instant::now() + Duration::from_secs(seconds);
    let next = AtomicUsize::new(0);
    let send_until_end = || {
        let mut exchanges = Vec::new();
        while Instant::now() < end {
            let exchange = send(&server.address, &requests[next.fetch_add(1, Ordering::Relaxed) % REQUESTS]);
            sleep(if exchange.outcome.starts_with("503") { RETRY_AFTER } else { PAUSE });
            exchanges.push(exchange);
        }
        exchanges
    };
    let mut exchanges = Vec::new();
    let others_were_served = scope(|scope| {
        let clients = Vec::from_iter((0..clients).map(|_| scope.spawn(send_until_end)));
        let all_met = call_as_usual(&server.address, end);
        exchanges.extend(clients.into_iter().flat_map(|client| client.join().expect("a client panicked")));
        all_met
    });
    let all_went_well = report(&mut exchanges);
    let is_within_memory = server.stop()?;
    if others_were_served? && all_went_well && is_within_memory {
        Ok(())
    } else {
        Err("a target was missed".into())
    }
}

fn send<'a>(address: &str, request: &'a Request) -> Exchange<'a> {
    let mut start = Instant::now();
    let mut exchange = || {
        let mut stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        // A server that refuses a request early may stop reading it, and has answered all the same.
        let _ = stream.write_all(&request.bytes);
        start = Instant::now();
        let mut beginning = Vec::new();
        let read = (&stream)
            .take(1000)
            .read_to_end(&mut beginning)
            .and_then(|_| io::copy(&mut stream, &mut io::sink()));
        if beginning.is_empty() {
            read?;
        }
        io::Result::Ok(outcome_of(&String::from_utf8_lossy(&beginning)))
    };
    let outcome = exchange().unwrap_or_else(|error| format!("cut short: {}", error.kind()));
    Exchange { request, outcome, time: start.elapsed() }
}

fn outcome_of(answer: &str) -> String {
    let status = answer.split(' ').nth(1).unwrap_or("no status");
    let code = answer.split("urn:sudokud:problem:").nth(1).and_then(|rest| rest.split('"').next());
    format!("{status} {}", code.unwrap_or_default())
}

/// Returns whether every answer was in time, and none was the server's fault.
fn report(exchanges: &mut [Exchange]) -> bool {
    let mut counts = BTreeMap::<&str, usize>::new();
    for exchange in exchanges.iter() {
        *counts.entry(&exchange.outcome).or_default() += 1;
    }
    for (outcome, count) in &counts {
        println!("{count:>6} × {outcome}");
    }
    let has_failed = counts.keys().any(|outcome| outcome.starts_with("500") || outcome.starts_with("cut"));
    exchanges.sort_by_key(|exchange| std::cmp::Reverse(exchange.time));
    let late = exchanges.iter().filter(|exchange| exchange.time > TIME_LIMIT + MOST_OVERRUN).count();
    println!(
        "{late} of {} ended over {MOST_OVERRUN:?} after their limit of {TIME_LIMIT:?}. The slowest:",
        exchanges.len()
    );
    for Exchange { request, outcome, time } in exchanges.iter().take(10) {
        println!("{time:>9.3?}  {outcome:<24} {}", request.description);
    }
    late == 0 && !has_failed
}
