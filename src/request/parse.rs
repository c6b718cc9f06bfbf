//! Reading a request's options.

use std::time::Duration;

use super::document::{Document, Names};
use super::grids::Grids;
use super::input::RequestKind;
use super::options::{Timing, Writing};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{Notation, nine_by_nine};
use crate::model::ClassicGrid;
use crate::ops::options::Options;

/// A request whose options have been read.
pub struct Request<'a, O> {
    pub options: O,
    pub notation: Notation,
    /// The time that it asks for, if it does.
    pub time_limit: Option<Duration>,
    /// The budget for reading its grids.
    pub reading: Budget,
    pub grids: Grids<'a>,
}

impl<'a, O: Options> Request<'a, O> {
    /// Reads the options from a body and a query string.
    ///
    /// Large rules take long to read, so `budget_for_reading` is called as soon as the request's own time limit is
    /// known.
    pub fn parse(
        input: RequestKind,
        body: &'a [u8],
        query: &'a str,
        budget_for_reading: impl FnOnce(Option<Duration>) -> Budget,
    ) -> Result<Self, Error> {
        if input == RequestKind::OneGrid
            && query.is_empty()
            && let Some(grid) = lone_grid(body)
        {
            return Ok(Self {
                options: O::default(),
                notation: Notation::default(),
                time_limit: None,
                reading: budget_for_reading(None),
                grids: Grids::lone(grid),
            });
        }
        let mut names = Names::new(input.names());
        input.each_option::<O>(&mut |option| names.add(&option));
        let body = if input == RequestKind::Query { b"" } else { body };
        let document = Document::parse(body, query, &names)?;

        let timing = document.options::<Timing>(&Budget::unlimited())?;
        let time_limit = timing.time_limit_ms.map(|ms| Duration::from_millis(ms as u64));
        let reading = budget_for_reading(time_limit);

        // The options that are grids come last, since the rules and the symbols say how to read them.
        let mut options = O::default();
        document.set(
            options.fields().filter(|field| !field.slot.is_grid()),
            &Notation::default(),
            &reading,
        )?;
        let notation = if input.has_grids() {
            let writing = document.options::<Writing>(&reading)?;
            options.with_rules(|rules| writing.notation(rules))?
        } else {
            Notation::default()
        };
        document.set(options.fields().filter(|field| field.slot.is_grid()), &notation, &reading)?;
        Ok(Self { options, notation, time_limit, reading, grids: Grids::in_document(document) })
    }
}

/// Reads the commonest body, `{"grid": [[…]]}` with 81 digits, which needs no JSON parser.
fn lone_grid(body: &[u8]) -> Option<ClassicGrid> {
    let rows = body.trim_ascii().strip_prefix(b"{\"grid\":")?.strip_suffix(b"}")?;
    nine_by_nine(rows)
}
