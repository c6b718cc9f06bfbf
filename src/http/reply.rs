//! Builds successful responses, with the headers that describe them.

use std::time::Instant;

use axum::http::{HeaderMap, HeaderName, HeaderValue, Response, header};

use super::negotiate::{Accepted, takes_gzip};
use crate::note::Note;
use crate::words::Language;

pub const NOTES: HeaderName = HeaderName::from_static("sudokud-notes");
pub const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// The content security policy of pictures and pages that hold a user's text: nothing in them runs or loads.
pub const INERT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/// Room for the headers that the layers add, so that a response's map of headers grows only once.
const EXPECTED_HEADERS: usize = 12;

/// What a request says about the form of its response.
#[derive(Clone, Copy)]
pub struct Reply {
    pub accepted: Accepted,
    pub takes_gzip: bool,
    /// When the request had fully arrived. Its time limit and its `Server-Timing` count from here.
    pub arrived_at: Instant,
}

impl Reply {
    pub fn from_headers(headers: &HeaderMap) -> Self {
        Self {
            accepted: Accepted::from_headers(headers),
            takes_gzip: takes_gzip(headers),
            arrived_at: Instant::now(),
        }
    }

    /// A response with status 200, whose `Server-Timing` gives the milliseconds since the request arrived.
    pub fn respond<B>(self, media_type: &'static str, body: B) -> Response<B> {
        let mut response = Response::new(body);
        response.headers_mut().reserve(EXPECTED_HEADERS);
        set_header(&mut response, header::CONTENT_TYPE, media_type);
        let micros = self.arrived_at.elapsed().as_micros() as u64;
        let timing = format!("work;dur={}.{:03}", micros / 1000, micros % 1000);
        if let Ok(timing) = HeaderValue::try_from(timing) {
            response.headers_mut().insert(SERVER_TIMING, timing);
        }
        response
    }
}

pub fn set_header<B>(response: &mut Response<B>, name: HeaderName, value: &'static str) {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
}

/// Tells caches that a response depends on the request headers with these `names`.
pub fn add_vary<B>(response: &mut Response<B>, names: &'static str) {
    response.headers_mut().append(header::VARY, HeaderValue::from_static(names));
}

/// Marks a response as being in a language, which the request's headers may have chosen.
pub fn set_language<B>(response: &mut Response<B>, language: &Language) {
    set_header(response, header::CONTENT_LANGUAGE, language.tag);
    add_vary(response, "Accept-Language");
}

/// Puts the codes of any `notes` in a header, for an answer whose body has no place for them.
pub fn set_notes<B>(response: &mut Response<B>, notes: &[Note]) {
    if !notes.is_empty() {
        let codes = HeaderValue::try_from(Note::codes(notes)).expect("codes are plain words");
        response.headers_mut().insert(NOTES, codes);
    }
}
