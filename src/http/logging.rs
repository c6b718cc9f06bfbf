//! The log. Requests only append to a bounded buffer, so a slow reader costs log lines and never time.

use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;

use super::settings::LogFormat;

const MOST_BUFFERED: usize = 4 << 20;
/// Lines gather for this long, as a write and a wake-up for each would cost more than its request.
const GATHER: Duration = Duration::from_millis(20);

pub static DROPPED: LazyLock<Counter> = LazyLock::new(Counter::default);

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
