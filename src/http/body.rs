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

use super::App;
use super::memory::Claim;
use super::negotiate::{Reply, header_text, language};
use super::problem::{Code, Problem};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};
use crate::format::{out_of_reading_time, transcode};
use crate::request::Input;
use crate::words::Language;

/// The slowest upload that never times out, in bytes a second.
const SLOWEST_RATE: f64 = 256.0 * 1024.0;
/// Decompression gives this much between two checks of its budget.
const INFLATE_STEP: usize = 64 * 1024;

/// A whole body, and what else a handler needs of its request.
pub struct Incoming {
    pub bytes: Vec<u8>,
    is_gzip: bool,
    limit: usize,
    pub uri: Uri,
    /// Every line of `If-None-Match`.
    pub known_tags: Vec<HeaderValue>,
    /// The memory of the whole request.
    pub claim: Arc<Claim>,
    pub reply: Reply,
    /// `Accept-Language`, which only the routes with sentences weigh.
    languages: Vec<HeaderValue>,
}

impl Incoming {
    /// Reads all of it before any answer, since many clients don't read while they send.
    pub async fn receive(request: Request, app: &App, input: Input) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let is_batch = input == Input::ManyGrids;
        let limit = if is_batch { app.settings.max_batch_bytes } else { app.settings.max_body_bytes };
        let claim = Arc::new(app.memory.claim());
        let (mut bytes, mut is_gzip) = (Vec::new(), false);
        if input != Input::Query {
            is_gzip = check_media_type(&parts.headers).map_err(Problem::ending_connection)?;
            let received = receive(body, limit, app.settings.body_timeout, &claim).await;
            bytes = received.map_err(Problem::ending_connection)?;
            is_gzip |= bytes.starts_with(&[0x1f, 0x8b]);
        }
        let known_tags = parts.headers.get_all(header::IF_NONE_MATCH).iter().cloned().collect();
        Ok(Self {
            bytes,
            is_gzip,
            limit,
            uri: parts.uri,
            known_tags,
            claim,
            reply: Reply::to(&parts.headers),
            languages: parts.headers.get_all(header::ACCEPT_LANGUAGE).iter().cloned().collect(),
        })
    }

    /// Whether the body is short and needs no decoding, and the query string is short too.
    pub fn is_plain_and_under(&self, bytes: usize) -> bool {
        let length = self.bytes.len() + self.uri.query().map_or(0, str::len);
        length < bytes && !self.is_gzip && self.bytes.is_ascii()
    }

    /// Undoes gzip and UTF-16.
    pub fn decode(&mut self, budget: &Budget) -> Result<(), Problem> {
        if std::mem::take(&mut self.is_gzip) {
            let mut decoder = MultiGzDecoder::new(Checked(&self.bytes, budget));
            let mut plain = Vec::new();
            loop {
                // One byte more, or `read_to_end` would double a buffer that it has filled.
                make_room(&mut plain, INFLATE_STEP + 1, self.limit + INFLATE_STEP + 1);
                let inflated = decoder.by_ref().take(INFLATE_STEP as u64).read_to_end(&mut plain);
                budget.check().map_err(out_of_reading_time)?;
                match inflated.map_err(|error| malformed(format!("broken gzip: {error}")))? {
                    0 => break,
                    _ if plain.len() > self.limit => return Err(too_large(self.limit)),
                    _ => {}
                }
            }
            plain.shrink_to_fit();
            self.bytes = plain;
        }
        if let Cow::Owned(utf8) = transcode(&self.bytes) {
            self.bytes = utf8;
        }
        Ok(())
    }

    /// Gives the option `lang` the language of the headers, unless it has one. Returns the one that it gets.
    pub fn speak(&self, lang: &mut Option<String>) -> &'static Language {
        Language::or_english(Some(lang.get_or_insert_with(|| language(&self.languages).tag.into())))
    }
}

/// Bytes that end early once the budget does, as gzip can take any amount of input for no output.
struct Checked<'a>(&'a [u8], &'a Budget);

impl Read for Checked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.1.check().is_ok() { self.0.read(buffer) } else { Ok(0) }
    }
}

/// Returns whether the body is declared to be gzip.
fn check_media_type(headers: &HeaderMap) -> Result<bool, Problem> {
    let media_type = header_text(headers, &header::CONTENT_TYPE);
    if media_type.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("multipart/")) {
        let detail = "multipart isn't read; send the file as the body, as curl --data-binary @FILE does";
        return Err(Problem::new(Code::UnsupportedMediaType, detail));
    }
    match header_text(headers, &header::CONTENT_ENCODING).to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(false),
        "gzip" | "x-gzip" => Ok(true),
        other => Err(Problem::new(
            Code::UnsupportedEncoding,
            format!("the content encoding {} isn't read; use gzip or none", quote(other)),
        )),
    }
}

async fn receive(mut body: Body, limit: usize, timeout: Duration, claim: &Claim) -> Result<Vec<u8>, Problem> {
    let declared = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    if declared > limit {
        return Err(too_large(limit));
    }
    // Only what has arrived is charged: a declared length costs its sender nothing.
    let mut bytes = Vec::new();
    let longest = if body.size_hint().exact().is_some() { declared } else { limit };
    let start = tokio::time::Instant::now();
    while !body.is_end_stream() {
        let allowed = timeout + Duration::from_secs_f64(bytes.len() as f64 / SLOWEST_RATE);
        let deadline = (start + allowed).min(tokio::time::Instant::now() + timeout);
        let frame = match tokio::time::timeout_at(deadline, body.frame()).await {
            Ok(Some(Ok(frame))) => frame,
            Ok(None) => break,
            Ok(Some(Err(error))) => {
                return Err(malformed(format!("the body broke off: {error}")));
            }
            Err(_) => {
                let detail =
                    format!("the body came too slowly: {} bytes in {:.1?}", bytes.len(), start.elapsed());
                return Err(Problem::new(Code::RequestTimeout, detail));
            }
        };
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
