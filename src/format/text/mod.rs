//! Reads text. Each line is classed once, the first few choose the layout, and its parser gets them all.

mod choice;
mod context;
mod grids;
mod header;
mod labels;
mod layouts;
mod list;
mod quotes;
mod rows;
mod saved_game;
mod spaces;
mod stencil;
mod table;

use self::choice::{Layout, Window};
use self::context::{Context, Prose};
use self::quotes::Quotes;
use super::input::Supply;
use super::notation::Notation;
use super::puzzles::Puzzles;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::line::{Line, Splitter};

/// How many of the last puzzles a later line may still change.
pub const AMENDABLE: usize = 2;

pub struct TextReader {
    notation: Notation,
    budget: Budget,
    /// Prose after the first puzzle is then a footer, and no bad puzzle.
    wants_one: bool,
    splitter: Splitter,
    quotes: Quotes,
    /// The first lines wait here until there is a layout.
    window: Window,
    layout: Option<Layout>,
    prose: Prose,
}

impl TextReader {
    pub fn new(notation: &Notation, wants_one: bool, budget: &Budget) -> Self {
        Self {
            notation: notation.clone(),
            budget: budget.clone(),
            wants_one,
            splitter: Splitter::default(),
            quotes: Quotes::default(),
            window: Window::default(),
            layout: None,
            prose: Prose::default(),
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
        let Self { notation, budget, wants_one, splitter, quotes, window, layout, prose } = self;
        let most = enough.saturating_sub(out.weight()).max(1);
        let cx = &mut Context { notation, budget, wants_one: *wants_one, prose, out };
        if splitter.is_at_line_start(rest) && quotes.held.is_empty() && cx.is_quiet() {
            splitter.count += match layout {
                None => 0,
                Some(Layout::List(list)) => list.read_plain(rest, most, cx),
                Some(Layout::Rows(rows, stencil)) => stencil.read_alike(rows, rest, most, cx),
                Some(Layout::Table(table)) => table.read_plain(rest, most, cx),
            };
        }
        let (line, mut records) = (splitter.next(rest)?, Vec::new());
        let (goes_on, is_end) = (line.is_some(), line.is_none() && supply == Supply::Ended);
        if let Some(line) = line.or_else(|| is_end.then(|| splitter.last())) {
            let header = if let Some(Layout::Table(table)) = layout {
                Some(&table.header)
            } else {
                window.header.as_ref()
            };
            quotes.join(line, header.map(|header| header.columns.delimiter), &mut records);
        }
        if is_end {
            records.append(&mut quotes.held);
        }
        for raw in records {
            match layout {
                Some(Layout::Table(table)) => table.take(raw, cx),
                Some(layout) => layout.take(Line::new(raw, cx.notation, cx.budget), cx),
                None => {
                    *layout = window
                        .add(Line::new(raw, cx.notation, cx.budget), cx)?
                        .map(|new| window.hand_to(new, cx))
                }
            }
        }
        if goes_on || supply == Supply::Flowing {
            return Ok(goes_on);
        }
        // Of what waits for more lines, all is read at the end, and in a pause what is most likely whole.
        *layout =
            layout.take().or_else(|| Some(window.hand_to(window.best_choice(is_end, cx.notation)?, cx)));
        match layout {
            Some(Layout::List(list)) => list.finish(cx),
            Some(Layout::Rows(rows, _)) if is_end || rows.could_be_whole(cx.notation) => rows.finish(cx),
            _ => {}
        }
        if is_end {
            cx.finish();
        }
        Ok(false)
    }
}
