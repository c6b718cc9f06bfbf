//! Results as JSON Lines.

use super::field::ResultField;
use super::json::{separate_members, write_member, write_string};
use super::table::{PREFIX, ResultRow, Table};
use crate::format::{Carried, KeptField, KeptRecord, on_one_line};

/// Writes one result as an object on a line. `added` has a field for each added column of the table.
pub fn write_line<'a>(
    table: &Table,
    row: &ResultRow,
    added: impl Iterator<Item = ResultField<'a>>,
    out: &mut Vec<u8>,
) {
    open_object(table, row, out);
    let prefix = if row.source.is_some() || table.input_columns.is_some() { PREFIX } else { "" };
    for (name, field) in table.added.iter().zip(added) {
        write_member(prefix, name, &field, row.notation, out);
    }
    out.extend(b"}\n");
}

/// Writes the opening brace, and the members that come from the input.
fn open_object(table: &Table, row: &ResultRow, out: &mut Vec<u8>) {
    match row.source {
        // An object that has none of our columns is copied, which is quicker than parsing it.
        Some(KeptRecord::Object(object)) if row.changes.is_empty() && !object.contains(PREFIX) => {
            let without_closing_brace = &object[..object.len() - 1];
            out.extend(on_one_line(without_closing_brace).trim_ascii_end());
        }
        Some(_) => {
            out.push(b'{');
            write_record(table, row, out);
        }
        None => {
            out.push(b'{');
            write_member("", "puzzle", &row.puzzle, row.notation, out);
            write_member("", "rules", &row.rules, row.notation, out);
        }
    }
}

/// Writes the fields of the puzzle's record that the table keeps. A field without a name is called after its place.
fn write_record(table: &Table, row: &ResultRow, out: &mut Vec<u8>) {
    for (place, KeptField { name, value }) in row.fields().into_iter().enumerate() {
        let name = name.unwrap_or_else(|| format!("column_{}", place + 1).into_bytes().into());
        if !table.keeps(&name) {
            continue;
        }
        separate_members(out);
        write_string(&String::from_utf8_lossy(&name), out);
        out.push(b':');
        match value {
            Carried::Text(text) => write_string(&String::from_utf8_lossy(&text), out),
            Carried::Json(json) => out.extend(&*on_one_line(json.source())),
        }
    }
}
