//! A grid, with what its text said beside it.

use std::borrow::Cow;
use std::fmt::Display;

use super::caption::Caption;
use super::carried::KeptRecord;
use super::notation::Notation;
use super::rule_words;
use crate::model::{BoxShape, Cell, Digits, Grid};
use crate::note::Note;
use crate::rules::{Constraint, ConstraintKind, Layout, Regions, Rules};

/// A puzzle keeps no more notes than this, apart from its first about an ignored rule.
const MOST_NOTES: usize = 8;

/// What an operation works on: a grid, with whatever its text said beside it.
///
/// It parses from any text or JSON form, and converts from a [`Grid`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    /// The rules that a record or a link carried.
    pub(crate) rules: Rules,
    /// The cells for which it lists the digits that are allowed.
    pub(crate) candidates: Vec<(Cell, Digits)>,
    /// What the text shows of the board, and the note that says so. It counts only if no rules state the board.
    pub(super) shown: Option<(Shown, Note)>,
    /// The original puzzle, where a record has that beside a player's board.
    pub(crate) givens: Option<Box<Puzzle>>,
    /// The symbols that it named for itself, and is answered in.
    pub(crate) notation: Option<Notation>,
    /// The text of its record's solution column, where it is the only puzzle. A batch keeps whole records instead.
    pub(crate) solution_column: Option<String>,
    pub(crate) caption: Caption,
    /// Whether it comes from a link of ours that is known to carry all its rules.
    pub(super) is_from_whole_link: bool,
    pub(crate) published: Option<Box<Published>>,
    pub(crate) notes: Vec<Note>,
}

/// What an editor's link has beside the rules that we read, and that can show them to be too few.
#[derive(Clone, Debug)]
pub struct Published {
    /// Its rules in words, unless they are only the usual ones.
    pub words: Option<String>,
    /// The setter's own digit for each cell, or 0 where it has none.
    pub solution: Option<Vec<u8>>,
    /// Whether its format has a way to state rules. If not, a setter may have told them elsewhere.
    pub can_state_rules: bool,
}

impl Published {
    /// `None` if there is no solution, and the words are missing or only the usual ones.
    pub(super) fn new(words: Option<&str>, solution: Option<Vec<u8>>) -> Option<Box<Self>> {
        let words = words.filter(|words| !rule_words::are_usual(words)).map(String::from);
        (words.is_some() || solution.is_some())
            .then(|| Box::new(Self { words, solution, can_state_rules: true }))
    }
}

/// What can be told of a board from the way that its text is drawn.
#[derive(Clone, Debug)]
pub(super) enum Shown {
    Boxes(BoxShape),
    Regions(Regions),
    Samurai,
}

impl Puzzle {
    /// Gives the puzzle the `notation` of its request, unless its text named its own symbols.
    pub(crate) fn written_in(mut self, notation: &Notation) -> Self {
        self.notation.get_or_insert_with(|| notation.clone());
        self
    }

    /// The digits as they were read.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rules that hold for this puzzle, and the notes on its reading. Its own rules and its candidates come on top
    /// of the rules that were `asked` for.
    pub(crate) fn under<'a>(&self, asked: &'a Rules) -> (Cow<'a, Rules>, Vec<Note>) {
        let (mut rules, mut notes) = self.as_board_under(Cow::Borrowed(asked));
        if self.givens.is_some() {
            notes.push(Note::text_ignored("the record's `givens` were left aside"));
        }
        for &(cell, digits) in &self.candidates {
            let allowed = Constraint {
                digits: digits.iter().collect(),
                ..Constraint::new(ConstraintKind::Digits, [cell])
            };
            rules.to_mut().constraints.push(allowed);
        }
        (rules, notes)
    }

    /// The rules that hold for a player's board, and the notes on its reading. Its own rules come on top of the given
    /// `rules`. Its candidates are pencil marks, and so add none.
    pub(crate) fn as_board_under<'a>(&self, mut rules: Cow<'a, Rules>) -> (Cow<'a, Rules>, Vec<Note>) {
        let mut notes = self.notes.clone();
        if self.rules != Rules::default() {
            let replaced = rules.to_mut().overlay(&self.rules);
            for name in replaced {
                notes.push(Note::rules_ignored(format!(
                    "the puzzle has its own `{name}`, in place of the request's"
                )));
            }
        }
        let is_board_stated =
            rules.box_shape.is_some() || rules.regions.is_some() || rules.latin || rules.layout.is_some();
        if !is_board_stated && let Some((shown, note)) = &self.shown {
            match shown {
                Shown::Boxes(shape) => rules.to_mut().box_shape = Some(*shape),
                Shown::Regions(regions) => rules.to_mut().regions = Some(regions.clone()),
                Shown::Samurai => rules.to_mut().layout = Some(Layout::Samurai),
            }
            notes.push(note.clone());
        }
        // A title that names a layout needs no warning once the puzzle has one.
        if rules.layout.is_some() {
            notes.retain(|note| !note.names_layout);
        }
        (rules, notes)
    }

    /// The givens that were `asked` for, or else those that its record had.
    pub(crate) fn givens_or<'a>(&'a self, asked: &'a Option<Self>) -> Option<&'a Self> {
        asked.as_ref().or(self.givens.as_deref())
    }

    pub(crate) fn has_own_rules(&self) -> bool {
        self.rules != Rules::default() || self.shown.is_some() || !self.candidates.is_empty()
    }

    /// Whether there is nothing to it but its grid.
    pub(super) fn is_bare(&self) -> bool {
        !self.has_own_rules()
            && self.notation.is_none()
            && self.givens.is_none()
            && self.notes.is_empty()
            && self.published.is_none()
            && self.caption == Caption::default()
    }

    /// Adds notes, each once and only a few in all. The first about an ignored rule is always kept, as answers depend on it.
    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        for note in notes {
            let is_first_of_rule =
                note.is_of_ignored_rule() && !self.notes.iter().any(Note::is_of_ignored_rule);
            if (self.notes.len() < MOST_NOTES || is_first_of_rule) && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        self
    }

    /// Takes the `text` of a field, if its `name` is that of a part of a caption.
    pub(super) fn captioned<'a>(mut self, name: &str, text: impl FnOnce() -> Option<Cow<'a, str>>) -> Self {
        let note = self.caption.read(name, text);
        self.noting(note)
    }

    /// Takes the boxes that its text shows, unless they are the usual ones. `evidence` is the start of the note on that.
    pub(super) fn with_box(self, shape: BoxShape, evidence: &str) -> Self {
        let detail = format!("{evidence} boxes of {} rows by {} columns", shape.rows, shape.cols);
        let is_unusual = Some(shape) != BoxShape::squarest(self.grid.size());
        Self { shown: is_unusual.then(|| (Shown::Boxes(shape), Note::new("box_inferred", detail))), ..self }
    }

    /// Takes the jigsaw's layout that stands in some `place`.
    pub(super) fn with_regions(self, regions: Regions, place: impl Display) -> Self {
        let note = Note::new("regions_inferred", format!("{place} was found to hold a jigsaw's layout"));
        Self { shown: Some((Shown::Regions(regions), note)), ..self }
    }

    pub(super) fn with_samurai_layout(self) -> Self {
        let note = Note::new("layout_inferred", "the 21×21 cells were read as the five grids of a `samurai`");
        Self { shown: Some((Shown::Samurai, note)), ..self }
    }

    /// Keeps the solution column of its `record`, if that has one.
    pub(super) fn with_solution_of(self, record: KeptRecord) -> Self {
        let solution_column = record.solution().map(|column| String::from_utf8_lossy(&column.text()).into());
        Self { solution_column, ..self }
    }

    pub(super) fn is_full(&self) -> bool {
        !self.grid.cells().contains(&0)
    }

    /// Whether it has every digit of an `earlier` one.
    pub(crate) fn extends(&self, earlier: &Self) -> bool {
        let cells = self.grid.cells();
        self.grid.extent() == earlier.grid.extent()
            && earlier.grid.entries().all(|(cell, digit)| cells[cell] == digit)
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            rules: Rules::default(),
            candidates: Vec::new(),
            shown: None,
            givens: None,
            notation: None,
            solution_column: None,
            caption: Caption::default(),
            is_from_whole_link: false,
            published: None,
            notes: Vec::new(),
        }
    }
}
