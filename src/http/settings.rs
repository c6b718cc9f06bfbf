//! The server's settings. Each is a flag, else a `SUDOKUD_*` variable, else its default.

use std::io;
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use axum::http::HeaderValue;
use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{ArgAction, Args, Parser, ValueEnum};

use crate::request::{LARGEST_BODY, TIME_LIMIT};

const DEFAULT_PORT: u16 = 8080;
/// By default, the memory for requests holds so many of the largest bodies, and is at least so large.
const DEFAULT_BUFFERED_BODIES: usize = 4;
const LEAST_DEFAULT_BUFFERED_BYTES: usize = 128 << 20;

/// Where the server listens.
#[derive(Args, Clone, Debug)]
pub struct Address {
    /// Address to listen on; :: is every IPv6 and IPv4 address
    #[arg(long, env = "SUDOKUD_HOST", default_value = "127.0.0.1")]
    pub host: String,

    /// Port to listen on; 0 picks a free one [env: SUDOKUD_PORT, then PORT] [default: 8080]
    #[arg(long)]
    port: Option<u16>,
}

impl Address {
    /// The port of the flag, else of `SUDOKUD_PORT`, else of `PORT`, else the default.
    pub fn port(&self) -> io::Result<u16> {
        if let Some(port) = self.port {
            return Ok(port);
        }
        for name in ["SUDOKUD_PORT", "PORT"] {
            let value = std::env::var(name).unwrap_or_default();
            // Kubernetes sets SUDOKUD_PORT=tcp://… in every pod beside a Service of this name.
            if value.is_empty() || value.contains("://") {
                continue;
            }
            return value
                .parse()
                .map_err(|_| io::Error::other(format!("{name} is {value:?}, which isn't a port")));
        }
        Ok(DEFAULT_PORT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Parser, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Settings {
    #[command(flatten)]
    pub address: Address,

    /// Solver threads for quick work, and as many again for long work [default: the CPUs available]
    #[arg(long, env = "SUDOKUD_THREADS", value_parser = between(1, 1024))]
    threads: Option<usize>,

    /// Time for a search whose request names none; a batch gets twice this
    #[arg(long = "time-limit-ms", env = "SUDOKUD_TIME_LIMIT_MS")]
    #[arg(default_value = TIME_LIMIT.as_millis().to_string(), value_parser = positive_milliseconds, value_name = "MS")]
    pub time_limit: Duration,

    /// The most time that a request can get
    #[arg(long = "max-time-limit-ms", env = "SUDOKUD_MAX_TIME_LIMIT_MS")]
    #[arg(default_value = "30000", value_parser = positive_milliseconds, value_name = "MS")]
    pub max_time_limit: Duration,

    /// How long after a stop signal new requests are still accepted
    #[arg(long = "drain-delay-ms", env = "SUDOKUD_DRAIN_DELAY_MS")]
    #[arg(default_value = "0", value_parser = milliseconds, value_name = "MS")]
    pub drain_delay: Duration,

    /// How long after that the requests under way may take
    #[arg(long = "drain-timeout-ms", env = "SUDOKUD_DRAIN_TIMEOUT_MS")]
    #[arg(default_value = "20000", value_parser = milliseconds, value_name = "MS")]
    pub drain_timeout: Duration,

    /// Time for a request's headers
    #[arg(long = "header-timeout-ms", env = "SUDOKUD_HEADER_TIMEOUT_MS")]
    #[arg(default_value = "10000", value_parser = positive_milliseconds, value_name = "MS")]
    pub header_timeout: Duration,

    /// Time for a request's body; every 256 KiB that arrive add a second
    #[arg(long = "body-timeout-ms", env = "SUDOKUD_BODY_TIMEOUT_MS")]
    #[arg(default_value = "10000", value_parser = positive_milliseconds, value_name = "MS")]
    pub body_timeout: Duration,

    /// How long a client may stop reading its answer
    #[arg(long = "send-timeout-ms", env = "SUDOKUD_SEND_TIMEOUT_MS")]
    #[arg(default_value = "20000", value_parser = positive_milliseconds, value_name = "MS")]
    pub send_timeout: Duration,

    /// How long an idle connection is kept; keep it above the gateway's
    #[arg(long = "idle-timeout-ms", env = "SUDOKUD_IDLE_TIMEOUT_MS")]
    #[arg(default_value = "75000", value_parser = positive_milliseconds, value_name = "MS")]
    pub idle_timeout: Duration,

    /// Largest body of a one-grid route, after decompression
    #[arg(long, env = "SUDOKUD_MAX_BODY_BYTES")]
    #[arg(default_value_t = LARGEST_BODY, value_parser = count(), value_name = "BYTES")]
    pub max_body_bytes: usize,

    /// Largest body of a batch, after decompression
    #[arg(long, env = "SUDOKUD_MAX_BATCH_BYTES")]
    #[arg(default_value_t = 32 << 20, value_parser = count(), value_name = "BYTES")]
    pub max_batch_bytes: usize,

    /// Most puzzles in a batch
    #[arg(long, env = "SUDOKUD_MAX_BATCH_PUZZLES")]
    #[arg(default_value_t = 400_000, value_parser = count(), value_name = "N")]
    pub max_batch_puzzles: usize,

    /// Memory for all bodies, work and unsent answers together [default: 128 MiB, or four of the largest bodies if that is more]
    #[arg(long, env = "SUDOKUD_MAX_BUFFERED_BYTES", value_parser = count(), value_name = "BYTES")]
    max_buffered_bytes: Option<usize>,

    /// Most connections that are served at once
    #[arg(long, env = "SUDOKUD_MAX_CONNECTIONS")]
    #[arg(default_value_t = 4096, value_parser = between(1, 1 << 24), value_name = "N")]
    pub max_connections: usize,

    /// Most requests that wait to be started
    #[arg(long, env = "SUDOKUD_MAX_QUEUE", default_value_t = 2048, value_parser = count(), value_name = "N")]
    pub max_queue: usize,

    /// Most long requests that wait for their turn
    #[arg(long, env = "SUDOKUD_MAX_LONG_QUEUE")]
    #[arg(default_value_t = 128, value_parser = count(), value_name = "N")]
    pub max_long_queue: usize,

    /// Most batches under way at once
    #[arg(long, env = "SUDOKUD_MAX_BATCHES")]
    #[arg(default_value_t = 32, value_parser = between(1, 1 << 24), value_name = "N")]
    pub max_batches: usize,

    /// Origins whose pages may call the API, separated by commas
    #[arg(long, env = "SUDOKUD_CORS_ORIGINS")]
    #[arg(default_value = "*", value_delimiter = ',', value_parser = origin, value_name = "ORIGINS")]
    pub cors_origins: Vec<HeaderValue>,

    /// Form of the log on standard output [default: text on a terminal, else json]
    #[arg(long, env = "SUDOKUD_LOG_FORMAT", value_name = "FORMAT")]
    pub log_format: Option<LogFormat>,

    /// Serve the playground at / and the API docs at /docs
    #[arg(long, env = "SUDOKUD_PAGES")]
    #[arg(default_value = "true", action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    #[arg(value_name = "BOOL")]
    pub pages: bool,

    /// Log every request
    #[arg(long, env = "SUDOKUD_ACCESS_LOG")]
    #[arg(default_value = "true", action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    #[arg(value_name = "BOOL")]
    pub access_log: bool,
}

impl Settings {
    pub fn threads(&self) -> usize {
        threads_or_all(self.threads)
    }

    pub fn max_buffered_bytes(&self) -> usize {
        let largest_body = self.max_batch_bytes.max(self.max_body_bytes);
        let default = largest_body.saturating_mul(DEFAULT_BUFFERED_BODIES).max(LEAST_DEFAULT_BUFFERED_BYTES);
        self.max_buffered_bytes.unwrap_or(default)
    }

    pub fn from_flags<'a>(flags: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        Self::try_parse_from(std::iter::once("sudokud").chain(flags)).map_err(io::Error::other)
    }
}

/// The given number of threads, or else one for each CPU that is available.
pub fn threads_or_all(threads: Option<usize>) -> usize {
    // The CPUs are counted only once, as that reads files.
    static ALL: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
    threads.unwrap_or_else(|| *ALL)
}

/// A parser of whole numbers from `least` to `most`.
fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

/// A parser of positive numbers that are small enough not to overflow in sums.
fn count() -> RangedU64ValueParser<usize> {
    between(1, 1 << 40)
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    let number: u32 = text.parse().map_err(|_| "it must be a whole number of milliseconds")?;
    Ok(Duration::from_millis(number.into()))
}

fn positive_milliseconds(text: &str) -> Result<Duration, &'static str> {
    let time = milliseconds(text)?;
    if time.is_zero() {
        return Err("it must be at least 1");
    }
    Ok(time)
}

/// Parses an allowed origin into the form in which a browser sends it: in lower case, with no slash at the end, and
/// without its scheme's usual port.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const ADVICE: &str = "an origin looks like https://example.com, or is * for any";
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let usual_port = if text.starts_with("https:") { ":443" } else { ":80" };
    let origin = text.strip_suffix(usual_port).unwrap_or(&text);
    let is_valid = match origin.split_once("://") {
        Some((_scheme, host)) => !host.contains(['/', '*']),
        None => origin == "*" || origin.is_empty(),
    };
    if !is_valid {
        return Err(ADVICE);
    }
    HeaderValue::from_str(origin).map_err(|_| ADVICE)
}
