//! Drawing a puzzle.

use std::sync::Arc;

use super::lost_rules::remarks_on;
use super::options::options;
use super::presentation::{caption_of, wording};
use super::task::{self, Task};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::model::{Digits, Grid};
use crate::note::Note;
use crate::render::page::Paper;
use crate::render::{Picture, Setting};
use crate::rules::{CompiledRules, Rules};
use crate::solver::Status;
use crate::words::{Phrase, say};

options! {
    /// The options of [`render`].
    pub struct RenderOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// The original puzzle. The other digits of the grid are then drawn as entries.
        givens: Option<Puzzle>,
        /// A heading, in place of the puzzle's own title.
        [limits(Limits::Between(0..=LONGEST_CAPTION))]
        title: Option<String>,
        /// Who set it, in place of the puzzle's own author.
        [limits(Limits::Between(0..=LONGEST_CAPTION))]
        author: Option<String>,
        /// Whether to draw the solution. For several puzzles, it adds pages of solutions at the end.
        show_solution: bool,
        /// Whether to draw the digits that the filled cells leave each blank.
        show_candidates: bool,
        /// For several puzzles, how many go on a page.
        [for_many_grids().limits(Limits::OneOf(&[1, 2, 4, 6]))]
        per_page: Option<usize>,
        /// The same for their solutions, which are then shown. The default is `per_page`.
        [for_many_grids().limits(Limits::Between(1..=12))]
        solutions_per_page: Option<usize>,
        /// The size of the pages. Without one, they fit both A4 and Letter.
        [for_many_grids()]
        paper: Option<Paper>,
        /// Whether to number the pages, and refer each puzzle to that of its solution.
        [for_many_grids()]
        page_numbers: bool,
        /// The language of the legend: `en`, `de`, `es` or `ko`. Any other gets English.
        lang: Option<String>,
    }
}

/// Draws a puzzle with its rules, as SVG.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let mut options = ops::RenderOptions::default();
/// options.title = Some("Fish & chips".into());
/// let svg = ops::render(&"1.3....24..1.2..".parse()?, &options, &Budget::new(Duration::from_secs(5)))?;
/// assert!(svg.starts_with("<svg") && svg.contains("Fish &amp; chips"));
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn render(puzzle: &Puzzle, options: &RenderOptions, budget: &Budget) -> Result<String, Error> {
    draw(puzzle, options, budget).map(|drawn| drawn.svg)
}

/// A picture, and what was assumed or left aside in reading its puzzle.
pub struct Drawn {
    pub svg: String,
    pub notes: Vec<Note>,
}

/// Draws a puzzle as [`render`] does, and also returns the notes.
pub fn draw(puzzle: &Puzzle, options: &RenderOptions, budget: &Budget) -> Result<Drawn, Error> {
    let givens = puzzle.givens_or(&options.givens);
    let caption = caption_of(puzzle, givens).overridden(&options.title, &options.author)?;
    let scene = options.scene(puzzle, options.show_solution, budget)?;
    let svg = scene.picture(&caption, puzzle.notation.as_ref(), options).drawn()?.svg(Setting::Alone)?;
    Ok(Drawn { svg, notes: scene.notes })
}

/// All that a picture shows but its caption.
pub(super) struct PictureContent {
    givens: Grid,
    board: Grid,
    candidates: Option<Vec<Digits>>,
    rules: Rules,
    compiled: Arc<CompiledRules>,
    remarks: Vec<Phrase>,
    budget: Budget,
    pub notes: Vec<Note>,
}

impl PictureContent {
    pub fn picture<'a>(
        &'a self,
        caption: &'a Caption,
        notation: Option<&'a Notation>,
        options: &RenderOptions,
    ) -> Picture<'a> {
        let Self { givens, board, candidates, rules, compiled, remarks, budget, .. } = self;
        let candidates = candidates.as_deref();
        let wording = wording(&options.lang, notation);
        Picture { caption, givens, board, candidates, rules, compiled, wording, remarks, budget }
    }
}

impl RenderOptions {
    /// Whether any option is set that only pages have.
    pub(crate) fn wants_pages(&self) -> bool {
        self.per_page.is_some()
            || self.solutions_per_page.is_some()
            || self.paper.is_some()
            || self.page_numbers
    }

    /// Works out what the picture of a puzzle shows, or with `shows_solution`, the picture of its solution.
    pub(super) fn scene(
        &self,
        puzzle: &Puzzle,
        shows_solution: bool,
        budget: &Budget,
    ) -> Result<PictureContent, Error> {
        let givens = puzzle.givens_or(&self.givens);
        task::run(puzzle, givens, &self.rules, budget, |task| self.scene_of(task, shows_solution))
    }

    fn scene_of(&self, task: Task, shows_solution: bool) -> Result<PictureContent, Error> {
        let mut notes = task.notes.to_vec();
        let mut is_one_of_several = false;
        let board = if shows_solution {
            let answer = task.solve(true)?;
            is_one_of_several = answer.status == Status::Multiple;
            task.solution_in(answer)?
        } else {
            notes.extend(task.note_on_lost_rule());
            task.puzzle.grid().clone()
        };
        let mut remarks = remarks_on(&notes);
        if is_one_of_several {
            remarks.push(say::one_of_several());
        }
        let candidates = if self.show_candidates { Some(candidates_to_draw(task, &board)?) } else { None };
        Ok(PictureContent {
            givens: task.original().grid().clone(),
            board,
            candidates,
            rules: task.stated.clone(),
            compiled: task.compiled.clone(),
            remarks,
            budget: task.budget.clone(),
            notes,
        })
    }
}

/// The digits that the filled cells of the `board` leave each blank, as far as the puzzle's own marks have them too.
fn candidates_to_draw(task: Task, board: &Grid) -> Result<Vec<Digits>, Error> {
    let mut candidates = task.compiled.open_digits(board, task.budget)?;
    for &(cell, marks) in &task.puzzle.candidates {
        candidates[board.extent().index(cell)] &= marks;
    }
    Ok(candidates)
}
