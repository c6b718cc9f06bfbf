//! Grading a submitted answer.

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::options::{Submission, options};
use super::solution_column::is_solution;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::error::Error;
use crate::extras;
use crate::format::{AnswerContent, AnsweredGrid, KeptRecord, Notation, Puzzle, read_answer};
use crate::model::{Cell, Digits, Grid, order};
use crate::note::Note;
use crate::output::{Format, ResultField, Writer};
use crate::rules::Rules;
use crate::solver;

options! {
    /// The options of [`grade`].
    pub struct GradeOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// What to grade: a grid, or any text, whose last grid of the puzzle's size counts. Of many puzzles, it is for
        /// those that have no `answer` in their record.
        [required_for_one_grid()]
        answer: Option<Submission>,
    }
}

/// How good an answer is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Graded {
    /// The answer is full, and keeps the givens and every rule.
    pub correct: bool,
    /// From 0 to 1: the share of the puzzle's blank cells that it has right. Of several solutions, any may supply a
    /// cell's digit. It is 1 only where `correct`.
    pub score: f64,
    /// The cells whose digits are in no solution, row by row. Givens that were altered or left out are among them.
    pub wrong: Vec<Cell>,
    /// The grid as it was read, or `null` if the answer has none of the puzzle's size.
    #[cfg_attr(feature = "router", schema(required, value_type = Option<Vec<Vec<u32>>>))]
    pub answer: Option<Grid>,
    /// Why there is no `answer`, or a fault of it that the other fields don't show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// Grades the last grid in an answer. A bad answer gets a low score, and only a bad puzzle gets an error.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let mut options = ops::GradeOptions::default();
/// options.answer = Some("I get <answer>1234 3412 2143 4321</answer>.".into());
/// let graded = ops::grade(&"1.3....22..3.3..".parse()?, &options, &Budget::new(Duration::from_secs(5)))?;
/// assert!(graded.correct);
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn grade(puzzle: &Puzzle, options: &GradeOptions, budget: &Budget) -> Result<Graded, Error> {
    extras::require();
    let Some(answer) = &options.answer else {
        return Err(Error::request("the field `answer` is missing").within("answer"));
    };
    let notation = puzzle.notation.clone().unwrap_or_default();
    task::run(puzzle, None, &options.rules, budget, |task| grade_text(task, answer.text(), &notation))
}

fn grade_text(task: Task, text: &str, notation: &Notation) -> Result<Graded, Error> {
    let Task { compiled, budget, .. } = task;
    let givens = task.puzzle.grid();
    let content = read_answer(text, givens, task.stated, notation, budget)?;
    let mut graded = Graded {
        correct: false,
        score: 0.0,
        wrong: Vec::new(),
        answer: None,
        detail: None,
        notes: task.notes.into(),
    };
    // One row alone is more likely a remark, such as "every row has 1, 2, 3, 4".
    if let AnswerContent::Grid(AnsweredGrid { later_rows: count @ 2.., .. }) = &content {
        graded.detail = Some(format!(
            "{count} rows after the grid that was read make no whole grid, and were passed over"
        ));
    }
    // A right answer needs no search, however hard its puzzle is.
    if let AnswerContent::Grid(AnsweredGrid { grid, .. }) = &content
        && is_solution(grid, givens.cells(), compiled, budget)?
    {
        task.check_is_whole()?;
        return Ok(Graded { correct: true, score: 1.0, answer: Some(grid.clone()), ..graded });
    }
    // A puzzle without a solution is an error, whatever the answer.
    let solution = task.solution_in(task.solve(false)?)?;
    match content {
        AnswerContent::Grid(answered) => graded.mark(answered, &solution, task)?,
        AnswerContent::NoGrid(detail) => graded.detail = Some(detail),
    }
    Ok(graded)
}

impl Graded {
    /// Fills in the marks for a grid that is no solution. `solution` is any solution of the puzzle.
    fn mark(&mut self, answered: AnsweredGrid, solution: &Grid, task: Task) -> Result<(), Error> {
        let Task { compiled, budget, .. } = task;
        let AnsweredGrid { grid, unreadable, .. } = answered;
        let givens = task.puzzle.grid();

        let entries: Vec<usize> = compiled.blanks(givens).filter(|&cell| grid.cells()[cell] != 0).collect();
        let claims = entries.iter().map(|&cell| (cell, Digits::only(grid.cells()[cell])));
        let mut wrong = solver::impossible(claims, givens, solution, compiled, budget)?;
        let right_count = entries.len() - wrong.len();
        self.score = score_of_incorrect(right_count, compiled.blanks(givens).count());

        for (cell, given) in givens.entries() {
            if grid.cells()[cell] != given {
                wrong.push(cell);
            }
        }
        wrong.extend(&unreadable);
        order::sort(&mut wrong);
        wrong.dedup();

        if let Some(&cell) = unreadable.first() {
            self.detail =
                Some(format!("{} holds no digit of the puzzle, and was read as a blank", grid.cell(cell)));
        } else if wrong.is_empty()
            && let Some(conflict) = compiled.conflicts(&grid, budget)?.first()
        {
            self.detail =
                Some(format!("each digit is in some solution, but together they break a rule: {conflict}"));
        }
        self.wrong = wrong.into_iter().map(|cell| grid.cell(cell)).collect();
        self.answer = Some(grid);
        Ok(())
    }
}

/// The share of the blanks that an incorrect answer has right.
///
/// It may have them all right, if it alters a given or mixes several solutions. That fault then counts as one more
/// blank, which keeps the score below 1 and above that of any answer with a wrong blank.
fn score_of_incorrect(right_count: usize, blank_count: usize) -> f64 {
    let out_of = if right_count == blank_count { blank_count + 1 } else { blank_count };
    right_count as f64 / out_of as f64
}

impl EachPuzzle for GradeOptions {
    /// An answer may be a long text, and each wrong digit costs a search.
    const PIECE: usize = 128;
    const GRADES_ANSWERS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        &["correct", "score", "wrong", "answer", "status", "detail", "notes"]
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        let graded = match (out.subject.source.and_then(KeptRecord::answer), &self.answer) {
            (Some(own), _) => grade_text(task, &String::from_utf8_lossy(&own.text()), out.notation),
            (None, Some(common)) => grade_text(task, common.text(), out.notation),
            (None, None) => Err(Error::request("the puzzle has no field or column `answer` beside it")),
        };
        match graded {
            Ok(graded) => write_graded(cells, &graded, out),
            Err(error) => out.refuse_for(cells, &error),
        }
    }
}

/// Writes a grade as a result of a batch.
fn write_graded(puzzle: &[u8], graded: &Graded, out: &mut Writer) {
    if out.format == Format::Line {
        let verdict = match graded.answer {
            Some(_) if graded.correct => "correct",
            Some(_) => "incorrect",
            None => "no_grid",
        };
        out.write_word(puzzle, "score", &format!("{:.4} {verdict}", graded.score));
        return;
    }
    let answer = match &graded.answer {
        Some(grid) if out.format == Format::Csv => ResultField::Digits(grid.cells()),
        None if out.format == Format::Csv => ResultField::Absent,
        grid_or_null => ResultField::json(grid_or_null),
    };
    let mut fields = [
        ("correct", ResultField::flag(graded.correct)),
        ("score", ResultField::json(&graded.score)),
        ("wrong", ResultField::json(&graded.wrong)),
        ("answer", answer),
        ("detail", graded.detail.as_deref().map_or(ResultField::Absent, ResultField::word)),
    ];
    out.write_fields(None, Some(puzzle), &mut fields);
}
