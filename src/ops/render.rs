//! Drawing a puzzle.

use std::borrow::Cow;
use std::sync::Arc;

use super::options::options;
use super::{caption_of, solution_of, under_rules, wording};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::model::{Digits, Grid};
use crate::note::Note;
use crate::render::page::Paper;
use crate::render::{Picture, Setting};
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Status};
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
    let caption =
        caption_of(puzzle, puzzle.givens_or(&options.givens)).overridden(&options.title, &options.author)?;
    let scene = options.scene(puzzle, options.show_solution, budget)?;
    Ok(scene.picture(&caption, puzzle.notation.as_ref(), options).drawn().svg(Setting::Alone))
}

/// All that a picture shows but its caption.
pub(super) struct Scene {
    givens: Grid,
    board: Grid,
    candidates: Option<Vec<Digits>>,
    rules: Rules,
    compiled: Arc<CompiledRules>,
    remarks: Vec<Phrase>,
    pub notes: Vec<Note>,
}

impl Scene {
    pub fn picture<'a>(
        &'a self,
        caption: &'a Caption,
        notation: Option<&'a Notation>,
        options: &RenderOptions,
    ) -> Picture<'a> {
        let Self { givens, board, candidates, rules, compiled, remarks, .. } = self;
        let (candidates, wording) = (candidates.as_deref(), wording(&options.lang, notation));
        Picture { caption, givens, board, candidates, rules, topology: compiled, wording, remarks }
    }
}

impl RenderOptions {
    /// Whether any option is set that only pages have.
    pub(crate) fn wants_pages(&self) -> bool {
        self.per_page.or(self.solutions_per_page).is_some() || self.paper.is_some() || self.page_numbers
    }

    pub(super) fn scene(&self, puzzle: &Puzzle, is_solved: bool, budget: &Budget) -> Result<Scene, Error> {
        let stated = puzzle.givens_or(&self.givens);
        let givens = stated.unwrap_or(puzzle).grid();
        let scene = |rules: Cow<Rules>, notes: &[Note]| {
            let compiled = rules.compile_for(puzzle.grid(), budget)?;
            let answer = is_solved.then(|| solver::solve(givens, &compiled, true, budget));
            // A picture has no `notes`, so what may have been a rule is owned up to in its legend.
            let ignored = notes.iter().filter(|note| note.code == "rules_ignored");
            let mut remarks = Vec::from_iter(ignored.map(|note| say::not_drawn((*note.detail).into())));
            remarks.extend(
                answer
                    .iter()
                    .filter(|answer| answer.status == Status::Multiple)
                    .map(|_| say::one_of_several()),
            );
            let solution = answer.map(|answer| solution_of(answer, givens, &compiled, budget)).transpose()?;
            let board = solution.unwrap_or_else(|| puzzle.grid().clone());
            let mut candidates =
                self.show_candidates.then(|| compiled.open_digits(&board, budget)).transpose()?;
            for (cell, marks) in &puzzle.candidates {
                candidates.iter_mut().for_each(|all| all[givens.extent().index(*cell)] &= *marks);
            }
            let (givens, rules, notes) = (givens.clone(), rules.into_owned(), notes.into());
            Ok(Scene { givens, board, candidates, rules, compiled, remarks, notes })
        };
        under_rules(puzzle, stated, &self.rules, scene).map(|(scene, _)| scene)
    }
}
