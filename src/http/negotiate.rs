//! Reads the `Accept` headers: the media type, the encoding and the language that a caller wants.
//!
//! All three are lists of names with weights, such as `text/csv;q=0.5, */*`, and share one parser. The library
//! `headers-accept` won't do for the first: it breaks a tie by the header's order, where ours goes to JSON, and it
//! rejects a whole header for one bad entry.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};

use crate::output::Format;
use crate::words::Language;

pub const JSON: &str = "application/json";
pub const TEXT: &str = "text/plain; charset=utf-8";
pub const CSV: &str = "text/csv; charset=utf-8";
pub const JSON_LINES: &str = "application/x-ndjson";
pub const SVG: &str = "image/svg+xml";
pub const HTML: &str = "text/html; charset=utf-8";

/// The weight of an entry that has no valid `q`.
const FULL_WEIGHT: f32 = 1.0;

pub fn media_type(format: Format) -> &'static str {
    match format {
        Format::Line | Format::Rows | Format::Text => TEXT,
        Format::Json => JSON,
        Format::Csv => CSV,
        Format::Jsonl => JSON_LINES,
        Format::Html => HTML,
    }
}

/// What a request's `Accept` header asks for.
#[derive(Clone, Copy)]
pub struct Accepted {
    /// Plain text weighs more than JSON. Routes for one grid choose between these two alone.
    pub prefers_text: bool,
    /// Plain text also weighs more than a picture and a page.
    pub prefers_words: bool,
    /// The format for a batch, which may also be a table: CSV or JSON Lines.
    pub batch_format: Format,
}

impl Accepted {
    pub fn from_headers(headers: &HeaderMap) -> Self {
        // Most programs send one of these two, or no header, and then nothing needs weighing.
        let plainly_takes_json = |line: &HeaderValue| line == "*/*" || line == JSON;
        if headers.get_all(header::ACCEPT).iter().all(plainly_takes_json) {
            return Self { prefers_text: false, prefers_words: false, batch_format: Format::Json };
        }

        let accept = WeightedList { headers, name: header::ACCEPT };
        let text = Preference::of(&accept, &["text/plain"], "text/*");
        let json = Preference::of(&accept, &[JSON], "application/*");
        let csv = Preference::of(&accept, &["text/csv"], "text/*");
        let json_lines = Preference::of(&accept, &[JSON_LINES, "application/jsonl"], "application/*");

        let prefers_text = text.weight > json.weight;
        let svg = Preference::of(&accept, &[SVG], "image/*");
        let html = Preference::of(&accept, &["text/html"], "text/*");
        let prefers_words = prefers_text && text.weight > svg.weight && text.weight > html.weight;
        let best_table = if csv.weight >= json_lines.weight { Format::Csv } else { Format::Jsonl };
        let csv_wins = csv.beats(text) && csv.beats(json);
        let json_lines_wins = json_lines.beats(text) && json_lines.beats(json);
        let batch_format = if csv_wins && json_lines_wins {
            best_table
        } else if csv_wins {
            Format::Csv
        } else if json_lines_wins {
            Format::Jsonl
        } else if prefers_text {
            Format::Text
        } else {
            Format::Json
        };
        Self { prefers_text, prefers_words, batch_format }
    }
}

/// How much `Accept` wants one of our media types.
#[derive(Clone, Copy)]
struct Preference {
    weight: f32,
    /// The header names the type itself, and doesn't just cover it with a wildcard.
    is_named: bool,
}

impl Preference {
    /// Weighs a type that goes by any of `names`. If the header has none of them, the type gets the weight of its
    /// `wildcard`, such as `text/*`, or else that of `*/*`.
    fn of(accept: &WeightedList, names: &[&str], wildcard: &str) -> Self {
        let named_weights = names.iter().filter_map(|name| accept.weight_of(name));
        match named_weights.reduce(f32::max) {
            Some(weight) => Self { weight, is_named: true },
            None => Self { weight: accept.weight_of_first_listed(&[wildcard, "*/*"]), is_named: false },
        }
    }

    /// The greater weight wins. Of two equal weights above zero, a named type wins over one that isn't named.
    fn beats(self, other: Self) -> bool {
        if self.weight == other.weight {
            self.weight > 0.0 && self.is_named && !other.is_named
        } else {
            self.weight > other.weight
        }
    }
}

/// Whether `Accept-Encoding` allows gzip, and likes it at least as much as no encoding.
pub fn takes_gzip(headers: &HeaderMap) -> bool {
    let encodings = WeightedList { headers, name: header::ACCEPT_ENCODING };
    let gzip = encodings.weight_of_first_listed(&["gzip", "*"]);
    gzip > 0.0 && gzip >= encodings.weight_of_first_listed(&["identity", "*"])
}

/// The language of ours to which the lines of `Accept-Language` give the highest weight. The first wins a tie, and
/// English is the default.
pub fn preferred_language(lines: &[HeaderValue]) -> &'static Language {
    let mut best = Language::english();
    let mut best_weight = 0.0;
    for entry in entries(lines) {
        let tag = if entry.name == "*" { "en" } else { entry.name };
        if let Some(language) = Language::find(tag)
            && entry.weight > best_weight
        {
            best = language;
            best_weight = entry.weight;
        }
    }
    best
}

/// A header's value: empty if it is absent, and `?` if it isn't text.
pub fn header_text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> &'a str {
    match headers.get(name) {
        Some(value) => value.to_str().unwrap_or("?").trim(),
        None => "",
    }
}

/// One of a request's headers that lists names with weights.
struct WeightedList<'a> {
    headers: &'a HeaderMap,
    name: HeaderName,
}

impl WeightedList<'_> {
    /// The weight of the first entry with this name, if there is one.
    fn weight_of(&self, name: &str) -> Option<f32> {
        let lines = self.headers.get_all(&self.name);
        let entry = entries(lines).find(|entry| entry.name.eq_ignore_ascii_case(name))?;
        Some(entry.weight)
    }

    /// The weight of the first of `names` that is listed, or zero. Callers put the most specific name first.
    fn weight_of_first_listed(&self, names: &[&str]) -> f32 {
        names.iter().find_map(|name| self.weight_of(name)).unwrap_or(0.0)
    }
}

/// One item of a weighted list, such as `text/csv;q=0.5`.
struct WeightedItem<'a> {
    name: &'a str,
    weight: f32,
}

impl<'a> WeightedItem<'a> {
    /// Parameters other than `q` are passed over.
    fn parse(text: &'a str) -> Self {
        let mut parts = text.split(';').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let weight = match parts.find_map(parse_q) {
            Some(weight) if (0.0..=FULL_WEIGHT).contains(&weight) => weight,
            _ => FULL_WEIGHT,
        };
        Self { name, weight }
    }
}

/// The number in a parameter such as `q=0.5`.
fn parse_q(parameter: &str) -> Option<f32> {
    let number = parameter.strip_prefix("q=").or(parameter.strip_prefix("Q="))?;
    number.parse().ok()
}

/// The entries on all lines of a header, in order. A line that isn't text is passed over.
fn entries<'a>(lines: impl IntoIterator<Item = &'a HeaderValue>) -> impl Iterator<Item = WeightedItem<'a>> {
    let texts = lines.into_iter().filter_map(|line| line.to_str().ok());
    texts.flat_map(|text| text.split(',')).map(WeightedItem::parse)
}
