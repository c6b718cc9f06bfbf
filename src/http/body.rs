//! Reads a request's body within the limits on size, time and memory.

use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use flate2::read::MultiGzDecoder;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::app::App;
use super::memory::Claim;
use super::negotiate::{header_text, preferred_language};
use super::problem::{Code, Problem};
use super::reply::Reply;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};
use crate::format::{out_of_reading_time, transcode};
use crate::ops::PictureFormat;
use crate::request::RequestKind;
use crate::words::Language;

/// The slowest upload that never times out, in bytes a second.
const SLOWEST_RATE: f64 = 256.0 * 1024.0;
/// Decompression gives this much between two checks of its budget.
const INFLATE_STEP: usize = 64 * 1024;
/// The first bytes of any gzip stream.
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// A whole body, and what else a handler needs of its request.
pub struct Incoming {
    pub bytes: Vec<u8>,
    is_gzip: bool,
    /// The most bytes that the body may have, before and after decompression.
    limit: usize,
    pub uri: Uri,
    /// Every line of `If-None-Match`.
    pub known_tags: Vec<HeaderValue>,
    /// The memory of the whole request.
    pub claim: Arc<Claim>,
    pub reply: Reply,
    /// Every line of `Accept-Language`, which only the routes with sentences weigh.
    languages: Vec<HeaderValue>,
}

impl Incoming {
    /// Reads the whole request before any answer, since many clients don't read while they send.
    pub async fn receive(request: Request, app: &App, input: RequestKind) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let is_batch = input == RequestKind::ManyGrids;
        let limit = if is_batch { app.settings.max_batch_bytes } else { app.settings.max_body_bytes };
        let claim = Arc::new(app.memory.claim());
        let mut bytes = Vec::new();
        let mut is_gzip = false;
        if input != RequestKind::Query {
            check_media_type(&parts.headers).map_err(Problem::ending_connection)?;
            let says_gzip = is_declared_gzip(&parts.headers).map_err(Problem::ending_connection)?;
            let received = receive_body(body, limit, app.settings.body_timeout, &claim).await;
            bytes = received.map_err(Problem::ending_connection)?;
            is_gzip = says_gzip || bytes.starts_with(&GZIP_MAGIC);
        }
        let known_tags = parts.headers.get_all(header::IF_NONE_MATCH).iter().cloned().collect();
        Ok(Self {
            bytes,
            is_gzip,
            limit,
            uri: parts.uri,
            known_tags,
            claim,
            reply: Reply::from_headers(&parts.headers),
            languages: parts.headers.get_all(header::ACCEPT_LANGUAGE).iter().cloned().collect(),
        })
    }

    /// Whether the body needs no decoding, and it and the query string together are shorter than `bytes`.
    pub fn is_plain_and_under(&self, bytes: usize) -> bool {
        let length = self.bytes.len() + self.uri.query().map_or(0, str::len);
        length < bytes && !self.is_gzip && self.bytes.is_ascii()
    }

    /// Undoes gzip and UTF-16.
    pub fn decode(&mut self, budget: &Budget) -> Result<(), Problem> {
        if self.is_gzip {
            self.is_gzip = false;
            self.bytes = inflate(&self.bytes, self.limit, budget)?;
        }
        if let Cow::Owned(utf8) = transcode(&self.bytes) {
            self.bytes = utf8;
        }
        Ok(())
    }

    /// Returns the language of the answer. If the option `lang` isn't set, sets it from `Accept-Language` first.
    pub fn choose_language(&self, lang: &mut Option<String>) -> &'static Language {
        let tag = lang.get_or_insert_with(|| preferred_language(&self.languages).tag.into());
        Language::or_english(Some(tag))
    }

    /// Lets `Accept` choose words in place of a picture, unless the option `format` is given.
    pub fn choose_picture_format(&self, format: &mut Option<PictureFormat>) {
        if format.is_none() && self.reply.accepted.prefers_words {
            *format = Some(PictureFormat::Text);
        }
    }
}

/// Decompresses gzip a step at a time, and fails if that gives more than `limit` bytes or outlasts the budget.
fn inflate(compressed: &[u8], limit: usize, budget: &Budget) -> Result<Vec<u8>, Problem> {
    // One byte more than a step, or `read_to_end` would double a buffer that it has filled.
    const ROOM_FOR_STEP: usize = INFLATE_STEP + 1;
    let mut decoder = MultiGzDecoder::new(BudgetedReader { bytes: compressed, budget });
    let mut plain = Vec::new();
    loop {
        make_room(&mut plain, ROOM_FOR_STEP, limit + ROOM_FOR_STEP);
        let step = decoder.by_ref().take(INFLATE_STEP as u64).read_to_end(&mut plain);
        // The budget is looked at first, since its end cuts the input short and makes the gzip look broken.
        budget.check().map_err(out_of_reading_time)?;
        let new_bytes = step.map_err(|error| malformed(format!("broken gzip: {error}")))?;
        if new_bytes == 0 {
            plain.shrink_to_fit();
            return Ok(plain);
        }
        if plain.len() > limit {
            return Err(too_large(limit));
        }
    }
}

/// Bytes that end early once the budget does, as gzip can take any amount of input for no output.
struct BudgetedReader<'a> {
    bytes: &'a [u8],
    budget: &'a Budget,
}

impl Read for BudgetedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.budget.check().is_err() {
            return Ok(0);
        }
        self.bytes.read(buffer)
    }
}

/// Refuses multipart. Any other `Content-Type` will do, as the bytes decide how a body is read.
fn check_media_type(headers: &HeaderMap) -> Result<(), Problem> {
    const MULTIPART: &str = "multipart/";
    let media_type = header_text(headers, &header::CONTENT_TYPE);
    let start = media_type.get(..MULTIPART.len()).unwrap_or_default();
    if start.eq_ignore_ascii_case(MULTIPART) {
        let detail = "multipart isn't read; send the file as the body, as curl --data-binary @FILE does";
        return Err(Problem::new(Code::UnsupportedMediaType, detail));
    }
    Ok(())
}

/// Whether `Content-Encoding` says that the body is gzip. Any other compression is an error.
fn is_declared_gzip(headers: &HeaderMap) -> Result<bool, Problem> {
    match header_text(headers, &header::CONTENT_ENCODING).to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(false),
        "gzip" | "x-gzip" => Ok(true),
        other => Err(Problem::new(
            Code::UnsupportedEncoding,
            format!("the content encoding {} isn't read; use gzip or none", quote(other)),
        )),
    }
}

/// Collects a body of at most `limit` bytes, and charges `claim` for them as they arrive.
async fn receive_body(
    mut body: Body,
    limit: usize,
    timeout: Duration,
    claim: &Claim,
) -> Result<Vec<u8>, Problem> {
    let declared_length = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    if declared_length > limit {
        return Err(too_large(limit));
    }
    let longest = if body.size_hint().exact().is_some() { declared_length } else { limit };
    // No room is set aside for the declared length, as declaring one costs its sender nothing.
    let mut bytes = Vec::new();
    let start = Instant::now();
    while !body.is_end_stream() {
        let deadline = deadline_for_next_frame(start, bytes.len(), timeout);
        let Ok(next_frame) = timeout_at(deadline, body.frame()).await else {
            let detail =
                format!("the body came too slowly: {} bytes in {:.1?}", bytes.len(), start.elapsed());
            return Err(Problem::new(Code::RequestTimeout, detail));
        };
        let Some(frame) = next_frame else { break };
        let frame = frame.map_err(|error| malformed(format!("the body broke off: {error}")))?;
        if let Some(data) = frame.data_ref() {
            if bytes.len() + data.len() > limit {
                return Err(too_large(limit));
            }
            make_room(&mut bytes, data.len(), longest);
            claim.set(bytes.capacity());
            claim.check_room()?;
            bytes.extend_from_slice(data);
        }
    }
    Ok(bytes)
}

/// A whole upload may take `timeout`, and more for each byte that has arrived. No pause in it may exceed `timeout`.
fn deadline_for_next_frame(upload_start: Instant, bytes_received: usize, timeout: Duration) -> Instant {
    let time_earned = Duration::from_secs_f64(bytes_received as f64 / SLOWEST_RATE);
    let end_of_upload = upload_start + timeout + time_earned;
    let end_of_pause = Instant::now() + timeout;
    end_of_upload.min(end_of_pause)
}

/// Makes room for `more` bytes in a buffer that will have `longest` at most. All of a buffer is charged, so it
/// grows by a quarter where a `Vec` would double.
pub fn make_room(buffer: &mut Vec<u8>, more: usize, longest: usize) {
    let needed = buffer.len() + more;
    if needed > buffer.capacity() {
        let ample = (buffer.capacity() + buffer.capacity() / 4).min(longest);
        buffer.reserve_exact(ample.max(needed) - buffer.len());
    }
}

fn malformed(detail: String) -> Problem {
    Error::new(ErrorKind::MalformedBody, detail).into()
}

fn too_large(limit: usize) -> Problem {
    let detail = format!("the body is over this route's limit of {limit} bytes, counted after decompression");
    Error::new(ErrorKind::TooLarge, detail).into()
}
