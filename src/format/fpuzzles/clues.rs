//! The keys of f-puzzles that are rules, and what each becomes.

use std::collections::HashSet;

use super::values::{number, object};
use crate::error::{Error, quote};
use crate::fields::{Field, Named};
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members};
use crate::format::rule_words;
use crate::model::{BoxShape, Cell, Extent, RuleName, order};
use crate::note::Note;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind, Entry, MOST_CELLS_IN_ALL, RuleSlot, Rules};

/// What the entries under a key are.
#[derive(Clone, Copy)]
enum Form {
    Constraint(Kind, Entry),
    KillerCage,
    Drawing,
}

fn form_of(key: &str) -> Option<Form> {
    let of_kind = |&kind: &Kind| {
        let &(_, entry) = kind.definition().fpuzzles.iter().find(|known| known.0 == key)?;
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

/// A row and a column, counted from 1, so that 0 is the margin.
type Place = (usize, usize);

#[derive(Default)]
pub struct Clues {
    size: usize,
    rules: Rules,
    notes: Vec<Note>,
    /// How many cells have been named so far.
    named: usize,
    /// The rising diagonal, and the falling one.
    diagonals: [bool; 2],
    /// The cells marked as a minimum, and as a maximum.
    extremes: [Vec<Cell>; 2],
    /// The places and the lines that rules have.
    ruled: HashSet<Place>,
    lines: HashSet<Vec<Place>>,
    /// The key and the places of each drawing, and whether it says that it is a rule's.
    drawings: Vec<(String, Vec<Place>, bool)>,
}

fn place(json: Json) -> Result<Place, Error> {
    let text = json.text().unwrap_or_default();
    let parts = text.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
    let place = parts.and_then(|(row, col)| Some((row.parse().ok()?, col.parse().ok()?)));
    place.ok_or_else(|| Error::rules(format!("{json} isn't a cell like \"R1C5\"")))
}

/// Those of a field with one, or with a list.
fn places(entry: &Members, name: &str) -> Result<Vec<Place>, Error> {
    let value = member(entry, name).ok_or_else(|| Error::rules(format!("the field `{name}` is missing")))?;
    let places = if value.is_list() { value.items(name, place) } else { place(value).map(|one| vec![one]) };
    places.map_err(|error| error.within(name))
}

fn lines(entry: &Members) -> Result<Vec<Vec<Place>>, Error> {
    let lines = member(entry, "lines").ok_or_else(|| Error::rules("the field `lines` is missing"))?;
    lines.items("lines", |line| line.items("a line", place)).map_err(|error| error.within("lines"))
}

impl Clues {
    pub fn new(size: usize, rules: Rules) -> Self {
        Self { size, rules, ..Self::default() }
    }

    /// Reads a key whose `value` is neither false nor empty.
    pub fn read(&mut self, key: &str, value: Json) -> Result<(), Error> {
        let place = Rules::ABOUT.iter().position(|about| about.fpuzzles == Some(key));
        let flag = match (key, place.map(|place| self.rules.fields().swap_remove(place))) {
            (_, Some(Field { slot: RuleSlot::Flag(flag), .. })) => flag,
            ("diagonal+", _) => &mut self.diagonals[0],
            ("diagonal-", _) => &mut self.diagonals[1],
            _ => return self.read_list(key, value),
        };
        let refuse = || Error::rules(format!("`{key}` must be true or false, not {value}")).within(key);
        *flag = value.boolean().ok_or_else(refuse)?;
        Ok(())
    }

    fn read_list(&mut self, key: &str, value: Json) -> Result<(), Error> {
        let form = form_of(key);
        if form.is_none() && key != "negative" {
            return Err(Error::unsupported(format!("the f-puzzles rule {} isn't supported", quote(key))));
        }
        for (index, item) in value.items(key, Ok).map_err(|error| error.within(key))?.into_iter().enumerate()
        {
            let read = match form {
                Some(form) => object(item).and_then(|entry| self.read_entry(key, form, &entry)),
                None => self.read_negative(item),
            };
            let named = |error: Error| Error { detail: format!("in `{key}`, {}", error.detail), ..error };
            read.map_err(|error| named(error).within(index).within(key))?;
        }
        Ok(())
    }

    fn read_negative(&mut self, item: Json) -> Result<(), Error> {
        match item.text().as_deref() {
            Some("ratio") => self.rules.non_ratio = true,
            Some("xv") => self.rules.non_xv = true,
            _ => return Err(Error::unsupported(format!("the rule {item} isn't supported"))),
        }
        Ok(())
    }

    fn read_entry(&mut self, key: &str, form: Form, entry: &Members) -> Result<(), Error> {
        let own = || places(entry, if member(entry, "cells").is_some() { "cells" } else { "cell" });
        match form {
            Form::Constraint(kind, Entry::Lines) => {
                for line in lines(entry)? {
                    self.add_with_value(key, kind, &line, entry)?;
                    self.lines.insert(line);
                }
            }
            Form::Constraint(kind, Entry::Cells) => self.add_with_value(key, kind, &own()?, entry)?,
            Form::Constraint(kind, Entry::Outside) => {
                for clue in own()? {
                    self.ruled.insert(clue);
                    self.add_with_value(key, kind, &self.line_beside(clue)?, entry)?;
                }
            }
            Form::Constraint(kind, Entry::Pointers(unit)) => {
                for cell in self.cells(&own()?)? {
                    let unit = self.unit_of(cell, unit)?;
                    let value = unit.iter().position(|&other| other == cell).map(|place| place + 1);
                    self.rules
                        .constraints
                        .push(Constraint { value, ..Constraint::new(kind, [&[cell], &unit[..]].concat()) });
                }
            }
            Form::KillerCage => {
                let cage =
                    Cage { cells: self.cells(&own()?)?, sum: self.value(key, entry).filter(|&sum| sum > 0) };
                self.rules.cages.push(cage);
            }
            Form::Constraint(kind, Entry::Bulb) => {
                // A bulb of several cells is read as a number is, in whatever order it was drawn.
                let mut bulb = own()?;
                order::sort(&mut bulb);
                for line in lines(entry)?.into_iter().filter(|line| line.len() > 1) {
                    self.add(kind, &[&bulb, &line[1..]].concat())?.bulb =
                        Some(bulb.len()).filter(|&count| count != 1);
                }
            }
            Form::Constraint(kind, Entry::Clones) => {
                let (cells, clones) = (own()?, places(entry, "cloneCells")?);
                if cells.len() != clones.len() {
                    return Err(Error::rules("`cells` and `cloneCells` differ in number"));
                }
                cells.into_iter().zip(clones).try_for_each(|(a, b)| self.add(kind, &[a, b]).map(drop))?;
            }
            Form::Constraint(_, Entry::Extremes { are_maxima }) => {
                let cells = self.cells(&own()?)?;
                self.extremes[usize::from(are_maxima)].extend(cells);
            }
            Form::Drawing if key == "cage" && is_hidden_cage(entry) => {}
            Form::Drawing => {
                let is_for_rule = DRAWN_FOR_RULE.iter().any(|mark| member(entry, mark).is_some());
                let shapes = lines(entry).unwrap_or_else(|_| vec![own().unwrap_or_default()]);
                self.drawings.extend(shapes.into_iter().map(|places| (key.into(), places, is_for_rule)));
            }
        }
        Ok(())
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
            self.notes
                .push(Note::rules_ignored(format!("a `{key}` has the value {value}, which was left aside")));
        }
        found
    }

    fn add_with_value(
        &mut self,
        key: &str,
        kind: Kind,
        places: &[Place],
        entry: &Members,
    ) -> Result<(), Error> {
        let notes = self.notes.len();
        let value = if kind.takes("value") { self.value(key, entry) } else { None };
        let digit = |json: Json| {
            number(json)
                .and_then(|digit| digit.try_into().ok())
                .ok_or_else(|| Error::rules(format!("{json} isn't a digit")))
        };
        let digits =
            member(entry, "values").filter(|_| kind.takes("digits")).map(|list| list.items("values", digit));
        let digits = digits.transpose()?.unwrap_or_default();
        let clue = Constraint { value, digits, ..Constraint::new(kind, self.cells(places)?) };
        // The editor keeps clues whose number was never typed in. They say nothing.
        let is_blank = (kind.takes("value") && clue.value_for(self.size).is_none())
            || (kind.takes("digits") && clue.digits.is_empty());
        self.rules.constraints.extend((!is_blank && self.notes.len() == notes).then_some(clue));
        Ok(())
    }

    fn add(&mut self, kind: Kind, places: &[Place]) -> Result<&mut Constraint, Error> {
        let (cells, index) = (self.cells(places)?, self.rules.constraints.len());
        self.rules.constraints.push(Constraint::new(kind, cells));
        Ok(&mut self.rules.constraints[index])
    }

    fn cells(&mut self, places: &[Place]) -> Result<Vec<Cell>, Error> {
        let size = self.size;
        self.named += places.len().max(1);
        if self.named > MOST_CELLS_IN_ALL {
            return Err(Error::rules(format!("the rules name more than {MOST_CELLS_IN_ALL} cells")));
        }
        self.ruled.extend(places);
        let cell = |&(row, col): &Place| {
            let cell = Cell { row: row.wrapping_sub(1), col: col.wrapping_sub(1) };
            Extent::square(size)
                .find(cell)
                .map(|_| cell)
                .ok_or_else(|| Error::rules(format!("R{row}C{col} is off the {size}×{size} grid")))
        };
        places.iter().map(cell).collect()
    }

    /// The row, the column, or the box or region of a `cell`, in reading order.
    fn unit_of(&self, cell: Cell, unit: RuleName) -> Result<Vec<Cell>, Error> {
        let (board, shape) =
            (Extent::square(self.size), BoxShape::squarest(self.size).filter(|_| !self.rules.latin));
        let label = |cell: Cell| match (unit, &self.rules.regions) {
            (RuleName::ROW, _) => Some((cell.row, 0)),
            (RuleName::COLUMN, _) => Some((0, cell.col)),
            (_, Some(regions)) => Some((regions.0[board.index(cell)], 0)),
            (_, None) => shape.map(|shape| (cell.row / shape.rows, cell.col / shape.cols)),
        };
        let own = label(cell).ok_or_else(|| Error::rules(format!("{cell} is in no box")))?;
        Ok((0..board.area())
            .map(|index| board.cell(index))
            .filter(|&other| label(other) == Some(own))
            .collect())
    }

    /// From the clue's side.
    fn line_beside(&self, (row, col): Place) -> Result<Vec<Place>, Error> {
        let (along, far) = (1..=self.size, self.size + 1);
        match (row, col) {
            (0, _) => Ok(along.map(|row| (row, col)).collect()),
            (_, 0) => Ok(along.map(|col| (row, col)).collect()),
            _ if row == far => Ok(along.rev().map(|row| (row, col)).collect()),
            _ if col == far => Ok(along.rev().map(|col| (row, col)).collect()),
            _ => Err(Error::rules(format!("R{row}C{col} isn't in the margin"))),
        }
    }

    /// Adds the rules that depend on several keys or entries.
    pub fn finish(mut self) -> Result<(Rules, Vec<Note>), Error> {
        let size = self.size;
        let is_unusual = |dot: &Constraint| matches!((dot.rule, dot.value), (Kind::Difference, Some(2..)) | (Kind::Ratio, Some(..=1 | 3..)));
        if self.rules.non_ratio && self.rules.constraints.iter().any(is_unusual) {
            return Err(Error::unsupported(
                "`negative` isn't supported beside dots with other values than the default",
            ));
        }
        self.add_extremes();
        self.part_overlapping_cages();
        self.rules.diagonals = self.diagonals == [true; 2];
        if self.diagonals[0] != self.diagonals[1] {
            let cell = |row: usize| Cell { row, col: if self.diagonals[0] { size - 1 - row } else { row } };
            self.rules
                .constraints
                .push(Constraint::new(Kind::Group, (0..size).map(cell).collect::<Vec<_>>()));
        }
        for (key, places, is_for_rule) in &self.drawings {
            if !(self.lines.contains(places)
                || *is_for_rule && places.iter().all(|place| self.ruled.contains(place)))
            {
                self.notes
                    .push(Note::rules_ignored(format!("a `{key}` that belongs to no rule was left aside")));
            }
        }
        Ok((self.rules, self.notes))
    }

    fn add_extremes(&mut self) {
        for (is_maximum, marked) in [false, true].into_iter().zip(&self.extremes) {
            let all = (0..self.size.pow(2)).map(|index| Cell::at(index, self.size));
            let (marked, others): (Vec<Cell>, Vec<Cell>) = all.partition(|cell| marked.contains(cell));
            for &cell in &marked {
                for &other in others.iter().filter(|other| other.touches_side_of(cell)) {
                    let pair = if is_maximum { [cell, other] } else { [other, cell] };
                    self.rules.constraints.push(Constraint::new(Kind::Greater, pair));
                }
            }
        }
    }

    /// Our cages don't overlap, so those that do become a group and a sum.
    fn part_overlapping_cages(&mut self) {
        let index = |cell: &Cell| cell.row * self.size + cell.col;
        let mut holders = vec![0; self.size.pow(2)];
        self.rules.cages.iter().flat_map(|cage| &cage.cells).for_each(|cell| holders[index(cell)] += 1);
        let overlaps = |cage: &mut Cage| cage.cells.iter().any(|cell| holders[index(cell)] > 1);
        for Cage { cells, sum } in self.rules.cages.extract_if(.., overlaps) {
            self.rules.constraints.push(Constraint::new(Kind::Group, cells.clone()));
            self.rules
                .constraints
                .extend(sum.map(|_| Constraint { value: sum, ..Constraint::new(Kind::Sum, cells) }));
        }
    }
}
