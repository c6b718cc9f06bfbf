//! What a caller wants an answer to look like, and answers in that form.

use std::time::Instant;

use axum::http::{HeaderMap, HeaderName, HeaderValue, Response, header};

use super::SERVER_TIMING;
use crate::note::Note;
use crate::output::Format;
use crate::words::Language;

pub const NOTES: HeaderName = HeaderName::from_static("sudokud-notes");

pub const JSON: &str = "application/json";
pub const TEXT: &str = "text/plain; charset=utf-8";
pub const CSV: &str = "text/csv; charset=utf-8";
pub const JSON_LINES: &str = "application/x-ndjson";
pub const SVG: &str = "image/svg+xml";
pub const HTML: &str = "text/html; charset=utf-8";
/// The policy of pictures and pages that hold a user's text: nothing in them runs or loads.
pub const INERT: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

#[derive(Clone, Copy)]
pub struct Reply {
    /// `Accept` prefers plain text to JSON. A tie goes to JSON.
    pub prefers_text: bool,
    /// What `Accept` prefers for a batch.
    pub format: Format,
    pub takes_gzip: bool,
    /// When the request had fully arrived.
    pub start: Instant,
}

impl Reply {
    pub fn to(headers: &HeaderMap) -> Self {
        // What most programs send, which needs no weighing of each type.
        let takes_json = |accept: &HeaderValue| accept == "*/*" || accept == JSON;
        if headers.get_all(header::ACCEPT).iter().all(takes_json) {
            return Self {
                prefers_text: false,
                format: Format::Json,
                takes_gzip: takes_gzip(headers),
                start: Instant::now(),
            };
        }
        let accept = |names| quality(headers, &header::ACCEPT, names);
        let (text, json) =
            (accept(&["text/plain", "text/*", "*/*"]), accept(&[JSON, "application/*", "*/*"]));
        let table = |names: &[&'static str], wildcard| {
            let named =
                names.iter().filter_map(|&name| weight(headers, &header::ACCEPT, name)).reduce(f32::max);
            let quality = named.unwrap_or_else(|| quality(headers, &header::ACCEPT, &[wildcard, "*/*"]));
            // Where weights are equal, only one that is named beats a wildcard.
            let beats_wildcard = named.is_some() && quality > accept(&[JSON]).max(accept(&["text/plain"]));
            (quality > text.max(json) || (quality == text.max(json) && beats_wildcard)).then_some(quality)
        };
        let (csv, json_lines) =
            (table(&["text/csv"], "text/*"), table(&[JSON_LINES, "application/jsonl"], "application/*"));
        let format = match (csv, json_lines) {
            (None, None) if text > json => Format::Line,
            (None, None) => Format::Json,
            _ if csv >= json_lines => Format::Csv,
            _ => Format::Jsonl,
        };
        Self { prefers_text: text > json, format, takes_gzip: takes_gzip(headers), start: Instant::now() }
    }

    pub fn with<B>(self, media_type: &'static str, body: B) -> Response<B> {
        let mut response = Response::new(body);
        let headers = response.headers_mut();
        // Room for what the layers add, so that the map grows once.
        headers.reserve(12);
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
        let micros = self.start.elapsed().as_micros() as u64;
        let timing = HeaderValue::try_from(format!("work;dur={}.{:03}", micros / 1000, micros % 1000));
        headers.extend(timing.map(|timing| (SERVER_TIMING, timing)));
        response
    }
}

pub fn media_type(format: Format) -> &'static str {
    match format {
        Format::Line | Format::Rows => TEXT,
        Format::Json => JSON,
        Format::Csv => CSV,
        Format::Jsonl => JSON_LINES,
        Format::Html => HTML,
    }
}

/// Marks a response as depending on request headers.
pub fn varying<B>(mut response: Response<B>, names: &'static str) -> Response<B> {
    response.headers_mut().append(header::VARY, HeaderValue::from_static(names));
    response
}

/// Marks a response as being in a language that the request's headers may have chosen.
pub fn spoken<B>(mut response: Response<B>, language: &Language) -> Response<B> {
    response.headers_mut().insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag));
    varying(response, "Accept-Language")
}

/// Gives an answer that has no room for its `notes` a header with their codes.
pub fn noted<B>(mut response: Response<B>, notes: &[Note]) -> Response<B> {
    if !notes.is_empty() {
        let codes = HeaderValue::try_from(Note::codes(notes)).expect("codes are plain words");
        response.headers_mut().insert(NOTES, codes);
    }
    response
}

/// Of ours, the one that `Accept-Language` gives the highest weight, and of equals the first.
pub fn language(accepted: &[HeaderValue]) -> &'static Language {
    let known = weights(accepted)
        .filter_map(|(tag, weight)| Some((Language::find(if tag == "*" { "en" } else { tag })?, weight)));
    known.fold((Language::english(), 0.0), |best, next| if next.1 > best.1 { next } else { best }).0
}

/// A header's value: empty if it is absent, and `?` if it isn't text.
pub fn header_text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> &'a str {
    headers.get(name).map_or("", |value| value.to_str().unwrap_or("?").trim())
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let encoding = |names| quality(headers, &header::ACCEPT_ENCODING, names);
    let gzip = encoding(&["gzip", "*"]);
    gzip > 0.0 && gzip >= encoding(&["identity", "*"])
}

/// The weight that a header gives to the first of `names`, most specific first, that it lists.
fn quality(headers: &HeaderMap, header: &HeaderName, names: &[&str]) -> f32 {
    names.iter().find_map(|name| weight(headers, header, name)).unwrap_or(0.0)
}

fn weight(headers: &HeaderMap, header: &HeaderName, name: &str) -> Option<f32> {
    weights(headers.get_all(header)).find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
}

/// What a header lists, each with its weight.
fn weights<'a>(values: impl IntoIterator<Item = &'a HeaderValue>) -> impl Iterator<Item = (&'a str, f32)> {
    let lists = values.into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(|entry| {
        let mut parts = entry.split(';').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let weight = parts.find_map(|part| part.strip_prefix("q=").or(part.strip_prefix("Q="))?.parse().ok());
        (name, weight.filter(|weight| (0.0..=1.0).contains(weight)).unwrap_or(1.0))
    })
}
