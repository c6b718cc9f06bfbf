//! Reads text. Each line is classed once, the first few choose the layout, and its parser gets them all.

mod choice;
mod context;
mod grids;
mod header;
mod labels;
mod list;
mod quotes;
mod rows;
mod saved_game;
mod spaces;
mod stencil;
mod table;

use self::choice::{Choice, Window};
use self::context::{Context, Prose};
use self::list::List;
use self::quotes::Quotes;
use self::rows::Rows;
use self::stencil::Stencil;
use self::table::Table;
use super::input::Supply;
use super::notation::Notation;
use super::puzzles::Puzzles;
use crate::error::Error;
use crate::format::line::{Line, Splitter};

/// How many of the last puzzles a later line may still change.
pub const AMENDABLE: usize = 2;

enum Layout {
    Undecided(Window),
    /// A puzzle a line.
    List(List),
    /// A row a line.
    Rows(Rows, Stencil),
    Table(Table),
}

pub struct TextReader {
    notation: Notation,
    /// Prose after the first puzzle is then a footer, and no bad puzzle.
    wants_one: bool,
    splitter: Splitter,
    quotes: Quotes,
    layout: Layout,
    prose: Prose,
}

impl TextReader {
    pub fn new(notation: &Notation, wants_one: bool) -> Self {
        let (splitter, quotes, prose, window) = Default::default();
        Self {
            notation: notation.clone(),
            wants_one,
            splitter,
            quotes,
            layout: Layout::Undecided(window),
            prose,
        }
    }

    /// Reads plain puzzles until `out` weighs `enough`, and then one line. False once `rest` is used up.
    pub fn step(
        &mut self,
        rest: &mut &[u8],
        supply: Supply,
        enough: usize,
        out: &mut Puzzles,
    ) -> Result<bool, Error> {
        let Self { notation, wants_one, splitter, quotes, layout, prose } = self;
        let most = enough.saturating_sub(out.weight()).max(1);
        let cx = &mut Context { notation, wants_one: *wants_one, prose, out };
        if splitter.is_at_line_start(rest) && quotes.held.is_empty() && cx.is_quiet() {
            splitter.count += match layout {
                Layout::Undecided(_) => 0,
                Layout::List(list) => list.read_plain(rest, most, cx),
                Layout::Rows(rows, stencil) => stencil.read_alike(rows, rest, most, cx),
                Layout::Table(table) => table.read_plain(rest, most, cx),
            };
        }
        let (line, mut records) = (splitter.next(rest)?, Vec::new());
        let (goes_on, is_end) = (line.is_some(), line.is_none() && supply == Supply::Ended);
        if let Some(line) = line.or_else(|| is_end.then(|| splitter.last())) {
            quotes.join(line, layout.delimiter(), &mut records);
        }
        if is_end {
            records.append(&mut quotes.held);
        }
        for raw in records {
            match layout {
                Layout::Table(table) => table.take(raw, cx),
                _ => layout.take(Line::new(raw, cx.notation), cx)?,
            }
        }
        if !goes_on && supply != Supply::Flowing {
            layout.settle(is_end, cx)?;
        }
        Ok(goes_on)
    }
}

impl Layout {
    fn delimiter(&self) -> Option<u8> {
        match self {
            Self::Undecided(Window { header: Some(header), .. }) | Self::Table(Table { header, .. }) => {
                Some(header.columns.delimiter)
            }
            _ => None,
        }
    }

    fn take(&mut self, line: Line, cx: &mut Context) -> Result<(), Error> {
        // What follows the only puzzle may have any layout.
        if cx.wants_one
            && cx.out.total() > 0
            && matches!(self, Self::List(list) if list.is_wrapped != Some(true))
        {
            *self = Self::Rows(Rows::default(), Stencil::default());
        }
        match self {
            Self::Undecided(window) => {
                return window.add(line, cx)?.map_or(Ok(()), |choice| self.begin(choice, cx));
            }
            Self::List(list) => list.take(line, cx),
            Self::Rows(rows, stencil) => stencil.watch(line, rows, cx),
            Self::Table(table) => table.take(line.raw, cx),
        }
        Ok(())
    }

    /// Gives the window's lines to the parser of the layout that they chose.
    fn begin(&mut self, choice: Choice, cx: &mut Context) -> Result<(), Error> {
        let Self::Undecided(window) = std::mem::replace(self, Self::List(List::default())) else {
            return Ok(());
        };
        let mut lines = window.lines.into_iter();
        match choice {
            Choice::List => {}
            Choice::Rows => *self = Self::Rows(Rows::default(), Stencil::default()),
            Choice::Table(header) => {
                let titles = lines.by_ref().take_while(|line| Some(line.raw.number) != header.line);
                titles.take(header.line.unwrap_or(0)).try_for_each(|title| self.take(title, cx))?;
                self.settle(false, cx)?;
                cx.out.sources.set_columns(&header.columns);
                *self = Self::Table(Table::new(header));
            }
        }
        lines.try_for_each(|line| self.take(line, cx))
    }

    /// Reads what waits for more lines: all of it at the end, and in a pause what is most likely whole.
    fn settle(&mut self, is_end: bool, cx: &mut Context) -> Result<(), Error> {
        match self {
            Self::Undecided(window) => {
                let Some(choice) = window.best_choice(is_end, cx.notation) else { return Ok(()) };
                return self.begin(choice, cx).and_then(|()| self.settle(is_end, cx));
            }
            Self::List(list) => list.finish(cx),
            Self::Rows(rows, _) if is_end || rows.could_be_whole(cx.notation) => rows.finish(cx),
            _ => {}
        }
        if is_end {
            cx.finish();
        }
        Ok(())
    }
}
