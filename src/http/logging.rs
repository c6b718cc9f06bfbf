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
const OUTPUT_BUFFER_BYTES: usize = 64 << 10;
/// How long a stopping server waits for its last lines to be written.
const LAST_LINES_TIMEOUT: Duration = Duration::from_secs(1);

/// Counts the lines that found the queue full. It is unset in a program that embeds the router, which has a
/// subscriber of its own.
static DROPPED: OnceLock<ErrorCounter> = OnceLock::new();
/// The log's queue, if [`start`] has set up a log in JSON.
static JSON_QUEUE: OnceLock<NonBlocking> = OnceLock::new();

pub fn dropped_lines() -> usize {
    DROPPED.get().map_or(0, ErrorCounter::dropped_lines)
}

/// The line that is logged for each request.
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
    /// Logs the line. A line in JSON bypasses the subscriber, which would write the same bytes, but take longer over
    /// them than the solver does over a puzzle.
    pub fn log(&self) {
        thread_local! {
            static JSON_WRITER: RefCell<JsonWriter> = RefCell::default();
        }
        if let Some(queue) = JSON_QUEUE.get() {
            JSON_WRITER.with_borrow_mut(|writer| writer.write(self, queue));
        } else {
            let Self { method, path, status, code, duration_ms, request_id, trace_id } = *self;
            tracing::info!(method, path, status, code, duration_ms, request_id, trace_id, "request");
        }
    }
}

/// What one thread keeps from one line of JSON to the next.
#[derive(Default)]
struct JsonWriter {
    clock: Clock,
    line: Vec<u8>,
    /// The thread's own handle on the queue, since writing needs a mutable one.
    queue: Option<NonBlocking>,
}

impl JsonWriter {
    /// Queues a line with the subscriber's usual fields, followed by those of `access`.
    fn write(&mut self, access: &Access, shared_queue: &NonBlocking) {
        let line = &mut self.line;
        line.clear();
        line.extend(br#"{"timestamp":""#);
        self.clock.write_timestamp(line);
        line.extend(br#"","level":"INFO","message":"request""#);
        // The request's fields are written as an object, whose opening brace then gives way to a comma.
        let opening_brace = line.len();
        // Writing to memory can't fail.
        let _ = serde_json::to_writer(&mut *line, access);
        line[opening_brace] = b',';
        line.push(b'\n');
        let queue = self.queue.get_or_insert_with(|| shared_queue.clone());
        let _ = queue.write(line);
    }
}

/// Writes timestamps as the subscriber does, but works out the date only once a minute.
#[derive(Default)]
struct Clock {
    /// The minute that `start_of_timestamp` is for, counted from 1970.
    minute: u64,
    /// A timestamp up to its seconds, such as `2031-05-01T12:34:`.
    start_of_timestamp: String,
}

impl Clock {
    /// Appends the present time, such as `2031-05-01T12:34:56.789012Z`.
    fn write_timestamp(&mut self, out: &mut Vec<u8>) {
        let mut now = time_since_1970();
        // This is a loop because the minute may end while its text is being made.
        while now.as_secs() / 60 != self.minute || self.start_of_timestamp.is_empty() {
            self.minute = now.as_secs() / 60;
            self.start_of_timestamp = timestamp_without_seconds();
            now = time_since_1970();
        }
        out.extend(self.start_of_timestamp.as_bytes());
        push_digits::<2>(out, now.as_secs() % 60);
        out.push(b'.');
        push_digits::<6>(out, now.subsec_micros().into());
        out.push(b'Z');
    }
}

fn time_since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The subscriber's timestamp for the present time, up to and including its last colon.
fn timestamp_without_seconds() -> String {
    let mut timestamp = String::new();
    let _ = SystemTime.format_time(&mut Writer::new(&mut timestamp));
    timestamp.trim_end_matches(|character| character != ':').into()
}

/// Appends `number` as `WIDTH` decimal digits, with leading zeros. It is quicker than `write!`.
fn push_digits<const WIDTH: usize>(out: &mut Vec<u8>, mut number: u64) {
    let mut digits = [0; WIDTH];
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend(digits);
}

/// Standard output for the log's thread. That thread flushes whenever the queue is empty, and this makes it rest
/// then, so that lines gather.
struct GatheringOutput {
    stdout: BufWriter<Stdout>,
}

impl Write for GatheringOutput {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.stdout.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        // A closed log is no reason to complain of it for each line.
        let _ = self.stdout.flush();
        std::thread::sleep(GATHER);
        Ok(())
    }
}

/// Starts the log's thread and installs the subscriber. The default format is text on a terminal, and else JSON.
pub fn start(format: Option<LogFormat>) -> io::Result<WorkerGuard> {
    let output = GatheringOutput { stdout: BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout()) };
    let (queue, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(MOST_QUEUED_LINES)
        .thread_name("log")
        .finish(output);
    let _ = DROPPED.set(queue.error_counter());

    let is_terminal = io::stdout().is_terminal();
    let default_format = if is_terminal { LogFormat::Text } else { LogFormat::Json };
    let subscriber = tracing_subscriber::fmt().with_writer(queue.clone()).with_target(false);
    let installed = match format.unwrap_or(default_format) {
        LogFormat::Text => {
            let has_colour = is_terminal && std::env::var_os("NO_COLOR").is_none();
            subscriber.with_ansi(has_colour).try_init()
        }
        LogFormat::Json => {
            let _ = JSON_QUEUE.set(queue);
            subscriber.json().flatten_event(true).with_current_span(false).with_span_list(false).try_init()
        }
    };
    installed.map_err(io::Error::other)?;
    Ok(guard)
}

/// Gives the last lines a moment to be written.
///
/// Dropping the guard writes them. That is done on another thread, because on a full queue the guard prints to the
/// log itself, and so could wait for ever.
pub fn stop(guard: WorkerGuard) {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        drop(guard);
        let _ = sender.send(());
    });
    let _ = receiver.recv_timeout(LAST_LINES_TIMEOUT);
}
