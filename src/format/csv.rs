//! The fields of a line of CSV.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// What may separate fields. Where a line has several of these, the earlier one is likelier to be meant.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// The fields of a line. `None` if it ends inside quotes.
pub fn split(line: &str, delimiter: u8) -> Option<Vec<String>> {
    let fields = split_bytes(line.as_bytes(), delimiter)?;
    Some(fields.iter().map(|field| String::from_utf8_lossy(field).into()).collect())
}

/// The fields of a line in any encoding that extends ASCII. `None` if it ends inside quotes.
pub fn split_bytes(line: &[u8], delimiter: u8) -> Option<Vec<Cow<'_, [u8]>>> {
    thread_local! {
        // Building a parser takes as long as reading many lines, so each thread keeps its last.
        static LAST_PARSER: RefCell<Option<LineParser>> = const { RefCell::new(None) };
    }
    if !line.contains(&b'"') {
        return Some(line.split(|&byte| byte == delimiter).map(Cow::from).collect());
    }
    LAST_PARSER.with_borrow_mut(|last| match last {
        Some(parser) if parser.delimiter == delimiter => parser.split(line),
        _ => last.insert(LineParser::new(delimiter)).split(line),
    })
}

/// Splits lines that have quotes.
struct LineParser {
    delimiter: u8,
    reader: csv_core::Reader,
}

impl LineParser {
    fn new(delimiter: u8) -> Self {
        Self { delimiter, reader: ReaderBuilder::new().delimiter(delimiter).build() }
    }

    /// The fields of a line, without their quotes. `None` if it ends inside quotes.
    fn split(&mut self, line: &[u8]) -> Option<Vec<Cow<'static, [u8]>>> {
        self.reader.reset();
        let input = [line, b"\n"].concat();
        let mut rest = &input[..];
        let mut buffer = vec![0; input.len()];
        let mut fields = Vec::new();
        loop {
            let (result, bytes_read, bytes_written) = self.reader.read_field(rest, &mut buffer);
            let ReadFieldResult::Field { record_end } = result else { return None };
            fields.push(buffer[..bytes_written].to_vec().into());
            if record_end {
                return Some(fields);
            }
            rest = &rest[bytes_read..];
        }
    }
}
