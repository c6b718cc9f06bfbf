//! The elements of Sudoku Maker, and what each becomes.

use super::edges::{EdgeMark, Edges};
use super::types::{
    FALLING_DIAGONAL, FOG, GLOBAL_ENTROPY, KILLER_CAGES, NON_CONSECUTIVE, REGIONS, RISING_DIAGONAL, forms_of,
    name_of,
};
use super::values::{optional_number, position, regions, whole_number};
use super::{classes, lines, outside};
use crate::error::{Error, quote};
use crate::format::editors::draft::{ImportedPuzzle, Place, check_cell_count, groups};
use crate::format::editors::values::{digit, flag, list, object, required};
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Extent};
use crate::note::Note;
use crate::rules::editors::Element;
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

/// The fields of an element that are read or that bear on no rule. Any other may bear on one, and so gets a note.
const KNOWN_FIELDS: [&str; 20] = [
    "type",
    "name",
    "disabled",
    "solverIgnored",
    "style",
    "areas",
    "regions",
    "cells",
    "cages",
    "clues",
    "lines",
    "thermometers",
    "slow",
    "groups",
    "bulbsWithArrows",
    "minDifference",
    "singleRegionTotals",
    "negative",
    "overrideNegativeRatios",
    "overrideNegativeDifferences",
];

/// The least difference on a whisper line that states none.
const GERMAN_WHISPER: usize = 5;

/// Gathers the rules of a puzzle, element by element.
pub struct Elements {
    draft: ImportedPuzzle,
    edges: Edges,
}

impl Elements {
    pub fn new(draft: ImportedPuzzle) -> Self {
        Self { edges: Edges::new(draft.extent), draft }
    }

    /// Adds the rules that depend on several elements, and returns all rules and notes.
    pub fn finish(mut self) -> Result<(Rules, Vec<Note>), Error> {
        self.edges.finish(&mut self.draft)?;
        Ok(self.draft.finish())
    }

    /// Reads one element: adds its rules, and notes what it has besides. Fog is no rule, and gets no note.
    pub fn read(&mut self, type_number: usize, element: &Members) -> Result<(), Error> {
        if FOG.contains(&type_number) {
            return Ok(());
        }
        let name = name_of(type_number, element);
        if let Some((key, _)) = element.iter().find(|(key, _)| !KNOWN_FIELDS.contains(&&**key)) {
            self.draft.notes.push(Note::rules_ignored(format!("{} of {name} was left aside", quote(key))));
        }
        self.read_rule(type_number, element)
            .map_err(|error| Error { detail: format!("in {name}, {}", error.detail), ..error })
    }

    /// Adds the rule of an element: one that has a reader of its own, a flag, or constraints.
    fn read_rule(&mut self, type_number: usize, element: &Members) -> Result<(), Error> {
        let extent = self.draft.extent;
        match type_number {
            REGIONS => self.read_further_regions(element)?,
            FALLING_DIAGONAL | RISING_DIAGONAL if !extent.is_square() => {
                return Err(Error::unsupported(format!("a {extent} grid has no long diagonals")));
            }
            FALLING_DIAGONAL => self.draft.has_falling_diagonal = true,
            RISING_DIAGONAL => self.draft.has_rising_diagonal = true,
            NON_CONSECUTIVE => self.edges.add(Kind::Difference, Vec::new(), &[1], false),
            GLOBAL_ENTROPY => classes::add_squares(&mut self.draft, &list(element, "groups", whole_number)?)?,
            KILLER_CAGES => for_each_item(element, "cages", |cage| self.read_killer_cage(cage))?,
            _ => match self.draft.rules.flag(|about| about.sudoku_maker == Some(type_number)) {
                Some(flag) => *flag = true,
                None => {
                    for (kind, form) in forms_of(type_number) {
                        self.read_constraints(kind, form, element)?;
                    }
                }
            },
        }
        Ok(())
    }

    /// Adds an element's regions as groups, unless they are those that the board already has.
    fn read_further_regions(&mut self, element: &Members) -> Result<(), Error> {
        let labels = regions(element, self.draft.extent)?;
        if labels != self.draft.regions {
            for group in groups(self.draft.extent, &labels) {
                self.draft.add(group)?;
            }
        }
        Ok(())
    }

    fn read_killer_cage(&mut self, cage: &Members) -> Result<(), Error> {
        let cells = self.cells(cage, "cells")?;
        if cells.is_empty() {
            return Ok(());
        }
        self.draft.add_cage(cells, optional_number(cage, "value")?)
    }

    /// Adds the constraints of a `kind` that an element gives, in the way that its `form` says.
    fn read_constraints(&mut self, kind: Kind, form: Element, element: &Members) -> Result<(), Error> {
        match form {
            Element::Cells => self.add_each(kind, vec![self.cells(element, "cells")?], None),
            Element::Lists(name, fewest) => self.add_each(kind, self.lists(element, name, fewest)?, None),
            Element::NumberedLines => {
                let least_difference = optional_number(element, "minDifference")?.unwrap_or(GERMAN_WHISPER);
                if least_difference == 0 {
                    return Ok(());
                }
                self.add_each(kind, self.lines(element, "lines")?, Some(least_difference))
            }
            Element::Thermometers { are_slow } => {
                // Slow and ordinary thermometers share a type, and each kind takes only its own.
                if flag(element, "slow")?.unwrap_or(false) != are_slow {
                    return Ok(());
                }
                self.add_each(kind, self.lines(element, "thermometers")?, None)
            }
            Element::Branches => {
                let figures = lines::figures(self.lines(element, "lines")?, self.draft.extent);
                self.add_each(kind, figures.iter().map(|figure| lines::tour(figure)).collect(), None)
            }
            Element::Visits => {
                let lines = self.lines(element, "lines")?;
                let is_one_total = flag(element, "singleRegionTotals")?.unwrap_or(false);
                lines::add_region_sums(&mut self.draft, kind, lines, is_one_total)
            }
            Element::Turns(wanted) => {
                let lines = self.lines(element, "lines")?;
                let masks = list(element, "groups", whole_number)?;
                classes::add_lines(&mut self.draft, kind, wanted, lines, &masks)
            }
            Element::Edges => self.read_edges(kind, element),
            Element::Corners => for_each_item(element, "clues", |clue| self.read_corner(kind, clue)),
            Element::Outside | Element::Diagonals | Element::Prefixes | Element::Rooms => {
                for_each_item(element, "clues", |clue| outside::add_clue(&mut self.draft, kind, form, clue))
            }
            Element::Bulbs => for_each_item(element, "bulbsWithArrows", |bulb| self.read_arrows(kind, bulb)),
            Element::LookAndSay => for_each_item(element, "cages", |cage| self.read_counts(kind, cage)),
            Element::Pointers(unit) => {
                for cell in self.cells(element, "cells")? {
                    self.draft.add_pointer(kind, cell, unit)?;
                }
                Ok(())
            }
            Element::Extremes { are_maxima } => {
                let cells = self.cells(element, "cells")?;
                self.draft.add_extremes(kind, &cells, are_maxima)
            }
        }
    }

    /// Adds a constraint with this `value` for each of the `lists` that has any cells.
    fn add_each(&mut self, kind: Kind, lists: Vec<Vec<Cell>>, value: Option<usize>) -> Result<(), Error> {
        for cells in lists {
            if !cells.is_empty() {
                self.draft.add(Constraint { value, ..Constraint::new(kind, cells) })?;
            }
        }
        Ok(())
    }

    /// Reads the member `name` as a list of cells.
    fn cells(&self, members: &Members, name: &str) -> Result<Vec<Cell>, Error> {
        list(members, name, |cell| position(cell, self.draft.extent, "cell"))
    }

    /// Reads the member `name` as lists of cells. One with fewer than `fewest` says nothing, and is dropped.
    fn lists(&self, members: &Members, name: &str, fewest: usize) -> Result<Vec<Vec<Cell>>, Error> {
        let cells = |cells: Json| cells.items("a line", |cell| position(cell, self.draft.extent, "cell"));
        let mut lists = list(members, name, cells)?;
        lists.retain(|cells| cells.len() >= fewest);
        // Lines that meet are joined before the draft counts their cells, and joining takes long.
        check_cell_count(lists.iter().map(Vec::len).sum())?;
        Ok(lists)
    }

    /// Reads the member `name` as lines, which have at least two cells.
    fn lines(&self, members: &Members, name: &str) -> Result<Vec<Vec<Cell>>, Error> {
        self.lists(members, name, 2)
    }

    /// Adds an element's dots or Xs and Vs, and keeps its negative rule for the end.
    fn read_edges(&mut self, kind: Kind, element: &Members) -> Result<(), Error> {
        let overrides_ratios = flag(element, "overrideNegativeRatios")?;
        let overrides_differences = flag(element, "overrideNegativeDifferences")?;
        let is_overriding = overrides_ratios.or(overrides_differences).unwrap_or(true);
        let mut marks = Vec::new();
        for_each_item(element, "clues", |clue| {
            let edge = whole_number(required(clue, "edge")?)?;
            let cells = self.edges.cells(edge)?;
            let value = optional_number(clue, "value")?;
            let default_value = kind.default_value(self.draft.max_digit);
            marks.push(EdgeMark { edge, value: value.or(default_value).unwrap_or_default() });
            self.draft.add(Constraint { value, ..Constraint::new(kind, cells) })
        })?;
        self.edges.add(kind, marks, &list(element, "negative", whole_number)?, is_overriding);
        Ok(())
    }

    /// Adds a clue whose digits stand in the cells around a corner.
    fn read_corner(&mut self, kind: Kind, clue: &Members) -> Result<(), Error> {
        let corners = Extent { rows: self.draft.extent.rows + 1, cols: self.draft.extent.cols + 1 };
        let corner = position(required(clue, "corner")?, corners, "corner")?;
        let digits = list(clue, "digits", digit)?;
        if digits.is_empty() {
            return Ok(());
        }
        // Corners count from 0 and places from 1, so a corner's own numbers are the place above it to the left.
        let mut cells = Vec::new();
        for row in [corner.row, corner.row + 1] {
            for col in [corner.col, corner.col + 1] {
                if let Ok(cell) = self.draft.cell(Place { row, col }) {
                    cells.push(cell);
                }
            }
        }
        self.draft.add(Constraint { digits, ..Constraint::new(kind, cells) })
    }

    /// Adds the arrows that start in one bulb.
    fn read_arrows(&mut self, kind: Kind, bulb: &Members) -> Result<(), Error> {
        let bulb_cells = self.cells(bulb, "bulbCells")?;
        for arrow in self.lines(bulb, "arrows")? {
            self.draft.add_arrow(kind, &bulb_cells, &arrow)?;
        }
        Ok(())
    }

    /// Adds a look-and-say cage. Its value `2314` says that it has two 3s and one 4.
    fn read_counts(&mut self, kind: Kind, cage: &Members) -> Result<(), Error> {
        let cells = self.cells(cage, "cells")?;
        let value = required(cage, "value")?;
        let pairs = value.text().unwrap_or(value.source().into());
        if !pairs.len().is_multiple_of(2) || !pairs.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::rules(format!("{value} isn't pairs of a count and a digit")).within("value"));
        }
        for pair in pairs.as_bytes().chunks(2) {
            let count = usize::from(pair[0] - b'0');
            let digit = pair[1] - b'0';
            self.draft.add(Constraint {
                value: Some(count),
                digits: vec![digit],
                ..Constraint::new(kind, cells.clone())
            })?;
        }
        Ok(())
    }
}

/// Reads each object in the list `name` of an element. An error points at its item.
fn for_each_item(
    element: &Members,
    name: &str,
    mut read: impl FnMut(&Members) -> Result<(), Error>,
) -> Result<(), Error> {
    for (index, item) in list(element, name, object)?.iter().enumerate() {
        read(item).map_err(|error| error.within(index).within(name))?;
    }
    Ok(())
}
