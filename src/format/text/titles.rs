//! The prose around grids. It is passed over, unless it may be a grid, or says something about one.

use super::row;
use crate::error::{Error, quote};
use crate::format::puzzles::Puzzles;
use crate::model::{BoxShape, SIZES};
use crate::note::Note;

const TOTALS: [&str; 7] = ["total", "totals", "grand total", "subtotal", "sum", "average", "count"];

#[derive(Default)]
pub struct Titles {
    /// The error for the first title, in case no puzzle follows.
    first: Option<Error>,
    stretch: Stretch,
    /// The last title that meant nothing, without its digits.
    usual: Option<Vec<u8>>,
    /// Whether a line has given the shape of the boxes.
    has_box: bool,
}

/// Lines of prose in a row that could be a grid's.
#[derive(Default)]
struct Stretch {
    first_line: usize,
    lines: usize,
    /// Their common number of characters, or 0 if they have no letters but differ in that.
    width: usize,
    has_letters: bool,
    is_reported: bool,
}

/// The shape in a line such as `box: 3x2` or `Box size = 3 rows, 2 columns`.
pub fn stated_box(text: &str) -> Option<BoxShape> {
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
    let is_labelled =
        TOTALS.contains(&&*label) && (label.contains("total") || !super::line::holds_puzzle(text));
    is_labelled && text.contains([',', ';', '\t'])
}

impl Titles {
    /// Whether puzzles can be read without a word to this.
    pub fn is_quiet(&self) -> bool {
        !self.has_box && self.stretch.lines == 0
    }

    pub fn usual(&self) -> Option<&[u8]> {
        self.usual.as_deref()
    }

    /// Whether a line belongs to the puzzle before or after it.
    pub fn is_about_neighbour(text: &str, after_puzzle: bool) -> bool {
        stated_box(text).is_some() || (after_puzzle && is_totals(text))
    }

    pub fn read_about_neighbour(&mut self, text: &str, line: usize, out: &mut Puzzles) {
        let Some(shape) = stated_box(text) else {
            out.amend(|puzzle| Ok(puzzle.noting([Note::totals(line)])));
            return;
        };
        // The first such line may as well stand under its grid as above it.
        if !std::mem::replace(&mut self.has_box, true) {
            out.amend(|puzzle| {
                Ok(if puzzle.grid.size() == shape.rows.saturating_mul(shape.cols) {
                    puzzle.with_box(shape, "the text gives")
                } else {
                    puzzle
                })
            });
        }
        out.next_box = Some(shape);
    }

    /// Takes a line for a title. Unless it `is_accounted_for` elsewhere, many like it make an error.
    pub fn add(&mut self, text: &str, line: usize, is_accounted_for: bool, out: &mut Puzzles) {
        let text = text.trim();
        self.first.get_or_insert_with(|| {
            Error::grid(format!("there is no grid; {} isn't a row of cells", quote(text))).on_line(line)
        });
        let variant = crate::format::rule_words::named_in(text);
        if let Some(variant) = variant {
            out.next_note = Some(Note::rules_ignored(format!(
                "line {line} names a variant ({variant}), but only `rules` sets rules"
            )));
        }
        let tells_of_boxes = text.to_lowercase().contains("box")
            && text
                .as_bytes()
                .windows(3)
                .any(|shape| matches!(shape, [a @ b'2'..=b'9', b'x', b @ b'2'..=b'9'] if a != b));
        if tells_of_boxes {
            out.next_note = Some(Note::rules_ignored(format!(
                "line {line} may give the boxes; only a line such as `box: 3x2` does"
            )));
        }
        let has_word = text
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_lowercase));
        if has_word || is_accounted_for {
            let is_usual = variant.is_none()
                && !text.contains('x')
                && text.len() < 40
                && !text.contains([',', ';', '\t', ':', '=', '#']);
            self.usual = is_usual.then(|| text.bytes().filter(|byte| !byte.is_ascii_digit()).collect());
            return self.end_stretch();
        }
        if let Some(error) = self.stretch.add(text, line) {
            out.push_error(error);
        }
    }

    pub fn gap(&mut self) {
        if self.stretch.is_reported {
            self.end_stretch();
        }
    }

    pub fn end_stretch(&mut self) {
        self.stretch = Stretch::default();
    }

    pub fn finish(&mut self, out: &mut Puzzles) {
        if let Some(error) = self.first.take().filter(|_| out.total() == 0) {
            out.push_error(error);
        }
        if let Some(note) = out.next_note.take() {
            out.amend(|puzzle| Ok(puzzle.noting([note])));
        }
    }
}

impl Stretch {
    /// Gives an error once the lines are too like a grid to be titles.
    fn add(&mut self, text: &str, line: usize) -> Option<Error> {
        let (width, has_letters) =
            (row::words(text).flat_map(str::chars).count(), text.contains(char::is_alphabetic));
        let is_whole = self.is_reported && self.lines == self.width;
        if self.lines == 0 || is_whole || (width != self.width && (has_letters || self.has_letters)) {
            *self = Self { first_line: line, width, ..Self::default() };
        }
        self.lines += 1;
        self.has_letters |= has_letters;
        self.width *= usize::from(width == self.width);
        let advice = match self.width {
            _ if self.is_reported || self.lines < 4 => return None,
            size if SIZES.contains(&size) && self.lines + 2 >= size => {
                "name its characters with `symbols`, and write blanks as 0 or ."
            }
            ..4 if !self.has_letters => "write its blanks as 0 or .",
            _ => return None,
        };
        self.is_reported = true;
        Some(
            Error::grid(format!(
                "the lines from here on look like a grid, but {} isn't a row of cells; {advice}",
                quote(text)
            ))
            .on_line(self.first_line),
        )
    }
}
