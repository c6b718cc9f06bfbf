//! The keys of f-puzzles that are rules, and what each becomes.

use std::collections::HashSet;

use super::drawings;
use super::entries::{
    DrawnRule, Form, direction, is_drawn_for_rule, is_hidden_cage, lines, own_places, place,
};
use crate::error::{Error, quote};
use crate::fields::Named;
use crate::format::cells::member;
use crate::format::editors::draft::{ImportedPuzzle, Place};
use crate::format::editors::recovery::Drawings;
use crate::format::editors::values::{boolean, digit, field, list, number, object, required};
use crate::format::raw_json::{Json, Members};
use crate::model::Cell;
use crate::note::Note;
use crate::rules::editors::Entry;
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

/// Gathers the rules of a puzzle, key by key.
pub struct RuleGatherer<'a> {
    draft: ImportedPuzzle,
    /// The keys with lists that have been read.
    keys: Vec<String>,
    minima: Vec<Cell>,
    maxima: Vec<Cell>,
    covered: Covered,
    /// The drawings are read last, as most only show a rule that has a key of its own.
    drawings: Vec<DrawnEntry<'a>>,
}

/// All that the keys of a puzzle hold.
pub struct Gathered {
    pub rules: Rules,
    pub notes: Vec<Note>,
    /// The drawings that show none of those rules.
    pub drawings: Drawings,
}

struct DrawnEntry<'a> {
    key: String,
    entry: Members<'a>,
}

/// The places and the lines that each kind of rule covers, which tell whether a drawing shows anything new.
#[derive(Default)]
struct Covered {
    places: HashSet<(u8, Place)>,
    lines: HashSet<(u8, Vec<Place>)>,
}

impl Covered {
    fn add_place(&mut self, kind: Kind, place: Place) {
        self.places.insert((kind as u8, place));
    }

    fn has_places(&self, kind: Kind, places: &[Place]) -> bool {
        places.iter().all(|&place| self.places.contains(&(kind as u8, place)))
    }

    fn add_line(&mut self, kind: Kind, line: &[Place]) {
        self.lines.insert((kind as u8, undirected(line)));
    }

    fn has_line(&self, kind: Kind, line: &[Place]) -> bool {
        self.lines.contains(&(kind as u8, undirected(line)))
    }
}

/// A line in a form that doesn't depend on the end from which it was drawn.
fn undirected(line: &[Place]) -> Vec<Place> {
    let mut places = line.to_vec();
    if line.iter().rev().lt(line) {
        places.reverse();
    }
    places
}

impl<'a> RuleGatherer<'a> {
    /// `with_candidates` are the cells that have given pencil marks, for which there may be drawings too.
    pub fn new(draft: ImportedPuzzle, with_candidates: impl Iterator<Item = Cell>) -> Self {
        let mut covered = Covered::default();
        for cell in with_candidates {
            covered.add_place(Kind::Digits, Place { row: cell.row + 1, col: cell.col + 1 });
        }
        Self {
            draft,
            keys: Vec::new(),
            minima: Vec::new(),
            maxima: Vec::new(),
            covered,
            drawings: Vec::new(),
        }
    }

    /// Reads a key whose `value` is neither false nor empty.
    pub fn read(&mut self, key: &str, value: Json<'a>) -> Result<(), Error> {
        if let Some(flag) = self.draft.rules.flag(|about| about.fpuzzles == Some(key)) {
            *flag = boolean(key, value)?;
            return Ok(());
        }
        match key {
            "diagonal+" => self.draft.has_rising_diagonal = boolean(key, value)?,
            "diagonal-" => self.draft.has_falling_diagonal = boolean(key, value)?,
            _ => self.read_list(key, value)?,
        }
        Ok(())
    }

    /// Reads a key that has a list of entries, or the key `negative`, which has a list of names.
    fn read_list(&mut self, key: &str, value: Json<'a>) -> Result<(), Error> {
        let form = Form::of(key);
        if form.is_none() && key != "negative" {
            return Err(Error::unsupported(format!("the f-puzzles rule {} isn't supported", quote(key))));
        }
        self.keys.push(key.into());
        let items = value.items(key, Ok).map_err(|error| error.within(key))?;
        for (index, item) in items.into_iter().enumerate() {
            let outcome = match form {
                Some(form) => self.read_entry(key, form, item),
                None => self.read_negative(item),
            };
            outcome.map_err(|error| in_key(key, error).within(index).within(key))?;
        }
        Ok(())
    }

    fn read_negative(&mut self, item: Json) -> Result<(), Error> {
        match item.text().as_deref() {
            Some("ratio") => self.draft.rules.non_ratio = true,
            Some("xv") => self.draft.rules.non_xv = true,
            // It only says that a right digit lifts no fog around it.
            Some("foglight") => {}
            _ => return Err(Error::unsupported(format!("the rule {item} isn't supported"))),
        }
        Ok(())
    }

    fn read_entry(&mut self, key: &str, form: Form, item: Json<'a>) -> Result<(), Error> {
        let entry = object(item)?;
        self.draft.budget.check()?;
        match form {
            Form::Constraint(kind, form) => self.read_constraints(key, kind, form, &entry),
            Form::KillerCage => {
                let cells = self.claim_own_cells(Kind::Sum, &entry)?;
                let sum = self.read_value(key, &entry);
                self.draft.add_cage(cells, sum)
            }
            Form::Drawing if key == "cage" && is_hidden_cage(&entry) => Ok(()),
            Form::Drawing => {
                self.drawings.push(DrawnEntry { key: key.into(), entry });
                Ok(())
            }
        }
    }

    /// Adds the constraints of a `kind` that one entry gives, in the way that its `form` says.
    fn read_constraints(&mut self, key: &str, kind: Kind, form: Entry, entry: &Members) -> Result<(), Error> {
        match form {
            Entry::Lines | Entry::NumberedLines => self.read_lines(key, kind, None, entry)?,
            Entry::LinesOf(value_for) => {
                self.read_lines(key, kind, Some(value_for(self.draft.max_digit)), entry)?
            }
            Entry::Diagonal if list(entry, "cells", Ok)?.is_empty() => {
                self.read_diagonal(key, kind, entry)?
            }
            Entry::Cell | Entry::Cells | Entry::Diagonal => {
                let cells = self.claim_own_cells(kind, entry)?;
                self.add_with_value(key, Constraint::new(kind, cells), entry)?;
            }
            Entry::Outside => {
                for clue in own_places(entry)? {
                    self.covered.add_place(kind, clue);
                    let cells = self.draft.pointed_at(clue, self.draft.inward(clue)?);
                    self.add_with_value(key, Constraint::new(kind, cells), entry)?;
                }
            }
            Entry::Pointers(unit) => {
                for cell in self.claim_own_cells(kind, entry)? {
                    self.draft.add_pointer(kind, cell, unit)?;
                }
            }
            Entry::Bulb => {
                let bulb = self.claim_own_cells(kind, entry)?;
                for line in lines(entry)? {
                    let line = self.claim_cells(kind, &line)?;
                    self.draft.add_arrow(kind, &bulb, &line)?;
                }
            }
            Entry::Clones => self.read_clones(kind, entry)?,
            Entry::Extremes { are_maxima } => {
                let cells = self.claim_own_cells(kind, entry)?;
                let extremes = if are_maxima { &mut self.maxima } else { &mut self.minima };
                extremes.extend(cells);
            }
        }
        Ok(())
    }

    /// Adds a constraint for each of an entry's lines. It has this `value`, unless the entry states another.
    fn read_lines(
        &mut self,
        key: &str,
        kind: Kind,
        value: Option<usize>,
        entry: &Members,
    ) -> Result<(), Error> {
        for line in lines(entry)? {
            self.covered.add_line(kind, &line);
            let cells = self.claim_cells(kind, &line)?;
            self.add_with_value(key, Constraint { value, ..Constraint::new(kind, cells) }, entry)?;
        }
        Ok(())
    }

    /// Adds a diagonal that is given only by a place in the margin and a direction.
    fn read_diagonal(&mut self, key: &str, kind: Kind, entry: &Members) -> Result<(), Error> {
        let step = direction(entry)?;
        let clue = place(required(entry, "cell")?)?;
        // This fails unless the clue is in the margin.
        self.draft.inward(clue)?;
        self.add_with_value(key, Constraint::new(kind, self.draft.pointed_at(clue, step)), entry)
    }

    /// Adds a constraint for each cell of an entry and its clone.
    fn read_clones(&mut self, kind: Kind, entry: &Members) -> Result<(), Error> {
        let cells = self.claim_own_cells(kind, entry)?;
        let clones = self.claim_cells(kind, &list(entry, "cloneCells", place)?)?;
        if cells.len() != clones.len() {
            return Err(Error::rules("`cells` and `cloneCells` differ in number"));
        }
        for (cell, clone) in cells.into_iter().zip(clones) {
            self.draft.add(Constraint::new(kind, [cell, clone]))?;
        }
        Ok(())
    }

    /// Reads an entry's `value`. One that is no number, such as `?`, gets a note.
    fn read_value(&mut self, key: &str, entry: &Members) -> Option<usize> {
        let value = field(entry, "value").filter(|value| value.source() != r#""""#)?;
        let found = match value.text().as_deref() {
            Some("V" | "v") if key == "xv" => Some(5),
            Some("X" | "x") if key == "xv" => Some(10),
            _ => number(value),
        };
        if found.is_none() {
            let detail = format!("a `{key}` has the value {value}, which was left aside");
            self.draft.notes.push(Note::rules_ignored(detail));
        }
        found
    }

    /// Gives a clue the value or the digits of its entry and adds it, unless those are missing or unreadable.
    fn add_with_value(&mut self, key: &str, mut clue: Constraint, entry: &Members) -> Result<(), Error> {
        let kind = clue.rule;
        let earlier_notes = self.draft.notes.len();
        if kind.takes("value") {
            clue.value = self.read_value(key, entry).or(clue.value);
        }
        let is_value_unreadable = self.draft.notes.len() > earlier_notes;
        if kind.takes("digits") {
            clue.digits = list(entry, "values", digit)?;
        }
        // The editor keeps clues whose number was never typed in. They say nothing.
        let is_blank = (kind.takes("value") && clue.value_for(self.draft.max_digit).is_none())
            || (kind.takes("digits") && clue.digits.is_empty());
        if is_blank || is_value_unreadable { Ok(()) } else { self.draft.add(clue) }
    }

    /// The cells at some places, which are recorded as covered by this `kind` of rule.
    fn claim_cells(&mut self, kind: Kind, places: &[Place]) -> Result<Vec<Cell>, Error> {
        let cells = places.iter().map(|&place| self.draft.cell(place)).collect::<Result<_, _>>()?;
        for &place in places {
            self.covered.add_place(kind, place);
        }
        Ok(cells)
    }

    /// [Claims](Self::claim_cells) an entry's `cells`, or its one `cell`.
    fn claim_own_cells(&mut self, kind: Kind, entry: &Members) -> Result<Vec<Cell>, Error> {
        self.claim_cells(kind, &own_places(entry)?)
    }

    /// Makes a rule of a drawing that is its only trace, as some programs drop the keys that they don't know.
    fn read_named_rule(&mut self, drawing: &DrawnEntry) -> Result<(), Error> {
        let entry = &drawing.entry;
        let Some(DrawnRule { key, kind, form }) = DrawnRule::of(entry) else { return Ok(()) };
        let is_only_trace = match (&*drawing.key, form) {
            ("line", Entry::Lines | Entry::NumberedLines | Entry::LinesOf(_)) => {
                lines(entry)?.iter().any(|line| !self.covered.has_line(kind, line))
            }
            // Rows, columns and boxes share their kind, so a cell that is known may still point another way.
            ("cage", Entry::Pointers(_)) => !self.keys.contains(&key),
            ("text", Entry::Outside) => {
                let is_new = own_places(entry).is_ok_and(|places| !self.covered.has_places(kind, &places));
                is_new && member(entry, "value").and_then(number).is_some()
            }
            _ => false,
        };
        if is_only_trace { self.read_constraints(&key, kind, form, entry) } else { Ok(()) }
    }

    /// Whether a drawing only shows rules that have been read.
    fn is_explained(&self, drawing: &Members) -> bool {
        let possible_kinds: Vec<Kind> = match DrawnRule::of(drawing) {
            Some(rule) => vec![rule.kind],
            // It names a rule that isn't known.
            None if member(drawing, "fromConstraint").is_some() => Vec::new(),
            None => Kind::ALL.into(),
        };
        // A drawing without the mark of a rule must follow a rule's line exactly.
        let is_for_rule = is_drawn_for_rule(drawing);
        let shows = |shape: &[Place], kind: Kind| {
            (is_for_rule && self.covered.has_places(kind, shape)) || self.covered.has_line(kind, shape)
        };
        let shapes = lines(drawing).unwrap_or_else(|_| vec![own_places(drawing).unwrap_or_default()]);
        shapes.iter().all(|shape| possible_kinds.iter().any(|&kind| shows(shape, kind)))
    }

    /// Reads the rules that drawings name, and returns the drawings that belong to no rule so far.
    fn read_drawings(&mut self) -> Result<Drawings, Error> {
        let entries = std::mem::take(&mut self.drawings);
        for drawing in &entries {
            self.read_named_rule(drawing).map_err(|error| in_key(&drawing.key, error).without_pointer())?;
        }
        let mut unexplained = Drawings::default();
        for DrawnEntry { key, entry } in &entries {
            self.draft.budget.check()?;
            if !self.is_explained(entry) {
                drawings::add(key, entry, self.draft.extent, &mut unexplained);
            }
        }
        Ok(unexplained)
    }

    /// Adds the rules that depend on several keys or entries.
    pub fn finish(mut self) -> Result<Gathered, Error> {
        let drawings = self.read_drawings()?;
        let Self { mut draft, minima, maxima, .. } = self;
        if draft.rules.non_ratio && draft.rules.constraints.iter().any(Constraint::is_unusual_dot) {
            return Err(Error::unsupported(
                "`negative` isn't supported beside dots with other values than the default",
            ));
        }
        // Such a puzzle is well-formed, but has regions that a player must find or that are only drawn.
        if draft.rules.latin && draft.rules.constraints.iter().any(|line| line.rule == Kind::RegionSum) {
            return Err(Error::unsupported(
                "a `regionsumline` isn't supported on a grid whose cells aren't all divided into regions",
            ));
        }
        draft.add_extremes(Kind::Greater, &minima, false)?;
        draft.add_extremes(Kind::Greater, &maxima, true)?;
        let (rules, notes) = draft.finish();
        Ok(Gathered { rules, notes, drawings })
    }
}

/// Starts an error's message with the key that it is about.
fn in_key(key: &str, error: Error) -> Error {
    Error { detail: format!("in `{key}`, {}", error.detail), ..error }
}
