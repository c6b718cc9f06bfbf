//! Where every layout puts its puzzles, and the prose around them.

use super::annotation::Annotation;
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::input::WHERE_RULES_GO;
use crate::format::line::{Line, words};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::format::{foreign, leftover, rule_words};
use crate::model::{BoxShape, SIZES};
use crate::note::Note;
use crate::rules::Regions;

/// A string that is within this many cells of 81 may be a damaged 9×9 puzzle.
const LENGTH_TOLERANCE: usize = 2;

/// So many similar lines without letters are taken for a grid. No fewer lines of any kind are.
const FEWEST_GRID_LINES: usize = 4;
/// Lines with letters are taken for a grid once they are only this many lines short of a square.
const LINES_SHORT_OF_SQUARE: usize = 2;
/// Lines without letters may differ in width, so a run of them is cut off at the height of a classic grid.
const MOST_LINES_WITHOUT_LETTERS: usize = 9;

/// The options of the reading, and what it has produced so far.
pub struct Context<'a> {
    pub notation: &'a Notation,
    pub budget: &'a Budget,
    pub wants_one: bool,
    pub prose: &'a mut Prose,
    pub out: &'a mut Puzzles,
}

/// What the lines that aren't puzzles have said so far.
#[derive(Default)]
pub struct Prose {
    /// The note that the next puzzle will get.
    note: Option<Note>,
    /// The boxes that all further puzzles will get.
    shape: Option<BoxShape>,
    /// The error for the first line that names another program's format, in case no puzzle follows.
    foreign: Option<Error>,
    /// The error for the first line of prose, in case no puzzle follows and no format is named.
    no_grid: Option<Error>,
    /// Whether prose came before the first puzzle. Prose between two puzzles then likelier belongs to the second.
    has_titles: bool,
    /// Whether a heading such as `Rules:` has come since the last puzzle.
    is_about_rules: bool,
    /// Whether no blank line or row has come since the last puzzle.
    pub is_under_puzzle: bool,
    /// Whether a jigsaw's regions came with no puzzle before them, which shows that all stand above their grids.
    are_regions_above: bool,
    /// The last result, if it is a jigsaw's regions that the next grid may claim.
    regions_above: Option<RegionsAbove>,
    similar_lines: Option<SimilarLines>,
}

struct RegionsAbove {
    regions: Regions,
    line: usize,
}

/// The last few lines of prose, which are all as wide as the first or have no letters. They may be a grid in
/// unknown signs.
struct SimilarLines {
    first_number: usize,
    first_text: String,
    count: usize,
}

impl SimilarLines {
    /// Whether a further line of that `width` could be the next row of the same grid.
    fn go_on_with(&self, width: usize, has_letters: bool) -> bool {
        if has_letters || self.first_text.contains(char::is_alphabetic) {
            count_signs(&self.first_text) == width && self.count < width
        } else {
            self.count < MOST_LINES_WITHOUT_LETTERS
        }
    }
}

/// How many similar lines it takes to look like a grid, if the last of them has that `width`.
fn lines_that_suggest_grid(width: usize, has_letters: bool) -> usize {
    if has_letters {
        // Lines of words may be equally wide by chance, so they must nearly make a square.
        width.saturating_sub(LINES_SHORT_OF_SQUARE).max(FEWEST_GRID_LINES)
    } else {
        FEWEST_GRID_LINES
    }
}

/// How many characters of a line could be cells.
fn count_signs(text: &str) -> usize {
    words(text).flat_map(str::chars).count()
}

impl Context<'_> {
    /// Whether nothing that was said so far bears on a plain 9×9 grid that comes next.
    pub fn is_quiet(&self) -> bool {
        self.prose.note.is_none()
            && !self.prose.is_about_rules
            && self.prose.shape.is_none()
            && self.prose.similar_lines.is_none()
            && self.prose.regions_above.is_none()
            && self.notation.allows_classic()
    }

    /// Adds a result, with what has been said of it. Returns false if it only completes the last result, as a
    /// jigsaw's grid completes its regions or the other way round.
    pub fn push(&mut self, mut puzzle: Result<Puzzle, Error>, line: usize) -> bool {
        self.prose.is_under_puzzle = true;
        self.prose.is_about_rules = false;
        self.prose.similar_lines = None;
        let regions_above = self.prose.regions_above.take();
        if let Ok(puzzle) = &puzzle
            && self.give_regions_to_last(puzzle.grid.cells(), line)
        {
            return false;
        }
        let earlier_count = self.out.len();
        if let Some(above) = regions_above {
            puzzle = puzzle.map(|puzzle| self.claim_regions(puzzle, above));
        }
        let note = self.prose.note.take();
        self.out.push(match (puzzle, self.prose.shape) {
            (Ok(puzzle), Some(shape)) => Ok(puzzle.noting(note).with_box(shape, "the text gives")),
            (Ok(puzzle), None) => Ok(puzzle.noting(note)),
            (Err(error), _) => Err(error.noting(note)),
        });
        self.out.len() > earlier_count
    }

    /// Adds a result that has a line to itself, and returns what [`Self::push`] does.
    pub fn push_line(&mut self, puzzle: Result<Puzzle, Error>, line: usize) -> bool {
        self.out.note_shape(false);
        self.push(puzzle.map_err(|error| error.on_line(line)), line)
    }

    /// Gives a grid the regions that stood above it, which then are no result of their own.
    fn claim_regions(&mut self, puzzle: Puzzle, above: RegionsAbove) -> Puzzle {
        if puzzle.grid.cells().len() != above.regions.0.len() {
            return puzzle;
        }
        let regions_as_grid = self.out.pop_if(|last| leftover::regions(last.grid.cells()).is_some());
        let puzzle = puzzle.with_regions(above.regions, format_args!("the text from line {}", above.line));
        match regions_as_grid {
            // How the labels were read is of no interest any more, but a title above them may be.
            Some(labels) => puzzle.noting(labels.notes.into_iter().filter(Note::is_of_ignored_rule)),
            None => puzzle,
        }
    }

    /// If `labels` are a jigsaw's regions, gives them to the last puzzle and returns true. Where that can't take
    /// them, they are kept for the next.
    fn give_regions_to_last(&mut self, labels: &[u8], line: usize) -> bool {
        let Some(regions) = leftover::regions(labels) else { return false };
        let can_take_them = |last: &Puzzle| {
            !self.prose.are_regions_above
                && last.grid.cells().len() == labels.len()
                && leftover::regions(last.grid.cells()).is_none()
        };
        let Some(puzzle) = self.out.pop_if(can_take_them) else {
            self.prose.are_regions_above = true;
            self.prose.regions_above = Some(RegionsAbove { regions, line });
            return false;
        };
        self.out.push(Ok(puzzle.with_regions(regions, format_args!("the text from line {line}"))));
        true
    }

    /// The annotation that a line is, if any. `has_waiting_grid` tells of a grid that hasn't been pushed yet.
    pub fn annotation_in(&self, line: &Line, has_waiting_grid: bool) -> Option<Annotation> {
        Annotation::read(line, has_waiting_grid || self.out.total() > 0)
    }

    /// Applies an annotation. All grids above it must have been pushed.
    pub fn annotate(&mut self, annotation: Annotation) {
        match annotation {
            Annotation::Boxes(shape) => {
                // The first shape may as well stand under its grid as above it.
                let is_first = self.prose.shape.is_none();
                let size = shape.rows.saturating_mul(shape.cols);
                self.out.amend(|puzzle| {
                    let applies = is_first && puzzle.grid.size() == size;
                    Ok(if applies { puzzle.with_box(shape, "the text gives") } else { puzzle })
                });
                self.prose.shape = Some(shape);
            }
            Annotation::Totals { line } => {
                self.out.amend(|puzzle| Ok(puzzle.noting([Note::totals(line)])));
            }
        }
    }

    /// Passes over some words, with a note if they may be about a rule.
    pub fn pass_over_words(&mut self, text: &str, line: usize) {
        if self.out.total() == 0 && !text.is_empty() {
            self.prose.has_titles = true;
        }
        let place = format_args!("line {line}");
        if let Some(note) = leftover::note_on_words(text, place) {
            self.add_note(note);
        } else if self.prose.is_about_rules && !rule_words::are_usual(text) {
            self.add_note(leftover::rules_in_words(place));
        }
        if is_heading_of_rules(text) {
            self.prose.is_about_rules = true;
        }
    }

    /// Passes over a line that is in no grid. Unless it is plain words, it may be a rule of the puzzle on either
    /// side, so both get a note.
    pub fn leave_over(&mut self, text: &str, line: usize) {
        let Some(note) = leftover::note_on_codes(text, line) else { return };
        self.out.amend(|puzzle| {
            let has_such_note = puzzle.notes.iter().any(Note::is_of_ignored_rule);
            Ok(if has_such_note { puzzle } else { puzzle.noting([note.clone()]) })
        });
        let keeps_earlier_note = self
            .prose
            .note
            .as_ref()
            .is_some_and(|earlier| earlier.is_of_ignored_rule() && !earlier.names_layout);
        if !keeps_earlier_note {
            self.prose.note = Some(note);
        }
    }

    /// Notes a comment that has about as many cells as a puzzle.
    fn note_commented_puzzle(&mut self, line: &Line) {
        let cells = line.comment.matches(|c: char| c.is_ascii_digit() || c == '.').count();
        if cells >= 81 - LENGTH_TOLERANCE && self.prose.note.is_none() {
            let detail = format!("the cells after `#` on line {} were taken for a comment", line.raw.number);
            self.prose.note = Some(Note::text_ignored(detail));
        }
    }

    /// Keeps a note for the next puzzle. In a text without titles, the last puzzle gets it too.
    fn add_note(&mut self, note: Note) {
        if !self.prose.has_titles {
            self.out.amend(|puzzle| Ok(puzzle.noting([note.clone()])));
        }
        // A note that only names a layout doesn't displace another.
        if !note.names_layout || self.prose.note.is_none() {
            self.prose.note = Some(note);
        }
    }

    /// Takes a comment, or a blank line. A blank line makes the prose just under a puzzle that puzzle's footer.
    pub fn take_blank(&mut self, line: &Line) {
        self.pass_over_words(&line.comment, line.raw.number);
        self.note_commented_puzzle(line);
        if line.comment.is_empty() && self.prose.is_under_puzzle {
            self.prose.is_under_puzzle = false;
            // Where puzzles have titles, the prose may belong to the next one all the same.
            let note_for_next = if self.prose.has_titles { self.prose.note.clone() } else { None };
            self.give_note_to_last();
            self.prose.note = note_for_next;
        }
    }

    /// Moves the waiting note to the last puzzle. If that has been handed out, the note becomes an error.
    fn give_note_to_last(&mut self) {
        let Some(note) = self.prose.note.take() else { return };
        let is_given = self.out.amend(|puzzle| Ok(puzzle.noting([note.clone()])));
        if !is_given {
            let detail = format!("this came after its puzzle had been answered: {}", note.detail);
            self.out.push_error(Error::grid(detail));
        }
    }

    /// Takes a line for a title or a footer, and notes whatever in it could bear on a puzzle.
    pub fn take_title(&mut self, line: &Line) {
        let text = line.text.trim();
        let number = line.raw.number;
        if text.is_empty() {
            self.take_blank(line);
            return;
        }
        if self.out.total() == 0 && self.prose.foreign.is_none() {
            self.prepare_errors_for_no_grid(line);
        }
        self.leave_over(text, number);
        self.pass_over_words(&line.in_full(), number);
        let is_as_long_as_puzzle = |string: &str| string.len().abs_diff(81) <= LENGTH_TOLERANCE;
        if !foreign::is_link(text) && leftover::stretches(text).any(is_as_long_as_puzzle) {
            self.add_note(leftover::second_string(format_args!("line {number}")));
        }
        self.note_commented_puzzle(line);
        self.count_similar_lines(text, number);
    }

    /// Keeps what is to be said about a title if no puzzle ever follows it.
    fn prepare_errors_for_no_grid(&mut self, title: &Line) {
        let number = title.raw.number;
        if self.prose.no_grid.is_none() {
            let quoted = quote(title.text.trim());
            let detail = format!("there is no grid; {quoted} isn't a row of cells. {WHERE_RULES_GO}");
            self.prose.no_grid = Some(Error::grid(detail).on_line(number));
        }
        self.prose.foreign = foreign::title(&title.in_full()).map(|error| error.on_line(number));
    }

    /// Records that a row has come, which ends the prose and parts what follows from the last puzzle.
    pub fn end_prose(&mut self) {
        self.prose.is_under_puzzle = false;
        self.prose.similar_lines = None;
    }

    /// Adds a line of prose to the run of similar lines, or starts a new run with it. Gives an error when the run
    /// becomes so long that it is likelier a grid in unknown signs than some titles.
    ///
    /// A line is *similar* to the first of the run if neither has letters, or else if both have equally many signs.
    /// A run also ends once it has as many lines as a grid would have rows.
    fn count_similar_lines(&mut self, text: &str, number: usize) {
        let width = count_signs(text);
        let has_letters = text.contains(char::is_alphabetic);
        let mut similar = match self.prose.similar_lines.take() {
            Some(similar) if similar.go_on_with(width, has_letters) => similar,
            _ => SimilarLines { first_number: number, first_text: text.into(), count: 0 },
        };
        similar.count += 1;
        // Only the line that reaches the threshold gives the error, and not each one after it.
        let reaches_threshold = similar.count == lines_that_suggest_grid(width, has_letters);
        let could_be_row = width <= *SIZES.end();
        if reaches_threshold && could_be_row {
            let advice = "write blanks as 0 or ., name other signs with `symbols`, and put a jigsaw's layout in `rules`";
            let detail = format!(
                "the lines from here on look like a grid, but {} isn't a row of cells; {advice}",
                quote(&similar.first_text)
            );
            self.out.push_error(Error::grid(detail).on_line(similar.first_number));
        }
        self.prose.similar_lines = Some(similar);
    }

    /// Ends the text. The last puzzle gets the waiting note, and prose without any puzzle is an error.
    pub fn finish(&mut self) {
        let error_for_no_grid = self.prose.foreign.take().or(self.prose.no_grid.take());
        if self.out.total() > 0 {
            self.give_note_to_last();
        } else if let Some(error) = error_for_no_grid {
            self.out.push_error(error);
        }
    }
}

/// Whether a text is a heading such as `Rules:`, which is one word and no sentence.
fn is_heading_of_rules(text: &str) -> bool {
    rule_words::speaks_of_rules(text)
        && words(text).filter(|word| word.contains(char::is_alphabetic)).count() == 1
}
