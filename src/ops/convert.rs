//! Writing a puzzle as a link for another program.

use serde::Serialize;

use super::batch::EachPuzzle;
use super::options::options;
use super::task::{self, Task};
use super::wording;
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{Limits, Named};
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::model::Grid;
use crate::note::Note;
use crate::output::{Field, Format, Writer};
use crate::render::{Picture, fpuzzles};
use crate::rules::Rules;

/// A program that opens links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Where variants are played.
    SudokuPad,
    /// The editor.
    FPuzzles,
    /// The page that this service has at `/`.
    Playground,
}

impl Named for Target {
    const ALL: &[Self] = &[Self::SudokuPad, Self::FPuzzles, Self::Playground];

    fn id(self) -> &'static str {
        ["sudokupad", "f-puzzles", "playground"][self as usize]
    }
}

options! {
    /// The options of [`convert`].
    pub struct ConvertOptions {
        /// The program that the link is for. It must be given.
        [required()]
        to: Option<Target>,
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// What the puzzle is called, in place of its own title.
        [limits(Limits::Between(0..=LONGEST_CAPTION))]
        title: Option<String>,
        /// Who set it, in place of its own author.
        [limits(Limits::Between(0..=LONGEST_CAPTION))]
        author: Option<String>,
        /// Whether the link carries the one solution, so that SudokuPad can check a player.
        with_solution: bool,
        /// The language of the rules in words: `en`, `de`, `es` or `ko`. Any other gets English.
        lang: Option<String>,
    }
}

/// A puzzle for another program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Converted {
    /// It holds the whole puzzle. That of the playground is relative to this service.
    pub link: String,
    /// What was assumed or left aside in reading the puzzle, and the rules that the link only draws or words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// Writes a puzzle, its title, its author and its rules as a link.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, Puzzle, ops};
///
/// let mut options = ops::ConvertOptions::default();
/// options.to = Some(ops::Target::SudokuPad);
/// let puzzle: Puzzle = "1.3....24..1.2..".parse()?;
/// let link = ops::convert(&puzzle, &options, &Budget::new(Duration::from_secs(5)))?.link;
/// assert_eq!(link.parse::<Puzzle>()?.grid(), puzzle.grid());
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn convert(puzzle: &Puzzle, options: &ConvertOptions, budget: &Budget) -> Result<Converted, Error> {
    options.target()?;
    task::run(puzzle, None, &options.rules, budget, |task| options.write(task))
}

impl ConvertOptions {
    fn target(&self) -> Result<Target, Error> {
        let missing =
            || Error::request("`to` is missing; give sudokupad, f-puzzles or playground").within("to");
        Caption::default().overridden(&self.title, &self.author).and_then(|_| self.to.ok_or_else(missing))
    }

    fn write(&self, task: Task) -> Result<Converted, Error> {
        let Task { puzzle, stated: rules, rules: topology, .. } = task;
        let (grid, target) = (puzzle.grid(), self.target()?);
        let caption = &puzzle.caption.overridden(&self.title, &self.author)?;
        if target == Target::FPuzzles && (rules.layout.is_some() || !grid.extent().is_square()) {
            return Err(Error::unsupported(
                "f-puzzles has only single, square grids; SudokuPad takes this one",
            ));
        }
        let mut notes = task.notes.to_vec();
        let solution = if self.with_solution {
            Some(task.only_solution()?)
        } else {
            notes.extend(task.note_on_lost_rule());
            None
        };
        if target == Target::Playground {
            return Ok(Converted { link: playground_link(grid, rules, caption), notes });
        }
        let wording = wording(&self.lang, None);
        // A puzzle whose solution the link carries has been proved whole.
        let remarks = if solution.is_some() { Vec::new() } else { task.remarks_on_lost_rules(&notes) };
        let picture = Picture {
            caption,
            givens: grid,
            board: grid,
            candidates: None,
            rules,
            topology,
            wording,
            remarks: &remarks,
            budget: task.budget,
        };
        let fpuzzles::Written { json, lost } = fpuzzles::write(&picture, solution.as_ref())?;
        let packed = lz_str::compress_to_base64(&json);
        let link = match target {
            Target::FPuzzles => format!("https://www.f-puzzles.com/?load={packed}"),
            _ => {
                let escaped = form_urlencoded::byte_serialize(packed.trim_end_matches('=').as_bytes());
                ["https://sudokupad.app/fpuzzles"].into_iter().chain(escaped).collect()
            }
        };
        let note = |rule| {
            let detail = format!("the link has no key for this `{rule}`, and only shows it to a player");
            Note::rules_ignored(detail)
        };
        notes.extend(lost.into_iter().map(note));
        Ok(Converted { link, notes })
    }
}

/// It ends in its `size`, as chat programs take the dots off the end of a link.
fn playground_link(grid: &Grid, rules: &Rules, caption: &Caption) -> String {
    let rules =
        (*rules != Rules::default()).then(|| serde_json::to_string(&rules.clone().on(grid)).ok()).flatten();
    let fields = [
        ("grid", &Some(Notation::default().line(grid.cells()))),
        ("rules", &rules),
        ("title", &caption.title),
        ("author", &caption.author),
        ("size", &Some(grid.extent().rows.to_string())),
    ];
    let fields = fields.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
    format!("/#{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish())
}

impl EachPuzzle for ConvertOptions {
    const PIECE: usize = 64;
    const USES_CAPTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        &["link", "status", "detail", "notes"]
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn lang(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.lang)
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        self.target().map(|_| asked.or(Some(Format::Line)))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        match self.write(task) {
            Ok(Converted { link, notes }) => {
                out.subject.notes = notes;
                match out.format {
                    Format::Line | Format::Rows => out.line(None, &link),
                    _ => out.fields(None, Some(cells), &[], &mut [("link", Field::word(&link))]),
                }
            }
            Err(error) => out.refuse_for(cells, &error),
        }
    }
}
