//! Drawing a puzzle, or putting it into words.

use std::sync::Arc;

use super::each_puzzle::EachPuzzle;
use super::lost_rules::remarks_on;
use super::options::options;
use super::presentation::{caption_of, wording};
use super::task::{self, Task};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{Limits, Named};
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::generate::Variant;
use crate::model::{Digits, Grid};
use crate::note::Note;
use crate::output::{Format, Writer};
use crate::render::page::Paper;
use crate::render::{Picture, Setting, in_greys};
use crate::rules::{CompiledRules, Rules};
use crate::solver::Status;
use crate::words::Joint::Plain;
use crate::words::{Phrase, say};

/// A heading names no more variants than this.
const MOST_KINDS_NAMED: usize = 3;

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
        /// Whether to use black and greys alone, for printing without colour.
        black_only: bool,
        /// For several puzzles, how many go on a page. There are fewer where digits or cage sums would be too small.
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
        /// `text` gives the puzzle in words, complete enough to solve with no picture. The default is `picture`, unless
        /// `Accept` prefers `text/plain`.
        format: Option<PictureFormat>,
    }
}

/// What [`render`] makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// SVG, or for several puzzles, pages to print.
    Picture,
    /// The grid and all its rules in words, a sentence a line.
    Text,
}

impl Named for PictureFormat {
    const ALL: &[Self] = &[Self::Picture, Self::Text];

    fn id(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Text => "text",
        }
    }
}

/// Draws a puzzle with its rules as SVG, or with [`PictureFormat::Text`] puts it into words.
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
    draw(puzzle, options, budget).map(|drawn| drawn.text)
}

/// A picture, and what was assumed or left aside in reading its puzzle.
pub struct Drawn {
    /// SVG, or the puzzle in words.
    pub text: String,
    pub notes: Vec<Note>,
}

/// Draws a puzzle as [`render`] does, and also returns the notes.
pub fn draw(puzzle: &Puzzle, options: &RenderOptions, budget: &Budget) -> Result<Drawn, Error> {
    options.draw(puzzle, puzzle.notation.as_ref(), budget)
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
    /// What players call a puzzle of its rules, unless it is a classic one.
    pub fn kind(&self) -> Option<Phrase> {
        let Some(variants) = Variant::all_of(&self.rules, self.compiled.is_calcudoku()) else {
            return Some(say::other_kind());
        };
        match variants.len() {
            0 => None,
            1..=MOST_KINDS_NAMED => {
                Some(Plain(" + ").of(variants.iter().map(|variant| say::of("kind_", variant.id()))))
            }
            _ => Some(say::other_kind()),
        }
    }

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
    /// Draws a puzzle, with the symbols of a `notation`.
    fn draw(&self, puzzle: &Puzzle, notation: Option<&Notation>, budget: &Budget) -> Result<Drawn, Error> {
        let givens = puzzle.givens_or(&self.givens);
        let caption = caption_of(puzzle, givens).overridden(&self.title, &self.author)?;
        let scene = self.scene(puzzle, self.show_solution, budget)?;
        let picture = scene.picture(&caption, notation, self);
        let text = if self.wants_words() {
            picture.as_text()?
        } else {
            self.inked(picture.drawn()?.svg(Setting::Alone)?)
        };
        Ok(Drawn { text, notes: scene.notes })
    }

    /// A picture or a page, in the inks that are asked for.
    pub(super) fn inked(&self, markup: String) -> String {
        if self.black_only { in_greys(&markup) } else { markup }
    }

    pub(crate) fn wants_words(&self) -> bool {
        self.format == Some(PictureFormat::Text)
    }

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

/// Many puzzles in words are a batch like any other. As pictures they are a book, whose pages depend on them all.
impl EachPuzzle for RenderOptions {
    const PIECE: usize = 64;
    const USES_CAPTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        &[]
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn has_sentences(&self) -> bool {
        true
    }

    fn format(&self, _asked: Option<Format>) -> Result<Option<Format>, Error> {
        if self.wants_pages() {
            return Err(Error::unsupported(
                "text has no pages; leave out the options for pages, or `format`",
            ));
        }
        // This refuses a title or an author that is too long.
        Caption::default().overridden(&self.title, &self.author)?;
        Ok(Some(Format::Text))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        // The drawing makes a task of its own, which has any `givens`, and so brings all the notes.
        out.subject.notes.clear();
        match self.draw(task.puzzle, Some(out.notation), task.budget) {
            Ok(Drawn { text, notes }) => {
                out.subject.notes = notes;
                out.write_sentences(None, &text);
            }
            Err(error) => out.refuse_for(task.puzzle.grid().cells(), &error),
        }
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
