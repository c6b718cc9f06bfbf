//! Reads a request's body within the limits on size, time and memory.

use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, Uri, header};
use flate2::bufread::MultiGzDecoder;
use http_body_util::BodyExt;

use super::App;
use super::memory::Reservation;
use super::negotiate::{Reply, header_text};
use super::problem::{Code, Problem};
use crate::solver::Budget;
use crate::text::{Document, Schema, quote};

/// The slowest upload that never times out, in bytes a second.
const SLOWEST_RATE: f64 = 256.0 * 1024.0;
/// Memory is reserved for this much output before each step of decompression.
const INFLATE_STEP: usize = 64 * 1024;

/// A whole body, and what else a handler needs of its request.
pub struct Incoming {
    bytes: Vec<u8>,
    is_gzip: bool,
    limit: usize,
    uri: Uri,
    pub memory: Reservation,
    pub reply: Reply,
}

impl FromRequest<Arc<App>> for Incoming {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let mut incoming = Self::read(request, app, false).await?;
        incoming.decode()?;
        Ok(incoming)
    }
}

impl Incoming {
    /// Reads all of it before any answer, since many clients don't read while they send.
    pub async fn read(request: Request, app: &App, is_batch: bool) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let limit = if is_batch { app.settings.max_batch_bytes } else { app.settings.max_body_bytes };
        let mut memory = app.memory.reservation(is_batch);
        let declares_gzip = check_media_type(&parts.headers).map_err(Problem::ending_connection)?;
        let bytes = receive(body, limit, app.settings.body_timeout, &mut memory)
            .await
            .map_err(Problem::ending_connection)?;
        let is_gzip = declares_gzip || bytes.starts_with(&[0x1f, 0x8b]);
        Ok(Self { bytes, is_gzip, limit, uri: parts.uri, memory, reply: Reply::to(&parts.headers) })
    }

    /// Undoes gzip and UTF-16.
    pub fn decode(&mut self) -> Result<(), Problem> {
        if std::mem::take(&mut self.is_gzip) {
            let mut decoder = MultiGzDecoder::new(&self.bytes[..]);
            let mut plain = buffer(self.limit);
            loop {
                self.memory.cover(self.bytes.len() + plain.len() + INFLATE_STEP)?;
                match decoder.by_ref().take(INFLATE_STEP as u64).read_to_end(&mut plain) {
                    Ok(0) => break,
                    Ok(_) if plain.len() > self.limit => return Err(too_large(self.limit)),
                    Ok(_) => {}
                    Err(error) => {
                        return Err(Problem::new(Code::MalformedBody, format!("broken gzip: {error}")));
                    }
                }
            }
            self.bytes = plain;
        }
        if let Cow::Owned(utf8) = Document::transcode(&self.bytes) {
            self.memory.cover(utf8.len())?;
            self.bytes = utf8;
        }
        Ok(())
    }

    pub fn document(&self, schema: &Schema) -> Result<Document<'_>, Problem> {
        Ok(Document::parse(&self.bytes, self.uri.query().unwrap_or_default(), schema)?)
    }

    /// The same, with the reservation free to grow while the document is in use.
    pub fn document_and_memory(
        &mut self,
        schema: &Schema,
    ) -> Result<(Document<'_>, &mut Reservation), Problem> {
        Ok((Document::parse(&self.bytes, self.uri.query().unwrap_or_default(), schema)?, &mut self.memory))
    }
}

impl App {
    /// The time that a request asks for, or `default`, lowered to the server's maximum and counted from `start`.
    pub(super) fn budget(
        &self,
        document: &Document,
        default: Duration,
        start: Instant,
    ) -> Result<Budget, Problem> {
        let asked =
            document.integer("time_limit_ms", 1..=usize::MAX)?.map(|ms| Duration::from_millis(ms as u64));
        Ok(Budget::since(start, asked.unwrap_or(default).min(self.settings.max_time_limit)))
    }
}

/// Returns whether the body is declared to be gzip.
fn check_media_type(headers: &HeaderMap) -> Result<bool, Problem> {
    let unsupported = |detail: String| Err(Problem::new(Code::UnsupportedMediaType, detail));
    let media_type = header_text(headers, &header::CONTENT_TYPE);
    if media_type.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("multipart/")) {
        return unsupported(
            "multipart isn't read; send the file as the body, as curl --data-binary @FILE does".into(),
        );
    }
    match header_text(headers, &header::CONTENT_ENCODING).to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(false),
        "gzip" | "x-gzip" => Ok(true),
        other => unsupported(format!("the content encoding {} isn't read; use gzip or none", quote(other))),
    }
}

async fn receive(
    mut body: Body,
    limit: usize,
    timeout: Duration,
    memory: &mut Reservation,
) -> Result<Vec<u8>, Problem> {
    let declared = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    if declared > limit {
        return Err(too_large(limit));
    }
    // All at once, so that large bodies don't each get a part and all fail.
    memory.cover(declared)?;
    let mut bytes = buffer(body.size_hint().exact().map_or(limit, |_| declared));
    let start = tokio::time::Instant::now();
    while !body.is_end_stream() {
        let allowed = timeout + Duration::from_secs_f64(bytes.len() as f64 / SLOWEST_RATE);
        let deadline = (start + allowed).min(tokio::time::Instant::now() + timeout);
        let frame = match tokio::time::timeout_at(deadline, body.frame()).await {
            Ok(Some(Ok(frame))) => frame,
            Ok(None) => break,
            Ok(Some(Err(error))) => {
                return Err(Problem::new(Code::MalformedBody, format!("the body broke off: {error}")));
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
            memory.cover(bytes.len() + data.len())?;
            bytes.extend_from_slice(data);
        }
    }
    Ok(bytes)
}

/// Room for up to `most` bytes, which goes back to the system when it is dropped.
///
/// glibc keeps freed blocks of up to 32 MiB for each thread, which under load adds up to more than all the
/// bodies. Larger ones it maps and unmaps, and pages that are never written cost nothing.
fn buffer(most: usize) -> Vec<u8> {
    Vec::with_capacity(if most > 1 << 20 { 33 << 20 } else { most.min(INFLATE_STEP) })
}

fn too_large(limit: usize) -> Problem {
    Problem::new(
        Code::BodyTooLarge,
        format!("the body is over this route's limit of {limit} bytes, counted after decompression"),
    )
}
