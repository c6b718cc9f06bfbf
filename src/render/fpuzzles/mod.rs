//! A puzzle as the JSON of f-puzzles, which SudokuPad reads too.

mod drawings;
mod keys;

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::clues::{self, Surface};
use super::legend::{Legend, is_lettered};
use super::{Picture, shapes};
use crate::budget::OutOfTime;
use crate::fields::Named;
use crate::model::{BoxShape, Cell, Digits, Grid, RuleName, Topology};
use crate::rules::look::Look;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind, Rules};
use crate::words::say;

/// That of a layout's cells that are in no grid.
const GAP_COLOUR: &str = "#404040";

/// The document, and the names of the rules that it only draws or words.
pub struct Written {
    pub json: String,
    pub lost: Vec<&'static str>,
}

struct Document<'a> {
    topology: &'a Topology,
    keys: Map<String, Value>,
    lost: Vec<&'static str>,
    /// By cell: the digits that it is held to, and the letters and signs in its corner.
    candidates: Vec<Option<Digits>>,
    letters: Vec<String>,
    /// The cells that are shaded, and the names of the places that have a mark of which there is room for one.
    shaded: Vec<Cell>,
    taken: Vec<String>,
}

/// One step across and down from a cell, which may be in the margin.
fn name_beside(cell: Cell, [across, down]: [i32; 2]) -> String {
    format!("R{}C{}", cell.row as i32 + 1 + down, cell.col as i32 + 1 + across)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name_beside(cell, [0, 0])).collect()
}

pub fn write(picture: &Picture, solution: Option<&Grid>) -> Result<Written, OutOfTime> {
    let mut legend = Legend::new(picture);
    let document = Document::new(picture, &mut legend)?;
    let mut json = Map::from_iter([("size".into(), picture.board.width().into())]);
    for (key, text) in [("title", &picture.caption.title), ("author", &picture.caption.author)] {
        json.extend(text.clone().map(|text| (key.into(), text.into())));
    }
    json.extend([("ruleset".into(), legend.as_text().into()), ("grid".into(), document.grid(picture.board))]);
    json.extend(document.keys);
    let digit = |&digit: &u8| if digit == 0 { json!(".") } else { json!(digit) };
    json.extend(solution.map(|solution| ("solution".into(), solution.cells().iter().map(digit).collect())));
    Ok(Written { json: Value::from(json).to_string(), lost: document.lost })
}

/// Whether `words` are a `ruleset` that [`write`] gave, and state no rule but those of the puzzle that was read back.
pub fn would_write(picture: &Picture, words: &str) -> bool {
    let mut legend = Legend::new(picture);
    // Boxes of an unusual shape are read back as regions.
    let of_boxes = Legend::new(&Picture { rules: &Rules::default(), ..*picture }).as_text();
    legend.add_text(None, of_boxes);
    // Nearly all other words are told by their start, which saves drawing the clues.
    if !legend.sentences.iter().any(|sentence| words.starts_with(&sentence.text)) {
        return false;
    }
    if Document::new(picture, &mut legend).is_err() {
        return false;
    }
    // Windows are read back as groups.
    if picture.rules.constraints.iter().any(|constraint| constraint.rule == Kind::Group) {
        legend.add(&say::of("legend_", "windows"));
    }
    let ruleset = legend.as_text();
    let ours = HashSet::<&str>::from_iter(ruleset.lines());
    // The letters of a rule that has no key are drawings, of which the reader has made a note already.
    words.lines().all(|line| ours.contains(line) || is_lettered(line))
}

impl<'a> Document<'a> {
    /// With all the rules, whose sentences it adds to the `legend`.
    fn new(picture: &Picture<'a>, legend: &mut Legend) -> Result<Self, OutOfTime> {
        let count = picture.board.cells().len();
        let mut document = Self {
            topology: picture.topology,
            keys: Map::new(),
            lost: Vec::new(),
            candidates: vec![None; count],
            letters: vec![String::new(); count],
            shaded: Vec::new(),
            taken: Vec::new(),
        };
        document.flags(picture.rules);
        clues::draw(picture, &mut document, legend)?;
        document.corner_letters();
        Ok(document)
    }

    fn add(&mut self, key: &str, entry: Value) {
        if let Value::Array(entries) = self.keys.entry(key).or_insert(json!([])) {
            entries.push(entry);
        }
    }

    fn lose(&mut self, rule: &'static str) {
        self.lost.extend((!self.lost.contains(&rule)).then_some(rule));
    }

    /// Takes a place, unless a mark has it already.
    fn claim(&mut self, place: String) -> Option<()> {
        (!self.taken.contains(&place)).then(|| self.taken.push(place))
    }

    fn flags(&mut self, rules: &Rules) {
        let (extent, mut own) = (self.topology.extent(), Rules { constraints: Vec::new(), ..rules.clone() });
        for key in Rules::ABOUT.iter().filter_map(|about| about.fpuzzles) {
            if own.flag(|about| about.fpuzzles == Some(key)).is_some_and(|is_set| *is_set) {
                self.keys.insert(key.into(), true.into());
            }
        }
        let is_one_grid = rules.layout.is_none();
        let has_no_negative = rules.non_ratio && rules.constraints.iter().any(Constraint::is_unusual_dot);
        for (name, is_lost) in [
            ("layout", !is_one_grid),
            ("max_digit", is_one_grid && (!extent.is_square() || self.topology.max_digit() != extent.rows)),
            ("global_entropy", rules.global_entropy),
            ("non_ratio", has_no_negative),
        ] {
            self.lost.extend(is_lost.then_some(name));
        }
        for (name, is_set) in [("ratio", rules.non_ratio && !has_no_negative), ("xv", rules.non_xv)] {
            if is_set {
                self.add("negative", name.into());
            }
        }
        for grid in self.topology.grids().iter().filter(|_| rules.diagonals) {
            for (key, start) in [("diagonal+", grid.extent.cols - 1), ("diagonal-", 0)] {
                match is_one_grid {
                    true => drop(self.keys.insert(key.into(), true.into())),
                    false => self.thin_line(&[grid.cell(0, start), grid.cell(8, 8 - start)]),
                }
            }
        }
        for window in self.topology.groups().iter().filter(|group| group.rule == RuleName::WINDOW) {
            let cells = Vec::from_iter(window.cells.iter().map(|&cell| extent.cell(cell)));
            self.shaded.extend(&cells);
            self.key(&Constraint::new(Kind::Group, cells), None);
        }
        if !is_one_grid {
            // Or SudokuPad would take a row across several grids for one.
            self.add("cage", json!({"cells": [], "value": "norowcol: true"}));
        }
    }

    fn grid(&self, board: &Grid) -> Value {
        let (extent, mut regions) = (board.extent(), vec![Value::Null; board.cells().len()]);
        for (label, region) in self.topology.regions().enumerate() {
            region.cells.iter().for_each(|&cell| regions[cell] = label.into());
        }
        let shape = self.topology.box_shape();
        let has_usual_boxes =
            self.topology.is_regular() && shape.is_some() && shape == BoxShape::squarest(extent.rows);
        let cell = |index: usize| {
            let mut cell = match (board.cells()[index], self.candidates[index]) {
                (0, None) => json!({}),
                // SudokuPad shows only the player's marks.
                (0, Some(digits)) => json!({"centerPencilMarks": Vec::from_iter(digits.iter())}),
                (digit, _) => json!({"value": digit, "given": true}),
            };
            if let Some(digits) = self.candidates[index] {
                cell["givenPencilMarks"] = digits.iter().collect();
            }
            if !has_usual_boxes {
                cell["region"] = regions[index].clone();
            }
            if self.topology.is_gap(index) {
                cell["c"] = GAP_COLOUR.into();
            }
            cell
        };
        (0..extent.rows)
            .map(|row| Value::from_iter((row * extent.cols..).take(extent.cols).map(cell)))
            .collect()
    }

    /// Holds each of its cells to its digits.
    fn restrict(&mut self, constraint: &Constraint) {
        for index in constraint.cells.iter().map(|&cell| self.topology.extent().index(cell)) {
            let own: Digits = constraint.digits.iter().copied().collect();
            match self.candidates[index].unwrap_or(own) & own {
                // An empty list would allow all.
                Digits::NONE => self.lose(constraint.rule.id()),
                left => self.candidates[index] = Some(left),
            }
        }
    }
}

impl Surface for Document<'_> {
    const HAS_ONE_KIND_OF_CAGE: bool = true;

    fn cage(&mut self, Cage { cells, sum }: &Cage) {
        let mut cage = json!({"cells": names(cells)});
        sum.iter().for_each(|sum| cage["value"] = sum.to_string().into());
        self.taken.push(format!("cage {}", shapes::top_left(cells)));
        self.add("killercage", cage);
    }

    fn draw(&mut self, constraint: &Constraint, look: Look) -> Option<()> {
        self.find_room(constraint, look)?;
        let name = self.key(constraint, Some(look));
        if name.is_none_or(|name| !keys::is_drawn_by_itself(name)) {
            self.drawing(constraint, look, name);
        }
        Some(())
    }

    fn pass_over(&mut self, constraint: &Constraint) {
        self.key(constraint, None);
    }

    /// Its key has it shaded.
    fn shape(&mut self, _: &[Cell]) {}

    fn letter(&mut self, cells: &[Cell], letter: &str) {
        for &cell in cells {
            let letters = &mut self.letters[self.topology.extent().index(cell)];
            if letters.len() < 12 && letters.split(' ').all(|known| known != letter) {
                *letters += &format!(" {letter}");
            }
        }
    }
}
