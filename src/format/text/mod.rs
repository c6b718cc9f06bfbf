//! Reads text. Each line is classed once. The first few lines choose the layout, whose parser then gets them all.

mod annotation;
mod choice;
mod context;
mod grids;
mod header;
mod labels;
mod list;
mod overlapping_rows;
mod quotes;
mod rows;
mod runs;
mod saved_game;
mod spaces;
mod stencil;
mod surplus;
mod table;

use self::choice::{TextLayout, Window};
use self::context::{Context, Prose};
use self::quotes::{KnownColumns, Quotes};
use super::input::Supply;
use super::notation::Notation;
use super::puzzles::Puzzles;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::line::{Line, RawLine, Splitter};

/// How many of the last puzzles a later line may still change.
pub const AMENDABLE: usize = 2;

pub struct TextReader {
    notation: Notation,
    budget: Budget,
    /// Whether only one puzzle is expected. Prose after it is then a footer, and not a bad puzzle.
    wants_one: bool,
    prose: Prose,
    parser: TextParser,
}

/// The stages that a line passes through, in order.
#[derive(Default)]
struct TextParser {
    splitter: Splitter,
    quotes: Quotes,
    /// The first lines wait here until there is a layout.
    window: Window,
    layout: Option<TextLayout>,
}

impl TextReader {
    pub fn new(notation: &Notation, wants_one: bool, budget: &Budget) -> Self {
        Self {
            notation: notation.clone(),
            budget: budget.clone(),
            wants_one,
            prose: Prose::default(),
            parser: TextParser::default(),
        }
    }

    /// Reads plain puzzles until `out` weighs `enough`, and then one more line. Returns false once `rest` is used up.
    pub fn step(
        &mut self,
        rest: &mut &[u8],
        supply: Supply,
        enough: usize,
        out: &mut Puzzles,
    ) -> Result<bool, Error> {
        let most = enough.saturating_sub(out.weight()).max(1);
        let parser = &mut self.parser;
        let cx = &mut Context {
            notation: &self.notation,
            budget: &self.budget,
            wants_one: self.wants_one,
            prose: &mut self.prose,
            out,
        };
        parser.read_plain(rest, most, cx);
        if let Some(line) = parser.splitter.next(rest)? {
            for record in parser.records_completed_by(line, cx) {
                parser.take(record, cx)?;
            }
            return Ok(true);
        }
        if supply == Supply::Ended {
            parser.finish(cx)?;
        } else if supply != Supply::Flowing {
            parser.read_waiting(false, cx);
        }
        Ok(false)
    }
}

impl TextParser {
    /// Runs the layout's inner loop for up to `most` plain 9×9 puzzles, unless earlier text could bear on them.
    fn read_plain(&mut self, rest: &mut &[u8], most: usize, cx: &mut Context) {
        self.splitter.skip_line_feed(rest);
        if !self.splitter.is_at_line_start() || !self.quotes.held.is_empty() || !cx.is_quiet() {
            return;
        }
        self.splitter.count += match &mut self.layout {
            None => 0,
            Some(TextLayout::List(list)) => list.read_plain(rest, most, cx),
            Some(TextLayout::Rows(rows, stencil)) => stencil.read_alike(rows, rest, most, cx),
            Some(TextLayout::Table(table)) => table.read_plain(rest, most, cx),
        };
    }

    /// The records that are complete with this line. A record is one line, unless a quoted field has line ends.
    fn records_completed_by(&mut self, line: RawLine, cx: &Context) -> Vec<RawLine> {
        let header = match &self.layout {
            Some(TextLayout::Table(table)) => Some(&table.header),
            _ => self.window.header.as_ref(),
        };
        let columns = KnownColumns {
            delimiter: header.map(|header| header.columns.delimiter),
            answer: header.and_then(|header| header.graded_column(cx.out.sources.keep)),
        };
        let mut records = Vec::new();
        self.quotes.join(line, columns, &mut records);
        records
    }

    /// Gives a record to the layout's parser, or to the window while there is no layout yet.
    fn take(&mut self, record: RawLine, cx: &mut Context) -> Result<(), Error> {
        match &mut self.layout {
            Some(TextLayout::Table(table)) => table.take(record, cx),
            Some(layout) => layout.take(Line::new(record, cx.notation, cx.budget), cx),
            None => {
                let line = Line::new(record, cx.notation, cx.budget);
                if let Some(layout) = self.window.add(line, cx)? {
                    self.layout = Some(self.window.hand_to(layout, cx));
                }
            }
        }
        Ok(())
    }

    /// Ends the text: reads its last line, which has no line end, and everything that still waits.
    fn finish(&mut self, cx: &mut Context) -> Result<(), Error> {
        let last_line = self.splitter.end_line();
        let mut records = self.records_completed_by(last_line, cx);
        records.append(&mut self.quotes.held);
        for record in records {
            self.take(record, cx)?;
        }
        self.read_waiting(true, cx);
        cx.finish();
        Ok(())
    }

    /// Reads the lines that wait for further ones: all of them at the end, and in a pause those that look complete.
    fn read_waiting(&mut self, is_end: bool, cx: &mut Context) {
        if self.layout.is_none()
            && let Some(layout) = self.window.best_choice(is_end, cx.notation)
        {
            self.layout = Some(self.window.hand_to(layout, cx));
        }
        match &mut self.layout {
            Some(TextLayout::List(list)) => list.finish(cx),
            Some(TextLayout::Rows(rows, _)) if is_end || rows.could_be_whole(cx.notation) => rows.finish(cx),
            _ => {}
        }
    }
}
