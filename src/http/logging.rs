//! The log. Requests only add to a bounded queue, so a slow reader costs log lines and never time.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, UNIX_EPOCH};

use serde::Serialize;
use tracing_appender::non_blocking::{ErrorCounter, NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};

use super::settings::LogFormat;

const MOST_QUEUED_LINES: usize = 8192;
/// Lines gather for this long, as a write and a wake-up for each would cost more than its request.
const GATHER: Duration = Duration::from_millis(10);

/// Set once this module has set the log up, and the second if that is JSON. A program that embeds the router has
/// a subscriber of its own.
static DROPPED: OnceLock<ErrorCounter> = OnceLock::new();
static JSON_QUEUE: OnceLock<NonBlocking> = OnceLock::new();

pub fn dropped_lines() -> usize {
    DROPPED.get().map_or(0, ErrorCounter::dropped_lines)
}

/// A request's line.
#[derive(Serialize)]
pub struct Access<'a> {
    pub method: &'a str,
    pub path: &'a str,
    pub status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<&'a str>,
    pub duration_ms: f64,
    pub request_id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace_id: Option<&'a str>,
}

impl Access<'_> {
    /// The subscriber would write the same JSON, but take longer over it than the solver does over a puzzle.
    pub fn log(&self) {
        thread_local! {
            static LINE: RefCell<(Clock, Vec<u8>, Option<NonBlocking>)> = RefCell::default();
        }
        let Some(queue) = JSON_QUEUE.get() else {
            let Self { method, path, status, code, duration_ms, request_id, trace_id } = *self;
            return tracing::info!(method, path, status, code, duration_ms, request_id, trace_id, "request");
        };
        LINE.with_borrow_mut(|(clock, line, own)| {
            line.clear();
            line.extend(br#"{"timestamp":""#);
            clock.write(line);
            line.extend(br#"","level":"INFO","message":"request""#);
            let fields = line.len();
            // Writing to memory can't fail.
            let _ = serde_json::to_writer(&mut *line, self);
            line[fields] = b',';
            line.push(b'\n');
            let _ = own.get_or_insert_with(|| queue.clone()).write(line);
        });
    }
}

/// The subscriber's timestamps, with the date worked out once a minute.
#[derive(Default)]
struct Clock {
    minute: u64,
    text: String,
}

impl Clock {
    fn write(&mut self, out: &mut Vec<u8>) {
        let now = || UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut time = now();
        while time.as_secs() / 60 != self.minute || self.text.is_empty() {
            (self.minute, self.text) = (time.as_secs() / 60, String::new());
            let _ = SystemTime.format_time(&mut Writer::new(&mut self.text));
            time = now();
        }
        let micros = time.as_secs() % 60 * 1_000_000 + u64::from(time.subsec_micros());
        let digits: [u8; 8] = std::array::from_fn(|i| b'0' + (micros / 10_u64.pow(7 - i as u32) % 10) as u8);
        let up_to_minute = self.text.trim_end_matches(|character| character != ':');
        [up_to_minute.as_bytes(), &digits[..2], b".", &digits[2..], b"Z"]
            .iter()
            .for_each(|part| out.extend(*part));
    }
}

/// Standard output, which rests each time that the queue is empty.
struct Gathering(BufWriter<Stdout>);

impl Write for Gathering {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        // A closed log is no reason to complain of it for each line.
        let _ = self.0.flush();
        std::thread::sleep(GATHER);
        Ok(())
    }
}

pub fn start(format: Option<LogFormat>) -> io::Result<WorkerGuard> {
    let (is_terminal, output) =
        (io::stdout().is_terminal(), Gathering(BufWriter::with_capacity(1 << 16, io::stdout())));
    let (queue, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(MOST_QUEUED_LINES)
        .thread_name("log")
        .finish(output);
    let _ = DROPPED.set(queue.error_counter());
    let subscriber = tracing_subscriber::fmt().with_writer(queue.clone()).with_target(false);
    let installed = match format.unwrap_or(if is_terminal { LogFormat::Text } else { LogFormat::Json }) {
        LogFormat::Text => {
            subscriber.with_ansi(is_terminal && std::env::var_os("NO_COLOR").is_none()).try_init()
        }
        LogFormat::Json => {
            let _ = JSON_QUEUE.set(queue);
            subscriber.json().flatten_event(true).with_current_span(false).with_span_list(false).try_init()
        }
    };
    installed.map(|()| guard).map_err(io::Error::other)
}

/// Gives the last lines a moment to be written. On a full queue the guard prints to the log itself, and so could
/// wait for ever.
pub fn stop(guard: WorkerGuard) {
    let (done, is_done) = mpsc::channel::<()>();
    std::thread::spawn(move || drop((guard, done)));
    let _ = is_done.recv_timeout(Duration::from_secs(1));
}
