//! Finds the grid in a submitted answer, which may be any text, such as a language model writes.
//!
//! The reader of puzzles refuses a text that it can't account for in full. Here the board is known, and all that isn't
//! a grid of its size is passed over. `markup.rs` makes plain lines of the text, `finds.rs` finds the rows and the
//! whole grids on each line, and `blocks.rs` puts rows together.

mod blocks;
mod board;
mod checks;
mod finds;
mod markup;

use self::blocks::Blocks;
pub use self::board::AnsweredGrid;
use self::board::KnownBoard;
use super::json::read_puzzle;
use super::notation::Notation;
use super::raw_json::Json;
use super::value::Value;
use crate::budget::{Budget, OutOfTime};
use crate::model::Grid;
use crate::rules::Rules;

/// What an answer turned out to hold.
pub enum AnswerContent {
    Grid(AnsweredGrid),
    /// It has no grid of the puzzle's size, which this sentence says.
    NoGrid(String),
}

/// Finds the last grid in `text` that has the size of a puzzle with these `givens` and `rules`.
/// `notation` has its symbols.
pub fn read_answer(
    text: &str,
    givens: &Grid,
    rules: &Rules,
    notation: &Notation,
    budget: &Budget,
) -> Result<AnswerContent, OutOfTime> {
    let extent = givens.extent();
    let board = KnownBoard::new(extent, notation.for_board(extent, rules));
    let mut blocks = Blocks::new(&board, givens);
    for line in markup::without_markup(text).split(['\n', '\r']) {
        budget.check()?;
        blocks.add_line(finds::on_line(line, &board, budget)?, checks::announced_by(line));
    }
    let ending = blocks.finish();
    if let Some(grid) = ending.last_grid {
        return Ok(AnswerContent::Grid(grid));
    }

    let mut cause = String::new();
    if ending.most_rows > 1 {
        cause = format!("; the most that it has together are {} rows of the right width", ending.most_rows);
    }
    // The reader of puzzles also knows lists of candidates, and overlapping grids that come one after another. And
    // it can say what is wrong with a list.
    let is_json_list = Json::parse(text.as_bytes()).is_ok_and(Json::is_list);
    if is_json_list || rules.layout.is_some() {
        match read_puzzle(&Value::Word(text.into()), "answer", &board.notation, budget) {
            Ok(puzzle) if puzzle.grid.extent() == extent => {
                return Ok(AnswerContent::Grid(AnsweredGrid {
                    grid: puzzle.grid,
                    unreadable: Vec::new(),
                    later_rows: 0,
                }));
            }
            Err(error) if is_json_list => cause = format!(": {}", error.detail),
            _ => {}
        }
        // Reading also fails when time runs out, which says nothing against the answer.
        budget.check()?;
    }
    Ok(AnswerContent::NoGrid(format!("the answer has no {extent} grid{cause}")))
}
