//! Results as CSV and as JSON Lines: the columns of the input, and then those of the result.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::error::quote;
use crate::format::{Carried, Columns, Notation, Source, on_one_line};
use crate::note::Note;

/// Of the added columns, where the input has its own.
pub const PREFIX: &str = "sudokud_";

/// The name that a column would have were it not one of ours.
pub fn without_prefix(name: &str) -> &str {
    name.strip_prefix(PREFIX).unwrap_or(name)
}

/// What a result has in one of its columns.
#[derive(Clone, Default)]
pub enum Field<'a> {
    #[default]
    Absent,
    Word(Cow<'a, str>),
    /// A grid, as one line.
    Digits(&'a [u8]),
    /// A number, a flag, a list or an object, as JSON.
    Json(Cow<'a, str>),
}

impl<'a> Field<'a> {
    pub fn word(word: &'a str) -> Self {
        Self::Word(word.into())
    }

    pub fn json(value: &impl Serialize) -> Self {
        serde_json::to_string(value).map_or(Self::Absent, |json| Self::Json(json.into()))
    }

    pub fn flag(flag: bool) -> Self {
        Self::Json(if flag { "true" } else { "false" }.into())
    }

    /// Adds a member to an object that is under way, unless it is absent.
    pub(super) fn write_member(&self, [prefix, name]: [&str; 2], notation: &Notation, out: &mut Vec<u8>) {
        if matches!(self, Self::Absent) {
            return;
        }
        separate(out);
        ["\"", prefix, name, "\":"].into_iter().for_each(|part| out.extend(part.as_bytes()));
        match self {
            Self::Absent => {}
            Self::Word(word) => write_json(word, out),
            Self::Json(json) => out.extend(json.as_bytes()),
            // No symbol needs escaping, as `Notation` refuses those.
            Self::Digits(cells) => {
                out.push(b'"');
                notation.write_line(cells, out);
                out.push(b'"');
            }
        }
    }

    /// What a spreadsheet would take for a formula gets an apostrophe, which makes it text there.
    fn write_csv(&self, notation: &Notation, out: &mut Vec<u8>) {
        let text: Cow<str> = match self {
            Self::Absent => return,
            Self::Digits(cells) if !notation.has_symbols() => return notation.write_line(cells, out),
            Self::Digits(cells) => notation.line(cells).into(),
            Self::Word(text) | Self::Json(text) => text.as_ref().into(),
        };
        match text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
            true => write_quoted(format!("'{text}").as_bytes(), out),
            false => write_quoted(text.as_bytes(), out),
        }
    }
}

fn separate(object: &mut Vec<u8>) {
    if object.last() != Some(&b'{') {
        object.push(b',');
    }
}

fn write_json(text: &str, out: &mut Vec<u8>) {
    // Writing to memory can't fail.
    let _ = serde_json::to_writer(out, text);
}

/// In quotes if it needs them. Spreadsheets of many countries also split at semicolons and tabs.
fn write_quoted(text: &[u8], out: &mut Vec<u8>) {
    if !text
        .iter()
        .fold(false, |needs, byte| needs | matches!(byte, b',' | b'"' | b'\n' | b'\r' | b';' | b'\t'))
    {
        return out.extend(text);
    }
    out.push(b'"');
    text.iter().for_each(|&byte| out.extend(&[byte; 2][..1 + usize::from(byte == b'"')]));
    out.push(b'"');
}

/// The end of a line of CSV.
#[inline]
pub fn write_csv_fields<'a>(fields: impl Iterator<Item = Field<'a>>, notation: &Notation, out: &mut Vec<u8>) {
    for field in fields {
        match &field {
            Field::Absent => {}
            Field::Word(text) | Field::Json(text) if text.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                out.extend(text.as_bytes())
            }
            _ => field.write_csv(notation, out),
        }
        out.push(b',');
    }
    out.pop();
    out.push(b'\n');
}

/// What the results of a piece have in common.
pub struct Table<'a> {
    /// Those of the input. Without any, a result starts with its `own` columns.
    pub columns: Option<&'a Columns>,
    pub own: &'static [&'static str],
    /// The names of the result's columns, and of those of the input that would no longer be true.
    pub added: Vec<&'static str>,
    pub stale: &'static [&'static str],
}

/// One line of a [`Table`].
pub struct Row<'a> {
    pub source: Option<Source<'a>>,
    /// By their places among the source's fields, values that take the place of its own.
    pub changes: &'a [(usize, Carried<'a>)],
    pub own: &'a [Field<'a>],
    pub notation: &'a Notation,
}

impl Row<'_> {
    fn fields(&self) -> Vec<(Option<Cow<'_, [u8]>>, Carried<'_>)> {
        let mut fields = self.source.map(Source::fields).unwrap_or_default();
        self.changes.iter().for_each(|(place, value)| fields[*place].1 = value.clone());
        fields
    }
}

impl Table<'_> {
    fn prefix(&self) -> &'static str {
        if self.columns.is_some() { PREFIX } else { "" }
    }

    /// Whether a column of the input goes out again.
    fn keeps(&self, name: &[u8]) -> bool {
        let is_among = |names: &[&str], name: &[u8]| names.iter().any(|known| known.as_bytes() == name);
        match name.strip_prefix(PREFIX.as_bytes()) {
            Some(name) => !is_among(&self.added, name) && !is_among(self.stale, name),
            None => !is_among(self.stale, name),
        }
    }

    fn kept_names(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.columns
            .iter()
            .flat_map(|columns| columns.names.iter().map(Vec::as_slice).enumerate())
            .filter(|(_, name)| self.keeps(name))
    }

    pub fn write_header(&self, out: &mut Vec<u8>) {
        for (_, name) in self.kept_names() {
            write_quoted(name, out);
            out.push(b',');
        }
        for name in self.own.iter().filter(|_| self.columns.is_none()).chain(&self.added) {
            [self.prefix(), name, ","].into_iter().for_each(|part| out.extend(part.as_bytes()));
        }
        out.pop();
        out.push(b'\n');
    }

    /// The start of a line of CSV, up to the added columns. Returns a note if something had no column.
    pub fn write_carried(&self, row: &Row, out: &mut Vec<u8>) -> Option<Note> {
        let Some(columns) = self.columns else {
            for index in 0..self.own.len() {
                row.own.get(index).into_iter().for_each(|field| field.write_csv(row.notation, out));
                out.push(b',');
            }
            let is_lost = |field: &Field| !matches!(field, Field::Absent);
            return (row.source.is_some() || row.own.iter().skip(self.own.len()).any(is_lost))
                .then(|| Note::columns_lost(&[]));
        };
        if let (Some(Source::Row(text, _)), []) = (row.source, row.changes) {
            let is_whole = memchr::memchr_iter(b',', text).count() + 1 == columns.names.len();
            if columns.delimiter == b','
                && is_whole
                && memchr::memchr(b'"', text).is_none()
                && self.kept_names().count() == columns.names.len()
            {
                out.extend(text);
                out.push(b',');
                return None;
            }
        }
        let all = row.fields();
        let kept =
            all.iter().enumerate().filter(|(_, (name, _))| name.as_ref().is_none_or(|name| self.keeps(name)));
        // With their places, as a name may repeat.
        let mut fields: BTreeMap<_, _> =
            kept.map(|(place, (name, value))| ((name.as_deref(), place), value)).collect();
        for (_, name) in self.kept_names() {
            let key = fields.range((Some(name), 0)..=(Some(name), usize::MAX)).next().map(|(&key, _)| key);
            key.and_then(|key| fields.remove(&key))
                .into_iter()
                .for_each(|value| write_quoted(&value.text(), out));
            out.push(b',');
        }
        let is_lost =
            row.source.is_none() && row.own.first().is_some_and(|puzzle| !matches!(puzzle, Field::Absent));
        let others: Vec<_> = fields.iter().filter(|(_, value)| !value.text().is_empty()).collect();
        let names =
            others.iter().filter_map(|((name, _), _)| Some(quote(&String::from_utf8_lossy((*name)?))));
        (is_lost || !others.is_empty()).then(|| Note::columns_lost(&names.take(8).collect::<Vec<_>>()))
    }

    /// A line of JSON, with a field for each added column.
    pub fn write_object<'a>(&self, row: &Row, added: impl Iterator<Item = Field<'a>>, out: &mut Vec<u8>) {
        match (row.source, row.changes) {
            (Some(Source::Object(object)), []) if !object.contains(PREFIX) => {
                out.extend(on_one_line(&object[..object.len() - 1]).trim_ascii_end());
            }
            (Some(_), _) => {
                out.push(b'{');
                for (place, (name, value)) in row.fields().into_iter().enumerate() {
                    let name = name.unwrap_or_else(|| format!("column_{}", place + 1).into_bytes().into());
                    if self.keeps(&name) {
                        separate(out);
                        write_json(&String::from_utf8_lossy(&name), out);
                        out.push(b':');
                        match value {
                            Carried::Text(text) => write_json(&String::from_utf8_lossy(&text), out),
                            Carried::Json(json) => out.extend(&*on_one_line(json.source())),
                        }
                    }
                }
            }
            (None, _) => {
                out.push(b'{');
                ["puzzle", "rules"]
                    .into_iter()
                    .zip(row.own)
                    .for_each(|(name, field)| field.write_member(["", name], row.notation, out));
            }
        }
        let prefix = if row.source.is_some() { PREFIX } else { self.prefix() };
        self.added
            .iter()
            .zip(added)
            .for_each(|(name, field)| field.write_member([prefix, name], row.notation, out));
        out.extend(b"}\n");
    }
}
