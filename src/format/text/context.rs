//! Where every layout puts its puzzles, and the prose around them.

use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::input::WHERE_RULES_GO;
use crate::format::line::{Kind, Line, holds_puzzle, words};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::format::{foreign, leftover, rule_words};
use crate::model::{BoxShape, SIZES};
use crate::note::Note;
use crate::rules::Regions;

const TOTALS: [&str; 7] = ["total", "totals", "grand total", "subtotal", "sum", "average", "count"];

pub struct Context<'a> {
    pub notation: &'a Notation,
    pub budget: &'a Budget,
    pub wants_one: bool,
    pub prose: &'a mut Prose,
    pub out: &'a mut Puzzles,
}

/// What the lines that are no puzzles have said so far.
#[derive(Default)]
pub struct Prose {
    /// For the next puzzle, and for all further ones.
    note: Option<Note>,
    shape: Option<BoxShape>,
    /// The errors in case no puzzle follows: the first that names another format, and the first of all.
    foreign: Option<Error>,
    no_grid: Option<Error>,
    /// Some came before the first puzzle, so that what stands between two is likelier the second's.
    has_titles: bool,
    /// A line since the last puzzle has spoken of rules, as a heading does.
    is_about_rules: bool,
    /// No blank line or row has come since the last puzzle.
    pub is_under_puzzle: bool,
    /// A jigsaw's layout came with no puzzle before it, so that all stand above their grids.
    are_layouts_above: bool,
    /// The last result is such a layout, which the next grid may claim.
    layout_above: Option<Layout>,
    /// The first of the last few lines, if they are as wide as it or have no letters; and how many they are.
    alike: Option<(usize, String, usize)>,
}

struct Layout {
    regions: Regions,
    line: usize,
}

impl Context<'_> {
    /// Whether a plain 9×9 grid would be just that.
    pub fn is_quiet(&self) -> bool {
        self.prose.note.is_none()
            && !self.prose.is_about_rules
            && self.prose.shape.is_none()
            && self.prose.alike.is_none()
            && self.prose.layout_above.is_none()
            && self.notation.allows_classic()
    }

    /// Adds a result, with what has been said of it. False if it only completes the last, as a jigsaw's grid or layout.
    pub fn push(&mut self, puzzle: Result<Puzzle, Error>, line: usize) -> bool {
        (self.prose.is_under_puzzle, self.prose.is_about_rules, self.prose.alike) = (true, false, None);
        let layout_above = self.prose.layout_above.take();
        if puzzle.as_ref().is_ok_and(|puzzle| self.takes_layout(puzzle.grid.cells(), line)) {
            return false;
        }
        let earlier_count = self.out.len();
        let puzzle = match layout_above {
            Some(layout) => puzzle.map(|puzzle| self.under_layout(puzzle, layout)),
            None => puzzle,
        };
        let note = self.prose.note.take();
        self.out.push(match (puzzle, self.prose.shape) {
            (Ok(puzzle), Some(shape)) => Ok(puzzle.noting(note).with_box(shape, "the text gives")),
            (Ok(puzzle), None) => Ok(puzzle.noting(note)),
            (Err(error), _) => Err(error.noting(note)),
        });
        self.out.len() > earlier_count
    }

    /// Gives a grid the `layout` that stood above it, which then is no result of its own.
    fn under_layout(&mut self, puzzle: Puzzle, layout: Layout) -> Puzzle {
        if puzzle.grid.cells().len() != layout.regions.0.len() {
            return puzzle;
        }
        let as_grid = self.out.pop_if(|last| leftover::regions(last.grid.cells()).is_some());
        // How its labels were read is of no interest any more, but a title above them may be.
        let notes = as_grid.into_iter().flat_map(|as_grid| as_grid.notes).filter(Note::is_of_ignored_rule);
        puzzle.with_regions(layout.regions, format_args!("the text from line {}", layout.line)).noting(notes)
    }

    /// The same for a result that has a line to itself.
    pub fn push_line(&mut self, puzzle: Result<Puzzle, Error>, line: usize) -> bool {
        self.out.note_shape(false);
        self.push(puzzle.map_err(|error| error.on_line(line)), line)
    }

    fn takes_layout(&mut self, labels: &[u8], line: usize) -> bool {
        let Some(regions) = leftover::regions(labels) else { return false };
        let is_its = |last: &Puzzle| {
            last.grid.cells().len() == labels.len() && leftover::regions(last.grid.cells()).is_none()
        };
        let Some(puzzle) = self.out.pop_if(|last| is_its(last) && !self.prose.are_layouts_above) else {
            self.prose.are_layouts_above = true;
            self.prose.layout_above = Some(Layout { regions, line });
            return false;
        };
        self.out.push(Ok(puzzle.with_regions(regions, format_args!("the text from line {line}"))));
        true
    }

    /// Takes a line that gives the boxes, or a spreadsheet's totals. `end_grid` hands over what waits before it.
    pub fn takes_line(&mut self, line: &Line, has_begun: bool, end_grid: impl FnOnce(&mut Self)) -> bool {
        let is_comment = matches!(line.kind, Kind::Blank);
        let shape = stated_box(if is_comment { line.comment.trim_start_matches('#') } else { &line.text });
        if shape.is_none() && !((has_begun || self.out.total() > 0) && is_totals(&line.text)) {
            return false;
        }
        end_grid(self);
        // The first shape may as well stand under its grid as above it.
        let is_first = self.prose.shape.is_none();
        self.out.amend(|puzzle| match shape {
            Some(shape) if is_first && puzzle.grid.size() == shape.rows.saturating_mul(shape.cols) => {
                Ok(puzzle.with_box(shape, "the text gives"))
            }
            Some(_) => Ok(puzzle),
            None => Ok(puzzle.noting([Note::totals(line.raw.number)])),
        });
        self.prose.shape = shape.or(self.prose.shape);
        true
    }

    /// Passes over some words, unless they may be about a rule.
    pub fn aside(&mut self, text: &str, line: usize) {
        self.prose.has_titles |= self.out.total() == 0 && !text.is_empty();
        let (place, is_unusual) =
            (format_args!("line {line}"), self.prose.is_about_rules && !rule_words::are_usual(text));
        self.remark(
            leftover::note_on_words(text, place)
                .or_else(|| is_unusual.then(|| leftover::rules_in_words(place))),
        );
        // A heading has no sentence of its own.
        self.prose.is_about_rules |= rule_words::speaks_of_rules(text)
            && words(text).filter(|word| word.contains(char::is_alphabetic)).count() == 1;
    }

    /// Passes over a line that is in no grid. Unless it is plain, it may be a rule of the puzzle on either side.
    pub fn leave_over(&mut self, text: &str, line: usize) {
        if let Some(note) = leftover::note_on_codes(text, line) {
            let is_news = |puzzle: &Puzzle| !puzzle.notes.iter().any(Note::is_of_ignored_rule);
            self.out
                .amend(|puzzle| Ok(if is_news(&puzzle) { puzzle.noting([note.clone()]) } else { puzzle }));
            self.prose.note.take_if(|earlier| !earlier.is_of_ignored_rule() || earlier.names_layout);
            self.prose.note.get_or_insert(note);
        }
    }

    fn commented_out(&mut self, line: &Line) {
        let has_cells = line.comment.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 79;
        if has_cells && self.prose.note.is_none() {
            self.prose.note = Some(Note::text_ignored(format!(
                "the cells after `#` on line {} were taken for a comment",
                line.raw.number
            )));
        }
    }

    fn remark(&mut self, note: Option<Note>) {
        if note.is_some() && !self.prose.has_titles {
            self.out.amend(|puzzle| Ok(puzzle.noting(note.clone())));
        }
        let is_news = |note: &Note| !note.names_layout || self.prose.note.is_none();
        self.prose.note = note.filter(is_news).or(self.prose.note.take());
    }

    /// A blank line, which makes the prose just under a puzzle its footer; or a comment.
    pub fn blank(&mut self, line: &Line) {
        self.aside(&line.comment, line.raw.number);
        self.commented_out(line);
        if line.comment.is_empty() && std::mem::take(&mut self.prose.is_under_puzzle) {
            // Where puzzles have titles, it may be the next one's all the same.
            let note = self.prose.note.clone().filter(|_| self.prose.has_titles);
            self.note_last();
            self.prose.note = note;
        }
    }

    fn note_last(&mut self) {
        if let Some(note) = self.prose.note.take()
            && !self.out.amend(|puzzle| Ok(puzzle.noting([note.clone()])))
        {
            self.out.push_error(Error::grid(format!(
                "this came after its puzzle had been answered: {}",
                note.detail
            )));
        }
    }

    /// Takes a line for a title or a footer, unless it and its neighbours look like a grid or a layout.
    pub fn title(&mut self, line: &Line) {
        let (text, number) = (line.text.trim(), line.raw.number);
        if text.is_empty() {
            return self.blank(line);
        }
        if self.out.total() == 0 && self.prose.foreign.is_none() {
            let error = || {
                Error::grid(format!(
                    "there is no grid; {} isn't a row of cells. {WHERE_RULES_GO}",
                    quote(text)
                ))
            };
            self.prose.no_grid.get_or_insert_with(|| error().on_line(number));
            self.prose.foreign = foreign::title(&line.in_full()).map(|error| error.on_line(number));
        }
        self.leave_over(text, number);
        self.aside(&line.in_full(), number);
        if !foreign::is_link(text) && leftover::stretches(text).any(|string| string.len().abs_diff(81) <= 2) {
            self.remark(Some(leftover::second_string(format_args!("line {number}"))));
        }
        self.commented_out(line);
        self.count_alike(text, number);
    }

    /// A row ends the prose, and parts what follows from the last puzzle.
    pub fn row(&mut self) {
        (self.prose.is_under_puzzle, self.prose.alike) = (false, None);
    }

    /// Gives an error once lines of prose are too like a grid to be titles.
    fn count_alike(&mut self, text: &str, number: usize) {
        let width_of = |text: &str| words(text).flat_map(str::chars).count();
        let (width, has_letters) = (width_of(text), text.contains(char::is_alphabetic));
        let is_alike = |(_, first, count): &(_, String, usize)| {
            let is_wordy = has_letters || first.contains(char::is_alphabetic);
            if is_wordy { width_of(first) == width && *count < width } else { *count < 9 }
        };
        let (line, first, count) =
            self.prose.alike.take().filter(is_alike).unwrap_or((number, text.into(), 0));
        if count + 1 == if has_letters { width.max(6) - 2 } else { 4 } && width <= *SIZES.end() {
            let advice = "write blanks as 0 or ., name other signs with `symbols`, and put a jigsaw's layout in `rules`";
            let detail = format!(
                "the lines from here on look like a grid, but {} isn't a row of cells; {advice}",
                quote(&first)
            );
            self.out.push_error(Error::grid(detail).on_line(line));
        }
        self.prose.alike = Some((line, first, count + 1));
    }

    pub fn finish(&mut self) {
        match (self.out.total(), self.prose.foreign.take().or(self.prose.no_grid.take())) {
            (0, Some(error)) => self.out.push_error(error),
            (0, None) => {}
            _ => self.note_last(),
        }
    }
}

/// The shape in a line such as `box: 3x2` or `Box size = 3 rows, 2 columns`.
fn stated_box(text: &str) -> Option<BoxShape> {
    let (name, value) = text.split_once([':', '=']).filter(|_| text.len() < 60)?;
    let name = name.trim().to_lowercase().replace(['_', '"'], " ");
    ["box", "boxes", "box size", "box shape"].contains(&name.trim()).then_some(())?;
    let numbers = value.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok());
    let [a, b] = numbers.collect::<Vec<usize>>()[..] else { return None };
    let first_of = |words: [&str; 2]| {
        words.iter().filter_map(|word| value.to_lowercase().find(word)).min().unwrap_or(usize::MAX)
    };
    let is_width_first = first_of(["col", "wid"]) < first_of(["row", "high"]);
    Some(if is_width_first { BoxShape { rows: b, cols: a } } else { BoxShape { rows: a, cols: b } })
}

/// A spreadsheet's last row, with its label.
fn is_totals(text: &str) -> bool {
    let mut fields = text
        .split([',', ';', '\t'])
        .map(|field| field.trim_matches([' ', '"', ':']))
        .filter(|field| !field.is_empty());
    let label = fields.next().unwrap_or_default().to_lowercase();
    // The sum of a column of puzzles is as long as one; but a puzzle may be labelled `average`.
    let is_labelled = TOTALS.contains(&&*label) && (label.contains("total") || !holds_puzzle(text));
    is_labelled && text.contains([',', ';', '\t'])
}
