//! A grid, with what its text said beside it.

use std::borrow::Cow;

use super::notation::Notation;
use crate::model::{BoxShape, Cell, Digits, Grid};
use crate::note::Note;
use crate::rules::{Constraint, ConstraintKind, Rules};

/// What an operation works on: a grid, with whatever its text said beside it.
///
/// It parses from any text or JSON form, and converts from a [`Grid`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    /// Those that a record or a link carried.
    pub(crate) rules: Rules,
    /// The cells for which it lists the digits that are allowed.
    pub(crate) candidates: Vec<(Cell, Digits)>,
    /// A guess from the text, which any stated shape beats, and the note that goes with it.
    pub(super) drawn_box: Option<(BoxShape, Note)>,
    /// The symbols that it named for itself, and is answered in.
    pub(crate) notation: Option<Notation>,
    pub(super) notes: Vec<Note>,
}

impl Puzzle {
    /// With the symbols of its request, unless its text named its own.
    pub(crate) fn written_in(mut self, notation: &Notation) -> Self {
        self.notation.get_or_insert_with(|| notation.clone());
        self
    }

    /// The digits as they were read.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its own rules and candidates on top of the rules that were `asked` for, and its notes.
    pub(crate) fn under<'a>(&self, asked: &'a Rules) -> (Cow<'a, Rules>, Vec<Note>) {
        let (mut rules, notes) = self.as_board_under(Cow::Borrowed(asked));
        for &(cell, digits) in &self.candidates {
            let allowed = Constraint {
                digits: digits.iter().collect(),
                ..Constraint::new(ConstraintKind::Digits, [cell])
            };
            rules.to_mut().constraints.push(allowed);
        }
        (rules, notes)
    }

    /// The same for a player's board, whose candidates are marks and no rules.
    pub(crate) fn as_board_under<'a>(&self, mut rules: Cow<'a, Rules>) -> (Cow<'a, Rules>, Vec<Note>) {
        let mut notes = self.notes.clone();
        if self.rules != Rules::default() {
            let replaced = rules.to_mut().overlay(&self.rules).into_iter();
            let note = |name| {
                Note::rules_ignored(format!("the puzzle has its own `{name}`, in place of the request's"))
            };
            notes.extend(replaced.map(note));
        }
        if let Some((shape, note)) =
            self.drawn_box.as_ref().filter(|_| rules.box_shape.is_none() && rules.regions.is_none())
        {
            rules.to_mut().box_shape = Some(*shape);
            notes.push(note.clone());
        }
        (rules, notes)
    }

    pub(crate) fn has_own_rules(&self) -> bool {
        self.rules != Rules::default() || self.drawn_box.is_some() || !self.candidates.is_empty()
    }

    /// Whether there is nothing to it but its grid.
    pub(super) fn is_bare(&self) -> bool {
        !self.has_own_rules() && self.notation.is_none() && self.notes.is_empty()
    }

    /// Each note is kept once, and only a few in all.
    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        for note in notes {
            if self.notes.len() < 8 && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        self
    }

    /// Takes the boxes that `evidence` shows, unless they are the usual ones.
    pub(super) fn with_box(self, shape: BoxShape, evidence: &str) -> Self {
        let detail = format!("{evidence} boxes of {} rows by {} columns", shape.rows, shape.cols);
        let is_unusual = Some(shape) != BoxShape::squarest(self.grid.size());
        Self { drawn_box: is_unusual.then(|| (shape, Note::new("box_inferred", detail))), ..self }
    }

    /// Roughly how much memory it holds.
    pub(super) fn bytes(&self) -> usize {
        let notes = self.notes.iter().chain(self.drawn_box.as_ref().map(|(_, note)| note));
        let notes: usize = notes.map(|note| size_of::<Note>() + note.detail.len()).sum();
        let symbols = if self.notation.is_some() { 4 * self.grid.cells().len() } else { 0 };
        size_of::<Self>()
            + self.grid.cells().len()
            + notes
            + symbols
            + self.rules.bytes()
            + size_of_val(&self.candidates[..])
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            rules: Rules::default(),
            candidates: Vec::new(),
            drawn_box: None,
            notation: None,
            notes: Vec::new(),
        }
    }
}
