//! Results as CSV.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::field::ResultField;
use super::table::{PREFIX, ResultRow, Table};
use crate::error::quote;
use crate::format::{Columns, KeptField, KeptRecord, Notation};
use crate::note::Note;

/// How many of the fields that have no column a note names.
const MOST_LOST_NAMES: usize = 8;

/// Writes the line that names the columns.
pub fn write_header(table: &Table, out: &mut Vec<u8>) {
    if table.input_columns.is_some() {
        for name in table.kept_names() {
            write_quoted(name, out);
            out.push(b',');
        }
    } else {
        if table.has_puzzle_column {
            out.extend(b"puzzle,");
        }
        if table.has_rules_column {
            out.extend(b"rules,");
        }
    }
    let prefix = if table.input_columns.is_some() { PREFIX } else { "" };
    for name in &table.added {
        out.extend(prefix.as_bytes());
        out.extend(name.as_bytes());
        out.push(b',');
    }
    end_line(out);
}

/// Writes a line up to its added columns, with a comma after each field. Returns a note if something had no column.
pub fn write_start_of_line(table: &Table, row: &ResultRow, out: &mut Vec<u8>) -> Option<Note> {
    let Some(columns) = table.input_columns else { return write_puzzle_and_rules(table, row, out) };
    if let Some(KeptRecord::Row(text, _)) = row.source
        && row.changes.is_empty()
        && can_be_copied(text, columns, table)
    {
        out.extend(text);
        out.push(b',');
        return None;
    }
    write_record(table, row, out)
}

/// Starts a line for an input that has no columns. Returns a note if something had no column.
fn write_puzzle_and_rules(table: &Table, row: &ResultRow, out: &mut Vec<u8>) -> Option<Note> {
    if table.has_puzzle_column {
        write_field(&row.puzzle, row.notation, out);
        out.push(b',');
    }
    if table.has_rules_column {
        write_field(&row.rules, row.notation, out);
        out.push(b',');
    }
    let loses_record = row.source.is_some();
    let loses_puzzle = !table.has_puzzle_column && !row.puzzle.is_absent();
    let loses_rules = !table.has_rules_column && !row.rules.is_absent();
    if loses_record || loses_puzzle || loses_rules { Some(Note::columns_lost(&[])) } else { None }
}

/// Whether the `text` of a row of the input is already what we would write: it has commas and no quotes, a field
/// for each column, and no column that is dropped.
fn can_be_copied(text: &[u8], columns: &Columns, table: &Table) -> bool {
    let field_count = memchr::memchr_iter(b',', text).count() + 1;
    columns.delimiter == b','
        && field_count == columns.names.len()
        && memchr::memchr(b'"', text).is_none()
        && table.keeps_all_columns()
}

/// Orders the fields of a record by name. As a name may repeat, their places tell them apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FieldKey<'a> {
    name: Option<&'a [u8]>,
    place: usize,
}

/// Writes each field of a record in the column of its name. Returns a note if something had no column.
fn write_record(table: &Table, row: &ResultRow, out: &mut Vec<u8>) -> Option<Note> {
    let fields = row.fields();
    let mut unwritten = BTreeMap::new();
    for (place, KeptField { name, value }) in fields.iter().enumerate() {
        let name = name.as_deref();
        if name.is_none_or(|name| table.keeps(name)) {
            unwritten.insert(FieldKey { name, place }, value);
        }
    }

    for name in table.kept_names() {
        let name = Some(name);
        let with_this_name = FieldKey { name, place: 0 }..=FieldKey { name, place: usize::MAX };
        if let Some((&key, value)) = unwritten.range(with_this_name).next() {
            write_quoted(&value.text(), out);
            unwritten.remove(&key);
        }
        out.push(b',');
    }

    unwritten.retain(|_, value| !value.text().is_empty());
    let loses_puzzle = row.source.is_none() && !row.puzzle.is_absent();
    if unwritten.is_empty() && !loses_puzzle {
        return None;
    }
    let lost_names = unwritten.keys().filter_map(|key| key.name).take(MOST_LOST_NAMES);
    let quoted: Vec<String> = lost_names.map(|name| quote(&String::from_utf8_lossy(name))).collect();
    Some(Note::columns_lost(&quoted))
}

/// Writes the added columns of a line, and ends it.
#[inline]
pub fn write_end_of_line<'a>(
    added: impl Iterator<Item = ResultField<'a>>,
    notation: &Notation,
    out: &mut Vec<u8>,
) {
    for field in added {
        match &field {
            ResultField::Absent => {}
            // A status or a flag needs neither quotes nor an apostrophe, and nearly every line has one.
            ResultField::Word(text) | ResultField::Json(text)
                if text.bytes().all(|byte| byte.is_ascii_lowercase()) =>
            {
                out.extend(text.as_bytes())
            }
            _ => write_field(&field, notation, out),
        }
        out.push(b',');
    }
    end_line(out);
}

/// Puts a line break in place of the comma after the last field.
#[inline]
fn end_line(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

/// Writes one of our own fields. What a spreadsheet would take for a formula gets an apostrophe, which makes it
/// text there.
fn write_field(field: &ResultField, notation: &Notation, out: &mut Vec<u8>) {
    let text: Cow<str> = match field {
        ResultField::Absent => return,
        ResultField::Digits(cells) if !notation.has_symbols() => return notation.write_line(cells, out),
        ResultField::Digits(cells) => notation.line(cells).into(),
        ResultField::Word(text) | ResultField::Json(text) => text.as_ref().into(),
    };
    let is_like_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_like_formula {
        write_quoted(format!("'{text}").as_bytes(), out);
    } else {
        write_quoted(text.as_bytes(), out);
    }
}

/// Writes a text, in quotes if it needs them.
fn write_quoted(text: &[u8], out: &mut Vec<u8>) {
    if !needs_quotes(text) {
        out.extend(text);
        return;
    }
    out.push(b'"');
    for &byte in text {
        if byte == b'"' {
            out.push(b'"');
        }
        out.push(byte);
    }
    out.push(b'"');
}

/// Semicolons and tabs need quotes too, since the spreadsheets of many countries split at them.
fn needs_quotes(text: &[u8]) -> bool {
    // The loop has no early exit, so that the compiler tests many bytes at once.
    let mut is_needed = false;
    for byte in text {
        is_needed |= matches!(byte, b',' | b'"' | b'\n' | b'\r' | b';' | b'\t');
    }
    is_needed
}
