//! Rating a puzzle by the steps that solve it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::footing::Footing;
use super::options::options;
use super::presentation::{candidates_by_row, wording};
use super::stages::add_stages;
use super::step::Step;
use super::task::{self, Task};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::format::Puzzle;
use crate::logic::{Difficulty, Rating, Repertoire, Stall, Technique, reasoner};
use crate::model::Grid;
use crate::note::Note;
use crate::output::{Format, Outcome, ResultField, Writer};
use crate::rules::Rules;
use crate::words::Wording;

options! {
    /// The options of [`rate`].
    pub struct RateOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// Whether to list all the `steps`.
        explain: bool,
        /// Whether the puzzle may have several solutions. It then gets only the steps that hold in all of them, and is
        /// rated by those.
        draft: bool,
        /// Whether to list them with what a page needs to show them: their `stages`, and the `candidates`.
        [for_one_grid()]
        stages: bool,
        /// The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.
        lang: Option<String>,
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Rated {
    /// That of the hardest step needed, on the Sudoku Explainer scale.
    pub rating: Rating,
    /// The band that the rating lies in.
    pub difficulty: Difficulty,
    /// The technique of that step. A full grid needs no step, and gets the foot of the scale: `hidden_single`
    /// at 1.0, with no `techniques`.
    pub hardest: Technique,
    /// How much work the steps are. A placement rated below 2.0 adds 1, any step rated from 2.0 adds 2, and each
    /// further whole point doubles that.
    pub effort: usize,
    /// False if a `trial` step was needed. The rating is then a lower bound.
    pub exact: bool,
    /// How often each technique was used.
    pub techniques: BTreeMap<Technique, usize>,
    /// With `explain` or `stages`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// With `stages`, row by row: the candidates that the first step reasons from. Each next one starts without those
    /// that were ruled out or `cleared`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "router", schema(value_type = Option<Vec<Vec<Vec<u32>>>>))]
    pub candidates: Option<Vec<Vec<Vec<u8>>>>,
    /// With `draft`, for a puzzle with several solutions: where the steps end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stalled: Option<Stalled>,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// The position of a draft in which no technique finds another step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Stalled {
    /// The givens, and the digits that the steps have placed.
    pub grid: Grid,
    /// Row by row: the candidates that the steps have left. A filled cell has none.
    #[cfg_attr(feature = "router", schema(value_type = Vec<Vec<Vec<u32>>>))]
    pub candidates: Vec<Vec<Vec<u8>>>,
}

/// Solves a puzzle with one solution as a person would, easiest step first, or a `draft` as far as that goes.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, Difficulty, Technique, ops};
///
/// let puzzle = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38".parse()?;
/// let rated = ops::rate(&puzzle, &Default::default(), &Budget::new(Duration::from_secs(5)))?;
/// assert_eq!((rated.difficulty, rated.hardest), (Difficulty::Medium, Technique::DirectHiddenPair));
/// assert_eq!(f64::from(rated.rating), 2.0);
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn rate(puzzle: &Puzzle, options: &RateOptions, budget: &Budget) -> Result<Rated, Error> {
    let wording = wording(&options.lang, puzzle.notation.as_ref());
    task::run(puzzle, None, &options.rules, budget, |task| options.rate(task, wording))
}

impl RateOptions {
    /// Rates a task's puzzle, and lists its steps if the options ask for them.
    fn rate(&self, task: Task, wording: Wording) -> Result<Rated, Error> {
        let Task { puzzle, compiled, budget, .. } = task;
        let footing = Footing::of(task, self.draft)?;
        let logic = reasoner(compiled, Repertoire::Ratings, budget)?;
        let board = footing.board(puzzle.grid());
        let mut explanations = if self.explain || self.stages { Some(Vec::new()) } else { None };
        // With no ceiling, a trial always finishes what the techniques can't.
        let found = logic.rate(board, Rating::UNLIMITED.into(), explanations.as_mut())?.ok_or(OutOfTime)?;
        let mut steps = None;
        let mut candidates = None;
        if let Some(explanations) = explanations {
            let mut worded = Step::in_words(explanations, wording, budget)?;
            if self.stages {
                candidates =
                    Some(add_stages(&mut worded, logic.candidates(board), compiled, wording, budget)?);
            }
            steps = Some(worded);
        }
        let stalled = found.stall.map(|Stall { grid, candidates }| Stalled {
            grid,
            candidates: candidates_by_row(&candidates, compiled),
        });
        Ok(Rated {
            rating: found.rating,
            difficulty: found.rating.difficulty(),
            hardest: found.hardest,
            effort: found.effort,
            exact: found.hardest != Technique::Trial,
            techniques: found.techniques,
            steps,
            candidates,
            stalled,
            notes: footing.notes,
        })
    }
}

impl EachPuzzle for RateOptions {
    /// Rating takes a thousand times as long as solving.
    const PIECE: usize = 32;

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn lang(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.lang)
    }

    fn has_sentences(&self) -> bool {
        self.explain
    }

    fn columns(&self) -> &'static [&'static str] {
        if self.draft && self.explain {
            &[
                "status",
                "rating",
                "difficulty",
                "hardest",
                "exact",
                "steps",
                "stalled",
                "detail",
                "notes",
                "effort",
            ]
        } else if self.draft {
            &["status", "rating", "difficulty", "hardest", "exact", "stalled", "detail", "notes", "effort"]
        } else if self.explain {
            &["status", "rating", "difficulty", "hardest", "exact", "steps", "detail", "notes", "effort"]
        } else {
            &["status", "rating", "difficulty", "hardest", "exact", "detail", "notes", "effort"]
        }
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        if !self.explain {
            let usual = if self.draft { Format::Jsonl } else { Format::Line };
            return Ok(asked.or(Some(usual)));
        }
        if asked == Some(Format::Line) {
            return Err(Error::unsupported("plain lines have no room for steps; ask for text or JSON Lines"));
        }
        Ok(asked.or(Some(Format::Jsonl)))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        match self.rate(task, wording(&self.lang, Some(out.notation))) {
            Ok(rated) => {
                // The writer has the task's own notes already, and those come first.
                out.subject.notes.extend_from_slice(&rated.notes[task.notes.len()..]);
                write_rated(cells, &rated, out);
            }
            Err(error) if error.kind == ErrorKind::Unsupported => out.write_failure(cells, &error),
            Err(error) => write_unrated(cells, Outcome::from(&error), out),
        }
    }
}

/// Writes a puzzle's rating as a result of a batch.
fn write_rated(puzzle: &[u8], rated: &Rated, out: &mut Writer) {
    let rating = rated.rating.to_string();
    let difficulty = rated.difficulty.id();
    let hardest = rated.hardest.id();
    let outcome = if rated.stalled.is_some() { Outcome::Multiple } else { Outcome::Unique };
    if out.format == Format::Text {
        out.write_sentences(Some(outcome), &Step::sentences(rated.steps.as_deref().unwrap_or_default()));
        return;
    }
    if matches!(out.format, Format::Line | Format::Rows) {
        let mut words = vec![rating.as_str(), difficulty, hardest];
        if rated.stalled.is_some() {
            words.push("stalled");
        }
        out.write_grid_line(Some(outcome), puzzle, &words);
        return;
    }
    let mut fields = [
        ("rating", ResultField::Json(rating.into())),
        ("difficulty", ResultField::word(difficulty)),
        ("hardest", ResultField::word(hardest)),
        ("exact", ResultField::flag(rated.exact)),
        ("effort", ResultField::json(&rated.effort)),
        ("steps", ResultField::optional_json(&rated.steps)),
        ("stalled", ResultField::optional_json(&rated.stalled)),
    ];
    out.write_fields(Some(outcome), Some(puzzle), &mut fields);
}

/// Writes why a puzzle of a batch has no rating. In a plain line, the puzzle follows the cause.
fn write_unrated(puzzle: &[u8], outcome: Outcome, out: &mut Writer) {
    if out.format == Format::Line {
        out.refuse(outcome, None, format!("{}: {}", outcome.cause(), out.notation.line(puzzle)));
    } else {
        out.refuse(outcome, Some(puzzle), outcome.cause());
    }
}
