//! Writing a puzzle as a link for another program.

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::options::options;
use super::presentation::wording;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::error::Error;
use crate::extras;
use crate::fields::{Limits, Named};
use crate::format::{Caption, LONGEST_CAPTION, Notation, Puzzle};
use crate::model::Grid;
use crate::note::Note;
use crate::output::{Format, Writer};
use crate::render::{Picture, fpuzzles};
use crate::rules::Rules;

/// SudokuPad keeps one character for each cell of a solution, and so checks no larger digit.
const LARGEST_CHECKED: u8 = 9;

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
        match self {
            Self::SudokuPad => "sudokupad",
            Self::FPuzzles => "f-puzzles",
            Self::Playground => "playground",
        }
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
    options.checked_target()?;
    task::run(puzzle, None, &options.rules, budget, |task| options.link(task))
}

impl ConvertOptions {
    /// The program that the link is for. Refuses options that name none, or whose title or author is too long.
    fn checked_target(&self) -> Result<Target, Error> {
        Caption::default().overridden(&self.title, &self.author)?;
        self.to.ok_or_else(|| {
            Error::request("`to` is missing; give sudokupad, f-puzzles or playground").within("to")
        })
    }

    /// Writes a task's puzzle as a link.
    fn link(&self, task: Task) -> Result<Converted, Error> {
        let grid = task.puzzle.grid();
        let target = self.checked_target()?;
        let caption = task.puzzle.caption.overridden(&self.title, &self.author)?;
        let is_one_square = task.stated.layout.is_none() && grid.extent().is_square();
        if target == Target::FPuzzles && !is_one_square {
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
        let link = match target {
            Target::Playground => playground_link(grid, task.stated, &caption, &notes),
            Target::FPuzzles => {
                let packed = self.pack(task, &caption, solution.as_ref(), &mut notes)?;
                format!("https://www.f-puzzles.com/?load={packed}")
            }
            Target::SudokuPad => sudokupad_link(&self.pack(task, &caption, solution.as_ref(), &mut notes)?),
        };
        Ok(Converted { link, notes })
    }

    /// The puzzle as the JSON of f-puzzles, compressed and in Base64. Adds a note for each thing that
    /// other programs won't heed.
    fn pack(
        &self,
        task: Task,
        caption: &Caption,
        solution: Option<&Grid>,
        notes: &mut Vec<Note>,
    ) -> Result<String, Error> {
        extras::require();
        // A puzzle whose solution the link carries has been proved whole.
        let remarks = if solution.is_some() { Vec::new() } else { task.remarks_on_lost_rules(notes) };
        let picture = Picture {
            caption,
            givens: task.puzzle.grid(),
            board: task.puzzle.grid(),
            candidates: None,
            rules: task.stated,
            compiled: task.compiled,
            wording: wording(&self.lang, None),
            remarks: &remarks,
            budget: task.budget,
        };
        let fpuzzles::FpuzzlesExport { json, lost, lacks_own_rules } = fpuzzles::write(&picture, solution)?;
        for rule in lost {
            let detail = format!("the link has no key for this `{rule}`, and only shows it to a player");
            notes.push(Note::rules_ignored(detail));
        }
        if lacks_own_rules {
            notes.push(Note::rules_ignored(
                "the `rules` are too large for the link to carry, so only those that have a key can be read back",
            ));
        }
        if solution.is_some_and(|solution| solution.cells().iter().any(|&digit| digit > LARGEST_CHECKED)) {
            let detail = format!(
                "SudokuPad takes any entry as right where the solution has a digit above {LARGEST_CHECKED}"
            );
            notes.push(Note::new("solution_unchecked", detail));
        }
        Ok(lz_str::compress_to_base64(&json))
    }
}

/// SudokuPad takes a `packed` puzzle of f-puzzles in its path, escaped and without the padding of Base64.
fn sudokupad_link(packed: &str) -> String {
    let mut link = String::from("https://sudokupad.app/fpuzzles");
    link.extend(form_urlencoded::byte_serialize(packed.trim_end_matches('=').as_bytes()));
    link
}

/// A link to this service's own page. It carries those `notes` that tell of a rule which may be lost.
fn playground_link(grid: &Grid, rules: &Rules, caption: &Caption, notes: &[Note]) -> String {
    let mut fields = form_urlencoded::Serializer::new(String::new());
    fields.append_pair("grid", &Notation::default().line(grid.cells()));
    if *rules != Rules::default()
        && let Ok(json) = serde_json::to_string(&rules.clone().on(grid))
    {
        fields.append_pair("rules", &json);
    }
    if let Some(title) = &caption.title {
        fields.append_pair("title", title);
    }
    if let Some(author) = &caption.author {
        fields.append_pair("author", author);
    }
    for note in notes.iter().filter(|note| note.is_of_ignored_rule()) {
        fields.append_pair("lost", &note.detail);
    }
    // The size comes last, as chat programs take the dots of a grid off the end of a link.
    fields.append_pair("size", &grid.extent().rows.to_string());
    format!("/#{}", fields.finish())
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
        self.checked_target()?;
        Ok(asked.or(Some(Format::Line)))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        match self.link(task) {
            Ok(Converted { link, notes }) => {
                out.subject.notes = notes;
                out.write_word(cells, "link", &link);
            }
            Err(error) => out.refuse_for(cells, &error),
        }
    }
}
