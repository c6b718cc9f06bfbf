//! The fields of a line of CSV.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The likeliest to be meant first, where a line has several.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// The fields of a line. `None` if it ends inside quotes.
pub fn split(line: &str, delimiter: u8) -> Option<Vec<String>> {
    Some(
        split_bytes(line.as_bytes(), delimiter)?
            .iter()
            .map(|field| String::from_utf8_lossy(field).into())
            .collect(),
    )
}

/// The same, in any encoding that has ASCII in it.
pub fn split_bytes(line: &[u8], delimiter: u8) -> Option<Vec<Cow<'_, [u8]>>> {
    if !line.contains(&b'"') {
        return Some(line.split(|&byte| byte == delimiter).map(Cow::from).collect());
    }
    thread_local! {
        // Building one takes as long as reading many lines.
        static PARSER: std::cell::RefCell<Option<(u8, csv_core::Reader)>> = const { std::cell::RefCell::new(None) };
    }
    PARSER.with_borrow_mut(|kept| {
        kept.take_if(|(known, _)| *known != delimiter);
        let (_, parser) =
            kept.get_or_insert_with(|| (delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
        parser.reset();
        let (input, mut field, mut fields) = ([line, b"\n"].concat(), vec![0; line.len() + 1], Vec::new());
        let mut rest = &input[..];
        loop {
            let (ReadFieldResult::Field { record_end }, read, written) = parser.read_field(rest, &mut field)
            else {
                return None;
            };
            fields.push(field[..written].to_vec().into());
            rest = &rest[read..];
            if record_end {
                return Some(fields);
            }
        }
    })
}
