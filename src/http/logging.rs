//! The log. Requests only append to a bounded buffer, so a slow reader costs log lines and never time.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use prometheus_client::metrics::counter::Counter;
use serde::Serialize;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};

use super::settings::LogFormat;

const MOST_BUFFERED: usize = 4 << 20;
/// Lines gather for this long, as a write and a wake-up for each would cost more than its request.
const GATHER: Duration = Duration::from_millis(20);

pub static DROPPED: LazyLock<Counter> = LazyLock::new(Counter::default);

/// Whether this module has set the log up, as JSON. A program that embeds the router has a subscriber of its
/// own.
static IS_JSON: AtomicBool = AtomicBool::new(false);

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
            static LINE: RefCell<(Clock, Vec<u8>)> = RefCell::default();
        }
        if !IS_JSON.load(Ordering::Relaxed) {
            let Self { method, path, status, code, duration_ms, request_id, trace_id } = *self;
            return tracing::info!(method, path, status, code, duration_ms, request_id, trace_id, "request");
        }
        LINE.with_borrow_mut(|(clock, line)| {
            line.clear();
            line.extend(br#"{"timestamp":""#);
            clock.write(line);
            line.extend(br#"","level":"INFO","message":"request""#);
            let fields = line.len();
            // Writing to memory can't fail.
            let _ = serde_json::to_writer(&mut *line, self);
            line[fields] = b',';
            line.push(b'\n');
            let _ = Append.write(line);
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

struct Buffer {
    lines: Vec<u8>,
    /// Some lines are not yet written.
    is_pending: bool,
}

static BUFFER: Mutex<Buffer> = Mutex::new(Buffer { lines: Vec::new(), is_pending: false });
static CHANGED: Condvar = Condvar::new();

fn buffer() -> MutexGuard<'static, Buffer> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes one whole line a write, as the subscriber gives them.
struct Append;

impl Write for Append {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut buffer = buffer();
        if buffer.lines.len() + line.len() > MOST_BUFFERED {
            DROPPED.inc();
        } else {
            buffer.lines.extend_from_slice(line);
        }
        if !std::mem::replace(&mut buffer.is_pending, true) {
            CHANGED.notify_all();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn start(format: Option<LogFormat>) -> io::Result<()> {
    let is_terminal = io::stdout().is_terminal();
    let subscriber = tracing_subscriber::fmt().with_writer(|| Append).with_target(false);
    let installed = match format.unwrap_or(if is_terminal { LogFormat::Text } else { LogFormat::Json }) {
        LogFormat::Text => {
            subscriber.with_ansi(is_terminal && std::env::var_os("NO_COLOR").is_none()).try_init()
        }
        LogFormat::Json => {
            IS_JSON.store(true, Ordering::Relaxed);
            subscriber.json().flatten_event(true).with_current_span(false).with_span_list(false).try_init()
        }
    };
    installed.map_err(io::Error::other)?;
    std::thread::Builder::new().name("log".into()).spawn(write_forever).map(drop)
}

fn write_forever() {
    let mut lines = Vec::new();
    loop {
        drop(CHANGED.wait_while(buffer(), |buffer| !buffer.is_pending));
        std::thread::sleep(GATHER);
        std::mem::swap(&mut lines, &mut buffer().lines);
        // A closed log is no reason to stop serving.
        let _ = io::stdout().write_all(&lines);
        lines.clear();
        let mut buffer = buffer();
        buffer.is_pending = !buffer.lines.is_empty();
        CHANGED.notify_all();
    }
}

/// Gives the last lines a moment to be written.
pub fn flush() {
    drop(CHANGED.wait_timeout_while(buffer(), Duration::from_secs(1), |buffer| buffer.is_pending));
}
