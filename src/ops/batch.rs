//! Any operation over many puzzles, a piece at a time, for the batch routes and the commands alike.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use super::each_puzzle::{EachPuzzle, PIECE};
use super::mistakes::mistakes;
use super::solution_column::column_matches;
use super::task::{Task, check_givens, rules_of};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, counted};
use crate::format::{Columns, Keep, Notation, Puzzle, Puzzles, Records, StoredPuzzle};
use crate::model::{ClassicGrid, Extent, Grid};
use crate::note::Note;
use crate::output::{BatchProgress, Format, Framing, ResultField, Subject, Table, Writer, framing};
use crate::rules::{CompiledRules, Rules};
use crate::solver::Answers;

/// About how many classic puzzles can be answered in the time that one variant takes.
const WEIGHT_OF_VARIANT: usize = 512;

/// A batch's rules as compiled for some board, or why they couldn't be.
type CompileResult = Result<Arc<CompiledRules>, Error>;

fn ran_out_of_time(compiled: &CompileResult) -> bool {
    compiled.as_ref().is_err_and(Error::is_out_of_time)
}

/// Refuses rules that don't fit the first grid of a batch. Later grids of other sizes are merely `invalid`.
pub(super) fn check_rules(
    rules: &Rules,
    puzzles: &Puzzles,
    compile: impl Fn(Extent) -> CompileResult,
) -> Result<(), Error> {
    let is_first_piece = puzzles.first_index() == 0;
    if !is_first_piece || *rules == Rules::default() {
        return Ok(());
    }
    let Some(first_readable) = puzzles.iter().find_map(Result::ok) else { return Ok(()) };
    if first_readable.has_own_rules() {
        return Ok(());
    }
    match compile(first_readable.grid.extent()) {
        // Running out of time says nothing against the rules.
        Err(error) if !error.is_out_of_time() => Err(error),
        _ => Ok(()),
    }
}

/// Some puzzles of a piece, to be answered in order until their results are `most_bytes` long.
pub struct Portion<'a> {
    pub puzzles: &'a Puzzles,
    pub range: Range<usize>,
    pub most_bytes: usize,
}

impl<'a> Portion<'a> {
    pub fn whole(puzzles: &'a Puzzles) -> Self {
        Self { puzzles, range: 0..puzzles.len(), most_bytes: usize::MAX }
    }
}

/// A batch's rules, compiled for boards of one extent.
struct RulesForExtent {
    extent: Extent,
    rules: CompileResult,
}

/// What is asked of every puzzle of a batch.
pub struct Batch<O> {
    pub options: O,
    pub notation: Notation,
    /// Without one, the input decides the format.
    format: Option<Format>,
    rules: Rules,
    /// Compiling can cost more than solving. But it can take many megabytes too, so only the latest board is kept.
    latest_board: Mutex<Option<RulesForExtent>>,
}

impl<O: EachPuzzle> Batch<O> {
    pub fn new(options: O, notation: Notation, format: Option<Format>) -> Result<Self, Error> {
        let rules = options.rules().cloned().unwrap_or_default();
        let is_text_without_sentences = format == Some(Format::Text) && !options.has_sentences();
        let format = options.format(if is_text_without_sentences { Some(Format::Line) } else { format })?;
        Ok(Self { rules, options, notation, format, latest_board: Default::default() })
    }

    pub fn format(&self) -> Option<Format> {
        self.format
    }

    pub fn framing(&self) -> Framing {
        framing(self.format.unwrap_or(Format::Line))
    }

    fn has_column(&self, name: &str) -> bool {
        self.options.columns().contains(&name)
    }

    /// What the reader must keep beside the puzzles, for the results to be written.
    pub fn keep(&self) -> Keep {
        let records = match self.format {
            _ if O::GRADES_ANSWERS => Records::All,
            Some(Format::Csv | Format::Jsonl) => Records::All,
            Some(Format::Json) if self.has_column("solution_matches") => Records::WithSolutions,
            _ if O::CHECKS_SOLUTIONS => Records::WithSolutions,
            // An operation that changes records writes them out again, in the format that they came in.
            None if !O::STALE.is_empty() => Records::All,
            _ => Records::None,
        };
        Keep { records, drops_captions: !O::USES_CAPTIONS, grades_answers: O::GRADES_ANSWERS }
    }

    fn lock_latest_board(&self) -> MutexGuard<'_, Option<RulesForExtent>> {
        self.latest_board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The batch's rules for a board of this extent. They are compiled unless the latest board had the same.
    fn compiled(&self, extent: Extent, budget: &Budget) -> CompileResult {
        if let Some(latest) = &*self.lock_latest_board()
            && latest.extent == extent
        {
            return latest.rules.clone();
        }
        // The old board is freed first. No lock is held while compiling, as that checks the budget.
        *self.lock_latest_board() = None;
        let compiled = self.rules.compile(extent, budget);
        if !ran_out_of_time(&compiled) {
            *self.lock_latest_board() = Some(RulesForExtent { extent, rules: compiled.clone() });
        }
        compiled
    }

    /// Refuses the batch if its rules don't fit its first grid.
    pub fn check(&self, puzzles: &Puzzles, budget: &Budget) -> Result<(), Error> {
        check_rules(&self.rules, puzzles, |extent| self.compiled(extent, budget))
    }

    /// How many 9×9 puzzles make one piece of this batch. The more work each is, the fewer.
    pub fn piece_size(&self) -> usize {
        let has_only_boxes = self.rules == Rules { box_shape: self.rules.box_shape, ..Rules::default() };
        let weight = if has_only_boxes { 1 } else { WEIGHT_OF_VARIANT };
        O::PIECE.div_ceil(weight).div_ceil(self.options.weight())
    }

    /// The columns of the results for these puzzles.
    fn table<'a>(&self, puzzles: &'a Puzzles, format: Format) -> Table<'a> {
        let input_columns = puzzles.sources.columns();
        // The first record settles the columns of a CSV. In other formats, any record may bring its own.
        let is_settled = format == Format::Csv;
        let mut added = Vec::new();
        for &name in self.options.columns() {
            let is_needed = match name {
                "solution_matches" if is_settled => {
                    input_columns.is_some_and(|input| input.solution.is_some())
                }
                "mistakes" if is_settled => input_columns.is_some_and(Columns::has_givens),
                _ => true,
            };
            if is_needed {
                added.push(name);
            }
        }
        let has_rules_column = puzzles.starts_with_rules();
        Table {
            input_columns,
            has_puzzle_column: true,
            has_rules_column,
            added,
            stale: O::STALE,
            ..Table::default()
        }
    }

    /// A writer for the results of those `puzzles` that are in `range`.
    fn writer<'a>(&'a self, puzzles: &'a Puzzles, range: &Range<usize>) -> Writer<'a> {
        let format = self.format.unwrap_or_else(|| O::format_like(puzzles));
        let earlier_results = (puzzles.first_index() + range.start) * self.options.results_each();
        let mut out =
            Writer::new(&self.notation, format, self.table(puzzles, format), earlier_results, range.len());
        // A table without rows has no first result to bring its header.
        let is_empty_batch = earlier_results == 0 && puzzles.len() == 0;
        if is_empty_batch && puzzles.sources.columns().is_some() {
            out.write_header();
        }
        out
    }

    /// Answers 9×9 grids all at once, if the batch's rules are the classic ones and the operation has a way to.
    fn answer_together(&self, grids: &[ClassicGrid], budget: &dyn Fn() -> Budget) -> Option<Answers> {
        if grids.is_empty() {
            return None;
        }
        let rules = self.compiled(Extent::CLASSIC, &budget()).ok()?;
        if !rules.is_classic() {
            return None;
        }
        self.options.answer_together(grids, &budget())
    }

    /// Answers the puzzles of a portion, until their results are as long as it allows.
    ///
    /// `budget` gives the time for the puzzles that are answered together, and again for each other one.
    pub fn answer(&self, portion: Portion, budget: &dyn Fn() -> Budget) -> BatchProgress {
        let Portion { puzzles, range, most_bytes } = portion;
        let classics = puzzles.classics_in(range.clone());
        let classic_answers = self.answer_together(classics, budget);
        let mut out = self.writer(puzzles, &range);
        let mut sources = puzzles.sources.iter(range.start);
        for (place, entry) in range.clone().zip(puzzles.entries(range.start)) {
            if out.byte_count() >= most_bytes {
                return BatchProgress { written: out.finish(), reached: place };
            }
            // Only these fields are set, as making a new subject for each classic puzzle would be slow.
            out.subject.number = puzzles.first_index() + place + 1;
            out.subject.source = sources.next().flatten();
            out.subject.solution_matches = None;
            out.subject.width = None;
            match entry {
                StoredPuzzle::Classic(index) => match &classic_answers {
                    Some(answers) => write_classic(&classics[index], answers, index, budget, &mut out),
                    None => {
                        self.answer_alone(&Grid::from_classic(&classics[index]).into(), &budget(), &mut out)
                    }
                },
                StoredPuzzle::OtherSize(grid) => self.answer_alone(&grid.clone().into(), &budget(), &mut out),
                StoredPuzzle::Rich(puzzle) => {
                    out.notation = puzzle.notation.as_ref().unwrap_or(&self.notation);
                    self.answer_alone(puzzle, &budget(), &mut out);
                    out.notation = &self.notation;
                    out.subject = Subject::default();
                }
                StoredPuzzle::Invalid(fault) => out.write_invalid(&fault.error()),
            }
        }
        BatchProgress { written: out.finish(), reached: range.end }
    }

    /// Runs the operation on one puzzle, and writes its result or why it has none.
    fn answer_alone(&self, puzzle: &Puzzle, budget: &Budget, out: &mut Writer) {
        out.subject.width = Some(puzzle.grid().width());
        out.subject.budget = Some(budget.clone());
        if puzzle.has_own_rules() && out.format.is_tabular() && out.subject.source.is_none() {
            let no_rules = Rules::default();
            let (own_rules, _notes) = puzzle.under(&no_rules);
            out.subject.rules = Some(Box::new(own_rules.into_owned()));
        }
        if let Err(error) = self.try_alone(puzzle, budget, out) {
            out.write_failure(puzzle.grid().cells(), &error);
        }
        out.subject.budget = None;
    }

    /// Makes a puzzle's task, checks what its record has beside it, and lets the operation write its result. After
    /// an error, nothing has been written.
    fn try_alone(&self, puzzle: &Puzzle, budget: &Budget, out: &mut Writer) -> Result<(), Error> {
        let grid = puzzle.grid();
        let givens = match &puzzle.givens {
            Some(givens) if self.has_column("mistakes") => Some(&**givens),
            _ => None,
        };
        let is_late = budget.check().is_err();
        // Merely copying the batch's rules for each of many late puzzles could take far longer than the limit.
        if is_late && (puzzle.has_own_rules() || givens.is_some()) {
            out.subject.notes.clone_from(&puzzle.notes);
            return Err(OutOfTime.into());
        }
        let (stated, notes) = rules_of(puzzle, givens, &self.rules);
        out.subject.notes.clone_from(&notes);
        // The rules are borrowed if the puzzle adds nothing to those of the batch.
        let compiled = match &stated {
            Cow::Borrowed(_) => self.compiled(grid.extent(), budget)?,
            Cow::Owned(rules) => rules.compile(grid.extent(), budget)?,
        };
        // A grid that doesn't fit its rules is `invalid`, even when it is late.
        compiled.check(grid)?;
        if is_late {
            return Err(OutOfTime.into());
        }
        if let Some(source) = out.subject.source
            && self.has_column("solution_matches")
        {
            let notation = out.notation.for_board(grid.extent(), &stated);
            out.subject.solution_matches =
                column_matches(source, grid.cells(), None, &compiled, &notation, &|| budget.clone());
        }
        let task = Task { puzzle, givens, stated: &stated, compiled: &compiled, notes: &notes, budget };
        if let Some(givens) = givens {
            check_givens(givens.grid(), grid)?;
            add_mistakes(task, out)?;
        }
        self.options.answer(task, out);
        Ok(())
    }
}

/// Writes the result for a classic `grid`, which is at `index` among those that were answered together.
///
/// It is the body of the hottest loop of a batch, and so is always inlined.
#[inline(always)]
fn write_classic(
    grid: &ClassicGrid,
    answers: &Answers,
    index: usize,
    budget: &dyn Fn() -> Budget,
    out: &mut Writer,
) {
    let solution = answers.solution(index).map(|solution| solution.as_slice());
    if let Some(source) = out.subject.source {
        out.subject.solution_matches =
            column_matches(source, grid, solution, CompiledRules::classic(), out.notation, budget);
    }
    out.write_status(answers.statuses[index].into(), grid, solution);
}

/// Adds a player's mistakes to the next result. Plain text has no room for them, and gets a note of their number.
fn add_mistakes(task: Task, out: &mut Writer) -> Result<(), Error> {
    let mistakes = mistakes(task)?;
    let is_plain_text = matches!(out.format, Format::Line | Format::Rows);
    if !is_plain_text {
        out.subject.mistakes = ResultField::json(&mistakes);
    } else if !mistakes.is_empty() {
        let count = counted(mistakes.len(), "mistake");
        let detail = format!("beside its `givens` it has {count}, which JSON and CSV list");
        out.subject.notes.push(Note::text_ignored(detail));
    }
    Ok(())
}
