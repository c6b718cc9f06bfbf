//! Drawing a puzzle.

use std::borrow::Cow;

use super::batch::{EachPuzzle, Task};
use super::options::options;
use super::{caption_of, solution_of, under_rules, wording};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::model::Grid;
use crate::note::Note;
use crate::output::{Format, Framing, Outcome, Section, Writer};
use crate::render::{Picture, sheet};
use crate::rules::Rules;
use crate::solver::{self, Status};
use crate::words::say;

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
    let notation = puzzle.notation.clone().unwrap_or_default();
    let look =
        Look { caption: &caption, is_solved: options.show_solution, has_legend: true, notation: &notation };
    options.draw(puzzle, look, budget)
}

#[derive(Clone, Copy)]
struct Look<'a> {
    caption: &'a Caption,
    is_solved: bool,
    has_legend: bool,
    notation: &'a Notation,
}

impl RenderOptions {
    fn draw(&self, puzzle: &Puzzle, look: Look, budget: &Budget) -> Result<String, Error> {
        let givens = puzzle.givens_or(&self.givens);
        let draw = |rules: Cow<Rules>, notes: &[Note]| {
            self.picture(puzzle, givens.unwrap_or(puzzle).grid(), (&rules, notes), look, budget)
        };
        under_rules(puzzle, givens, &self.rules, draw).map(|(svg, _)| svg)
    }

    fn picture(
        &self,
        puzzle: &Puzzle,
        givens: &Grid,
        (rules, notes): (&Rules, &[Note]),
        look: Look,
        budget: &Budget,
    ) -> Result<String, Error> {
        let compiled = rules.compile_for(puzzle.grid(), budget)?;
        let answer = look.is_solved.then(|| solver::solve(givens, &compiled, true, budget));
        // A picture has no `notes`, so what may have been a rule is owned up to in its legend.
        let mut remarks: Vec<_> = notes
            .iter()
            .filter(|note| note.code == "rules_ignored")
            .map(|note| say::not_drawn((*note.detail).into()))
            .collect();
        remarks.extend(
            answer.iter().filter(|answer| answer.status == Status::Multiple).map(|_| say::one_of_several()),
        );
        let solution = answer.map(|answer| solution_of(answer, givens, &compiled, budget)).transpose()?;
        let board = solution.as_ref().unwrap_or(puzzle.grid());
        let mut candidates = self.show_candidates.then(|| compiled.open_digits(board, budget)).transpose()?;
        for (cell, marks) in &puzzle.candidates {
            candidates.iter_mut().for_each(|all| all[givens.extent().index(*cell)] &= *marks);
        }
        let (Look { caption, notation, .. }, candidates) = (look, candidates.as_deref());
        let picture = Picture {
            caption,
            givens,
            board,
            candidates,
            rules,
            topology: &compiled,
            wording: wording(&self.lang, Some(notation)),
            remarks: &remarks,
        };
        Ok(picture.svg(look.has_legend))
    }
}

impl EachPuzzle for RenderOptions {
    const PIECE: usize = 32;
    const USES_CAPTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        &[]
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn format(&self, _: Option<Format>) -> Result<Option<Format>, Error> {
        Caption::default().overridden(&self.title, &self.author).map(|_| Some(Format::Html))
    }

    fn lang(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.lang)
    }

    fn uses_givens(&self) -> bool {
        true
    }

    fn has_appendix(&self) -> bool {
        self.show_solution
    }

    fn framing(&self, _: Format) -> Framing {
        let opening = sheet::opening(
            self.title.as_deref(),
            self.per_page.unwrap_or(4),
            wording(&self.lang, None).language.tag,
        );
        [opening.as_str(), if self.show_solution { sheet::BEFORE_SOLUTIONS } else { "" }, sheet::CLOSING]
            .map(Vec::from)
    }

    fn answer(&self, Task { puzzle, budget, .. }: Task, out: &mut Writer) {
        let is_solved = out.section == Section::Appendix;
        let usual = wording(&self.lang, None).text(&if is_solved { say::solution() } else { say::puzzle() });
        let name = self.title.as_deref().filter(|_| !is_solved).unwrap_or(&usual);
        let title = match puzzle.caption.title.as_ref().filter(|_| !is_solved) {
            Some(own) => format!("{}. {own}", out.number()),
            None => format!("{name} {}", out.number()),
        };
        let author = puzzle.caption.author.clone().or(self.author.clone()).filter(|_| !is_solved);
        let caption = Caption { title: Some(title), author, difficulty: None };
        let look = Look { caption: &caption, is_solved, has_legend: !is_solved, notation: out.notation };
        match self.draw(puzzle, look, budget) {
            Ok(svg) => out.verbatim(None, sheet::figure(&svg).as_bytes()),
            Err(error) if is_solved => out.refuse(Outcome::from(&error), None, error),
            Err(error) => out.invalid(&error),
        }
    }
}
