//! Any operation over many puzzles, a piece at a time, for the batch routes and the commands alike.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::mistakes::mistakes;
use super::options::Options;
use super::solution_column::column_matches;
use super::task::{Task, check_givens, rules_of};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind, counted};
use crate::format::{Columns, Entry, Keep, Notation, Puzzle, Puzzles, Records};
use crate::model::{ClassicGrid, Extent, Grid};
use crate::note::Note;
use crate::output::{Field, Format, Framing, Subject, Table, Writer, Written, framing};
use crate::rules::{CompiledRules, Rules};
use crate::solver::Answers;

/// The classic puzzles in a piece: enough to keep the lanes full, few enough to share between threads.
pub const PIECE: usize = 8192;

type Compiled = Result<Arc<CompiledRules>, Error>;

fn is_too_late(compiled: &Compiled) -> bool {
    compiled.as_ref().is_err_and(|error| error.kind == ErrorKind::TimeLimitExceeded)
}

/// Refuses rules that don't fit the first grid of a batch. Later grids of other sizes are merely `invalid`.
pub(super) fn check_rules(
    rules: &Rules,
    puzzles: &Puzzles,
    compile: impl Fn(Extent) -> Compiled,
) -> Result<(), Error> {
    if puzzles.first_index() > 0 || *rules == Rules::default() {
        return Ok(());
    }
    let first = puzzles.iter().flatten().next().filter(|first| !first.has_own_rules());
    first
        .map(|first| compile(first.grid.extent()))
        .filter(|compiled| !is_too_late(compiled))
        .transpose()
        .map(drop)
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

/// What the options of an operation need, for a batch to run it.
pub trait EachPuzzle: Options {
    /// The classic puzzles in a piece.
    const PIECE: usize = PIECE;
    /// The columns that it makes untrue, with or without our prefix.
    const STALE: &[&str] = &[];
    /// Whether its results have the puzzles' titles and authors.
    const USES_CAPTIONS: bool = false;
    /// Whether it checks a solution column even in a format that has no room for `solution_matches`.
    const CHECKS_SOLUTIONS: bool = false;

    /// The fields of a result, in order. `solution_matches` is left out where the input has no solutions, and
    /// `mistakes` where it has no givens.
    fn columns(&self) -> &'static [&'static str];

    /// Those of every puzzle, if the operation takes any.
    fn rules(&self) -> Option<&Rules> {
        None
    }

    /// Its option `lang`, if it has one.
    fn lang(&mut self) -> Option<&mut Option<String>> {
        None
    }

    /// How many results a puzzle gets.
    fn results_each(&self) -> usize {
        1
    }

    /// Whether a result that repeats an earlier one is left out.
    fn is_distinct(&self) -> bool {
        false
    }

    /// The format to write in, from the one that was `asked` for, if any. `None` leaves it to the input.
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

/// What is asked of every puzzle of a batch.
pub struct Batch<O> {
    pub options: O,
    pub notation: Notation,
    format: Option<Format>,
    rules: Rules,
    /// Compiling can cost more than solving. But it can take many megabytes too, so only the latest board is kept.
    latest_board: Mutex<Option<(Extent, Compiled)>>,
}

impl<O: EachPuzzle> Batch<O> {
    pub fn new(options: O, notation: Notation, format: Option<Format>) -> Result<Self, Error> {
        let (rules, format) = (options.rules().cloned().unwrap_or_default(), options.format(format)?);
        Ok(Self { rules, options, notation, format, latest_board: Default::default() })
    }

    pub fn format(&self) -> Option<Format> {
        self.format
    }

    pub fn framing(&self) -> Framing {
        framing(self.format.unwrap_or(Format::Line))
    }

    /// The records that its results need.
    pub fn keep(&self) -> Keep {
        let records = match self.format {
            Some(Format::Json) if self.options.columns().contains(&"solution_matches") => {
                Records::WithSolutions
            }
            Some(Format::Csv | Format::Jsonl) => Records::All,
            _ if O::CHECKS_SOLUTIONS => Records::WithSolutions,
            None if !O::STALE.is_empty() => Records::All,
            _ => Records::None,
        };
        Keep { records, drops_captions: !O::USES_CAPTIONS }
    }

    fn compiled(&self, extent: Extent, budget: &Budget) -> Compiled {
        let latest = || self.latest_board.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, compiled)) = latest().as_ref().filter(|(known, _)| *known == extent) {
            return compiled.clone();
        }
        *latest() = None;
        let compiled = self.rules.compile(extent, budget);
        if !is_too_late(&compiled) {
            *latest() = Some((extent, compiled.clone()));
        }
        compiled
    }

    pub fn check(&self, puzzles: &Puzzles, budget: &Budget) -> Result<(), Error> {
        check_rules(&self.rules, puzzles, |extent| self.compiled(extent, budget))
    }

    /// The weight of a piece of this batch. Variants take hundreds of times as long as classic puzzles.
    pub fn piece(&self) -> usize {
        let has_only_boxes = self.rules == Rules { box_shape: self.rules.box_shape, ..Rules::default() };
        O::PIECE.div_ceil(if has_only_boxes { 1 } else { 512 }).div_ceil(self.options.results_each())
    }

    fn table<'a>(&self, puzzles: &'a Puzzles, format: Format) -> Table<'a> {
        let columns = puzzles.sources.columns();
        // Only a CSV's columns are settled by the first record.
        let has = |test: fn(&Columns) -> bool| format != Format::Csv || columns.is_some_and(test);
        let added = self.options.columns().iter().copied().filter(|&name| match name {
            "solution_matches" => has(|columns| columns.solution.is_some()),
            "mistakes" => has(Columns::has_givens),
            _ => true,
        });
        let own: &[&str] = if puzzles.starts_with_rules() { &["puzzle", "rules"] } else { &["puzzle"] };
        Table { columns, own, added: added.collect(), stale: O::STALE }
    }

    /// The results, and the place of the first puzzle that has none yet.
    ///
    /// `budget` gives the time for the puzzles that are answered together, and again for each other one.
    pub fn answer(&self, portion: Portion, budget: &dyn Fn() -> Budget) -> (Written, usize) {
        let Portion { puzzles, range, most_bytes } = portion;
        let classics = puzzles.classics_in(range.clone());
        let format = self.format.unwrap_or_else(|| O::format_like(puzzles));
        let are_classic = !classics.is_empty()
            && self.compiled(Extent::CLASSIC, &budget()).is_ok_and(|rules| rules.is_classic());
        let together = are_classic.then(|| self.options.answer_together(classics, &budget())).flatten();
        let (table, earlier) = (
            self.table(puzzles, format),
            (puzzles.first_index() + range.start) * self.options.results_each(),
        );
        let mut out = Writer::new(&self.notation, format, table, earlier, range.len());
        if earlier + puzzles.len() == 0 && puzzles.sources.columns().is_some() {
            out.header();
        }
        let mut sources = puzzles.sources.iter(range.start);
        for (place, entry) in range.clone().zip(puzzles.entries(range.start)) {
            if out.len() >= most_bytes {
                return (out.finish(), place);
            }
            let source = sources.next().flatten();
            (out.subject.source, out.subject.matches, out.subject.width) = (source, None, None);
            out.subject.number = puzzles.first_index() + place + 1;
            match (entry, &together) {
                (Entry::Classic(index), Some(answers)) => {
                    let (grid, solution) =
                        (&classics[index], answers.solution(index).map(|solution| &solution[..]));
                    if let Some(source) = source {
                        out.subject.matches = column_matches(
                            source,
                            grid,
                            solution,
                            CompiledRules::classic(),
                            &self.notation,
                            budget,
                        );
                    }
                    out.status(answers.statuses[index].into(), grid, solution);
                }
                (Entry::Classic(index), None) => {
                    self.answer_alone(&Grid::from_classic(&classics[index]).into(), &budget(), &mut out);
                }
                (Entry::OtherSize(grid), _) => self.answer_alone(&grid.clone().into(), &budget(), &mut out),
                (Entry::Rich(puzzle), _) => {
                    out.notation = puzzle.notation.as_ref().unwrap_or(&self.notation);
                    self.answer_alone(puzzle, &budget(), &mut out);
                    (out.notation, out.subject) = (&self.notation, Subject::default());
                }
                (Entry::Invalid(fault), _) => out.invalid(&fault.error()),
            }
        }
        (out.finish(), range.end)
    }

    fn answer_alone(&self, puzzle: &Puzzle, budget: &Budget, out: &mut Writer) {
        out.subject.width = Some(puzzle.grid().width());
        out.subject.budget = Some(budget.clone());
        if puzzle.has_own_rules() && out.format.is_tabular() && out.subject.source.is_none() {
            out.subject.rules = Some(puzzle.under(&Rules::default()).0.into_owned().into());
        }
        if let Err(error) = self.try_alone(puzzle, budget, out) {
            out.fail(puzzle.grid().cells(), &error);
        }
        out.subject.budget = None;
    }

    /// Writes a puzzle's result, unless it fails before the operation has had its turn.
    fn try_alone(&self, puzzle: &Puzzle, budget: &Budget, out: &mut Writer) -> Result<(), Error> {
        let grid = puzzle.grid();
        let givens = puzzle.givens.as_deref().filter(|_| self.options.columns().contains(&"mistakes"));
        let is_late = budget.check().is_err();
        // Merely copying the batch's rules for each of many late puzzles could take far longer than the limit.
        if is_late && (puzzle.has_own_rules() || givens.is_some()) {
            out.subject.notes.clone_from(&puzzle.notes);
            return Err(OutOfTime.into());
        }
        let (stated, notes) = rules_of(puzzle, givens, &self.rules);
        out.subject.notes.clone_from(&notes);
        let rules = match &stated {
            Cow::Borrowed(_) => self.compiled(grid.extent(), budget)?,
            Cow::Owned(rules) => rules.compile(grid.extent(), budget)?,
        };
        rules.check(grid)?;
        if is_late {
            return Err(OutOfTime.into());
        }
        if let Some(source) = out.subject.source
            && self.options.columns().contains(&"solution_matches")
        {
            let notation = out.notation.like(grid.extent(), &stated);
            out.subject.matches =
                column_matches(source, grid.cells(), None, &rules, &notation, &|| budget.clone());
        }
        let task = Task { puzzle, givens, stated: &stated, rules: &rules, notes: &notes, budget };
        if let Some(givens) = givens {
            check_givens(givens.grid(), grid)?;
            add_mistakes(task, out)?;
        }
        self.options.answer(task, out);
        Ok(())
    }
}

fn add_mistakes(task: Task, out: &mut Writer) -> Result<(), Error> {
    let mistakes = mistakes(task)?;
    if !matches!(out.format, Format::Line | Format::Rows) {
        out.subject.mistakes = Field::json(&mistakes);
    } else if !mistakes.is_empty() {
        let count = counted(mistakes.len(), "mistake");
        let detail = format!("beside its `givens` it has {count}, which JSON and CSV list");
        out.subject.notes.push(Note::text_ignored(detail));
    }
    Ok(())
}
