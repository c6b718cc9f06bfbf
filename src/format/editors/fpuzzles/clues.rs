//! The keys of f-puzzles that are rules, and what each becomes.

use std::collections::HashSet;

use crate::error::{Error, quote};
use crate::fields::Named;
use crate::format::cells::member;
use crate::format::editors::draft::{Draft, Place};
use crate::format::editors::values::{digit, field, list, number, object, required};
use crate::format::raw_json::{Json, Members};
use crate::format::rule_words;
use crate::model::Cell;
use crate::note::Note;
use crate::rules::editors::{Entry, key_for};
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

/// What the entries under a key are.
#[derive(Clone, Copy)]
enum Form {
    Constraint(Kind, Entry),
    KillerCage,
    Drawing,
}

fn form_of(key: &str) -> Option<Form> {
    let of_kind = |&kind: &Kind| {
        let &(_, entry) = kind.definition().fpuzzles.iter().find(|known| key_for(known.0) == key)?;
        Some(Form::Constraint(kind, entry))
    };
    match key {
        "killercage" => Some(Form::KillerCage),
        "cage" | "line" | "circle" | "rectangle" | "text" => Some(Form::Drawing),
        _ => Kind::ALL.iter().find_map(of_kind),
    }
}

/// What the editor's extensions put on the drawings that they add for their own rules.
const DRAWN_FOR_RULE: [&str; 3] = ["fromConstraint", "fromRangskSolver", "isNewConstraint"];

/// Whether a key of SudokuPad's metadata changes the rules.
pub fn is_rule_switch(key: &str) -> bool {
    key == "norowcol" || rule_words::named_by_field(key).is_some()
}

/// Whether a cage is SudokuPad's way to light fog, or to carry a title or the like, and so is never drawn.
fn is_hidden_cage(entry: &Members) -> bool {
    let value = member(entry, "value").and_then(Json::text).unwrap_or_default();
    let is_metadata =
        |(key, _): (&str, _)| key.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_rule_switch(key);
    matches!(&*value, "FOW" | "FOGLIGHT") || value.split_once(": ").is_some_and(is_metadata)
}

pub struct Clues<'a> {
    draft: Draft,
    keys: Vec<String>,
    /// The cells marked as a minimum, and as a maximum.
    extremes: [Vec<Cell>; 2],
    /// The places and the lines that each kind of rule has.
    ruled: HashSet<(u8, Place)>,
    lines: HashSet<(u8, Vec<Place>)>,
    /// With their keys. They are read last, as most only show a rule that has a key of its own.
    drawings: Vec<(String, Members<'a>)>,
}

fn place(json: Json) -> Result<Place, Error> {
    let text = json.text().unwrap_or_default();
    let parts = text.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
    let place = parts.and_then(|(row, col)| Some((row.parse().ok()?, col.parse().ok()?)));
    place.ok_or_else(|| Error::rules(format!("{json} isn't a cell like \"R1C5\"")))
}

/// Its `cells`, or its one `cell`.
fn own_places(entry: &Members) -> Result<Vec<Place>, Error> {
    match field(entry, "cells") {
        Some(_) => list(entry, "cells", place),
        None => Ok(vec![place(required(entry, "cell")?).map_err(|error| error.within("cell"))?]),
    }
}

fn lines(entry: &Members) -> Result<Vec<Vec<Place>>, Error> {
    required(entry, "lines").and_then(|_| list(entry, "lines", |line| line.items("a line", place)))
}

/// The same whichever way a line was drawn.
fn undirected(line: &[Place]) -> Vec<Place> {
    line.to_vec().min(line.iter().rev().copied().collect())
}

impl<'a> Clues<'a> {
    /// The `listed` cells have candidates.
    pub fn new(draft: Draft, listed: impl Iterator<Item = Cell>) -> Self {
        let ruled = listed.map(|cell| (Kind::Digits as u8, (cell.row + 1, cell.col + 1))).collect();
        let (keys, extremes, lines, drawings) = Default::default();
        Self { draft, keys, extremes, ruled, lines, drawings }
    }

    /// Reads a key whose `value` is neither false nor empty.
    pub fn read(&mut self, key: &str, value: Json<'a>) -> Result<(), Error> {
        let flag = match (key, self.draft.rules.flag(|about| about.fpuzzles == Some(key))) {
            (_, Some(flag)) => flag,
            ("diagonal+", _) => &mut self.draft.diagonals[0],
            ("diagonal-", _) => &mut self.draft.diagonals[1],
            _ => return self.read_list(key, value),
        };
        let refuse = || Error::rules(format!("`{key}` must be true or false, not {value}")).within(key);
        *flag = value.boolean().ok_or_else(refuse)?;
        Ok(())
    }

    fn read_list(&mut self, key: &str, value: Json<'a>) -> Result<(), Error> {
        let form = form_of(key);
        if form.is_none() && key != "negative" {
            return Err(Error::unsupported(format!("the f-puzzles rule {} isn't supported", quote(key))));
        }
        self.keys.push(key.into());
        for (index, item) in value.items(key, Ok).map_err(|error| error.within(key))?.into_iter().enumerate()
        {
            let read = match form {
                Some(form) => object(item).and_then(|entry| self.read_entry(key, form, &entry)),
                None => self.read_negative(item),
            };
            read.map_err(|error| in_key(key, error).within(index).within(key))?;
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

    fn read_entry(&mut self, key: &str, form: Form, entry: &Members<'a>) -> Result<(), Error> {
        self.draft.budget.check()?;
        match form {
            Form::Constraint(kind, form) => self.read_constraints(key, kind, form, entry),
            Form::KillerCage => {
                let (cells, sum) = (self.cells(Kind::Sum, &own_places(entry)?)?, self.value(key, entry));
                self.draft.add_cage(cells, sum)
            }
            Form::Drawing => {
                self.drawings
                    .extend((key != "cage" || !is_hidden_cage(entry)).then(|| (key.into(), entry.clone())));
                Ok(())
            }
        }
    }

    fn read_constraints(&mut self, key: &str, kind: Kind, form: Entry, entry: &Members) -> Result<(), Error> {
        let mut own = || self.cells(kind, &own_places(entry)?);
        match form {
            Entry::Lines | Entry::NumberedLines | Entry::LinesOf(_) => {
                lines(entry)?.iter().try_for_each(|line| {
                    self.lines.insert((kind as u8, undirected(line)));
                    let cells = self.cells(kind, line)?;
                    let value = if let Entry::LinesOf(value) = form {
                        Some(value(self.draft.max_digit))
                    } else {
                        None
                    };
                    self.add_with_value(key, Constraint { value, ..Constraint::new(kind, cells) }, entry)
                })
            }
            Entry::Diagonal if list(entry, "cells", Ok)?.is_empty() => {
                let step = match required(entry, "direction")?.text().as_deref() {
                    Some("UL") => [-1, -1],
                    Some("UR") => [-1, 1],
                    Some("DL") => [1, -1],
                    Some("DR") => [1, 1],
                    _ => return Err(Error::rules("`direction` must be UL, UR, DL or DR").within("direction")),
                };
                let clue = place(required(entry, "cell")?)?;
                self.draft.inward(clue)?;
                self.add_with_value(key, Constraint::new(kind, self.draft.pointed_at(clue, step)), entry)
            }
            Entry::Cell | Entry::Cells | Entry::Diagonal => {
                let constraint = Constraint::new(kind, own()?);
                self.add_with_value(key, constraint, entry)
            }
            Entry::Outside => own_places(entry)?.into_iter().try_for_each(|clue| {
                self.ruled.insert((kind as u8, clue));
                let cells = self.draft.pointed_at(clue, self.draft.inward(clue)?);
                self.add_with_value(key, Constraint::new(kind, cells), entry)
            }),
            Entry::Pointers(unit) => {
                own()?.into_iter().try_for_each(|cell| self.draft.add_pointer(kind, cell, unit))
            }
            Entry::Bulb => {
                let bulb = own()?;
                lines(entry)?.iter().try_for_each(|line| {
                    let line = self.cells(kind, line)?;
                    self.draft.add_arrow(kind, &bulb, &line)
                })
            }
            Entry::Clones => {
                let (cells, clones) = (own()?, self.cells(kind, &list(entry, "cloneCells", place)?)?);
                if cells.len() != clones.len() {
                    return Err(Error::rules("`cells` and `cloneCells` differ in number"));
                }
                cells
                    .into_iter()
                    .zip(clones)
                    .try_for_each(|(a, b)| self.draft.add(Constraint::new(kind, [a, b])))
            }
            Entry::Extremes { are_maxima } => {
                own().map(|cells| self.extremes[usize::from(are_maxima)].extend(cells))
            }
        }
    }

    /// An entry's `value`. One that is no number, such as `?`, gets a note.
    fn value(&mut self, key: &str, entry: &Members) -> Option<usize> {
        let value = member(entry, "value").filter(|value| !value.is_null() && value.source() != "\"\"")?;
        let found = match value.text().as_deref() {
            Some("V" | "v") if key == "xv" => Some(5),
            Some("X" | "x") if key == "xv" => Some(10),
            _ => number(value),
        };
        if found.is_none() {
            self.draft
                .notes
                .push(Note::rules_ignored(format!("a `{key}` has the value {value}, which was left aside")));
        }
        found
    }

    fn add_with_value(&mut self, key: &str, mut clue: Constraint, entry: &Members) -> Result<(), Error> {
        let (kind, notes) = (clue.rule, self.draft.notes.len());
        if kind.takes("value") {
            clue.value = self.value(key, entry).or(clue.value);
        }
        if kind.takes("digits") {
            clue.digits = list(entry, "values", digit)?;
        }
        // The editor keeps clues whose number was never typed in. They say nothing.
        let is_blank = (kind.takes("value") && clue.value_for(self.draft.max_digit).is_none())
            || (kind.takes("digits") && clue.digits.is_empty());
        if is_blank || self.draft.notes.len() > notes { Ok(()) } else { self.draft.add(clue) }
    }

    fn cells(&mut self, kind: Kind, places: &[Place]) -> Result<Vec<Cell>, Error> {
        let cells = places.iter().map(|&place| self.draft.cell(place)).collect::<Result<_, _>>()?;
        self.ruled.extend(places.iter().map(|&place| (kind as u8, place)));
        Ok(cells)
    }

    /// The rule that a drawing says it is for.
    fn rule_of(entry: &Members) -> Option<(String, Kind, Entry)> {
        let key = key_for(&member(entry, "fromConstraint")?.text()?);
        if let Form::Constraint(kind, form) = form_of(&key)? { Some((key, kind, form)) } else { None }
    }

    /// Makes a rule of a drawing that is its only trace, as some programs keep no key that they don't know.
    fn revive(&mut self, drawn_as: &str, entry: &Members) -> Result<(), Error> {
        let Some((key, kind, form)) = Self::rule_of(entry) else { return Ok(()) };
        let is_new = |place| !self.ruled.contains(&(kind as u8, place));
        let are_new = || own_places(entry).is_ok_and(|places| places.into_iter().any(is_new));
        let is_only_trace = match (drawn_as, form) {
            ("line", Entry::Lines | Entry::NumberedLines | Entry::LinesOf(_)) => {
                lines(entry)?.iter().any(|line| !self.lines.contains(&(kind as u8, undirected(line))))
            }
            // Rows, columns and boxes share their kind, so a cell that is known may still point another way.
            ("cage", Entry::Pointers(_)) => !self.keys.contains(&key),
            ("text", Entry::Outside) => are_new() && member(entry, "value").and_then(number).is_some(),
            _ => false,
        };
        if is_only_trace { self.read_constraints(&key, kind, form, entry) } else { Ok(()) }
    }

    /// Whether a drawing only shows a rule that has been read.
    fn is_explained(&self, entry: &Members) -> bool {
        let is_named = member(entry, "fromConstraint").is_some();
        let kinds =
            if is_named { Vec::from_iter(Self::rule_of(entry).map(|rule| rule.1)) } else { Kind::ALL.into() };
        let is_for_rule = DRAWN_FOR_RULE
            .iter()
            .filter_map(|mark| field(entry, mark))
            .any(|mark| mark.boolean() != Some(false));
        let shapes = lines(entry).unwrap_or_else(|_| vec![own_places(entry).unwrap_or_default()]);
        shapes.iter().map(|places| undirected(places)).all(|places| {
            kinds.iter().map(|&kind| kind as u8).any(|kind| {
                (is_for_rule && places.iter().all(|&place| self.ruled.contains(&(kind, place))))
                    || self.lines.contains(&(kind, places.clone()))
            })
        })
    }

    /// Adds the rules that depend on several keys or entries.
    pub fn finish(mut self) -> Result<(Rules, Vec<Note>), Error> {
        let drawings = std::mem::take(&mut self.drawings);
        for (key, entry) in &drawings {
            self.revive(key, entry).map_err(|error| in_key(key, error).without_pointer())?;
        }
        for (key, entry) in &drawings {
            self.draft.budget.check()?;
            if !self.is_explained(entry) {
                self.draft
                    .notes
                    .push(Note::rules_ignored(format!("a `{key}` that belongs to no rule was left aside")));
            }
        }
        let Self { mut draft, extremes, .. } = self;
        if draft.rules.non_ratio && draft.rules.constraints.iter().any(Constraint::is_unusual_dot) {
            return Err(Error::unsupported(
                "`negative` isn't supported beside dots with other values than the default",
            ));
        }
        for (marked, are_maxima) in extremes.iter().zip([false, true]) {
            draft.add_extremes(Kind::Greater, marked, are_maxima)?;
        }
        Ok(draft.finish())
    }
}

fn in_key(key: &str, error: Error) -> Error {
    Error { detail: format!("in `{key}`, {}", error.detail), ..error }
}
