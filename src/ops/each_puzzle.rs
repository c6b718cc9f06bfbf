//! What an operation provides, so that a batch route or a command can run it on many puzzles.

use super::options::Options;
use super::task::Task;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::Puzzles;
use crate::model::ClassicGrid;
use crate::output::{Format, Writer};
use crate::rules::Rules;
use crate::solver::Answers;

/// The classic puzzles in a piece: enough to keep the lanes full, few enough to share between threads.
pub const PIECE: usize = 8192;

/// The options of an operation implement this, for a batch to run it.
pub trait EachPuzzle: Options {
    /// How many classic puzzles make one piece of work.
    const PIECE: usize = PIECE;
    /// The input's columns that the operation makes untrue, whether or not they have our prefix.
    const STALE: &[&str] = &[];
    /// Whether its results have the puzzles' titles and authors.
    const USES_CAPTIONS: bool = false;
    /// Whether it checks a solution column even in a format that has no room for `solution_matches`.
    const CHECKS_SOLUTIONS: bool = false;
    /// Whether it needs the `answer` of each record.
    const GRADES_ANSWERS: bool = false;

    /// The fields of a result, in order. `solution_matches` is left out where the input has no solutions, and
    /// `mistakes` where it has no givens.
    fn columns(&self) -> &'static [&'static str];

    /// The rules that were asked for every puzzle, if the operation takes any.
    fn rules(&self) -> Option<&Rules> {
        None
    }

    /// The option `lang`, if the operation has one.
    fn lang(&mut self) -> Option<&mut Option<String>> {
        None
    }

    /// How many results a puzzle gets.
    fn results_each(&self) -> usize {
        1
    }

    /// How many plain results one puzzle's are worth, in time or in bytes. The more, the fewer puzzles make a piece.
    fn weight(&self) -> usize {
        self.results_each()
    }

    /// Whether a result that repeats an earlier one is left out.
    fn is_distinct(&self) -> bool {
        false
    }

    /// Whether its results are sentences in [`Format::Text`]. If they aren't, text is a line for each puzzle.
    fn has_sentences(&self) -> bool {
        false
    }

    /// Chooses the format to write in, or refuses the one that was `asked` for. `None` leaves the choice to
    /// [`Self::format_like`].
    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        Ok(asked.or(Some(Format::Line)))
    }

    /// The format that goes with an input.
    fn format_like(_puzzles: &Puzzles) -> Format {
        Format::Line
    }

    /// Answers classic puzzles all at once, where that is quicker than one by one.
    fn answer_together(&self, _grids: &[ClassicGrid], _budget: &Budget) -> Option<Answers> {
        None
    }

    /// Writes one puzzle's result.
    fn answer(&self, task: Task, out: &mut Writer);
}
