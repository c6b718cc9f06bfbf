//! The elements of Sudoku Maker, and what each becomes.

use super::edges::Edges;
use super::{classes, lines};
use crate::error::{Error, quote, quote_up_to};
use crate::fields::Named;
use crate::format::editors::draft::{Draft, check_cell_count, groups};
use crate::format::editors::values::{digit, field, flag, list, number, object, required};
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Extent};
use crate::note::Note;
use crate::rules::editors::Element;
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

/// The types that no definition has.
const GIVENS: usize = 0;
pub const REGIONS: usize = 1;
const FALLING_DIAGONAL: usize = 10;
const RISING_DIAGONAL: usize = 11;
const NON_CONSECUTIVE: usize = 15;
const GLOBAL_ENTROPY: usize = 16;
const KILLER_CAGES: usize = 301;
const CUSTOM: usize = 1000;
/// Lines, cages and symbols.
const DRAWINGS: [usize; 3] = [2000, 2001, 2002];
pub const ROWS_AND_COLUMNS: usize = 2003;
const FOG: [usize; 2] = [4000, 4001];

/// Those that are read, and those that bear on no rule. A later version may add one that does.
const FIELDS: &str = "type name disabled solverIgnored style areas regions cells cages clues lines thermometers slow \
    groups bulbsWithArrows minDifference singleRegionTotals negative overrideNegativeRatios overrideNegativeDifferences";

fn forms_of(number: usize) -> impl Iterator<Item = (Kind, Element)> {
    let of_kind =
        |&kind: &Kind| kind.definition().sudoku_maker.iter().map(move |&(own, form)| (own, kind, form));
    Kind::ALL
        .iter()
        .flat_map(of_kind)
        .filter(move |known| known.0 == number)
        .map(|(_, kind, form)| (kind, form))
}

/// What messages call an element.
fn name_of(number: usize, element: &Members) -> String {
    let definition = field(element, "definition").and_then(|definition| object(definition).ok());
    let names =
        [Some(element), definition.as_ref()].into_iter().filter_map(|each| field(each?, "name")?.text());
    let mut names = Vec::from_iter(names.filter(|name| !name.is_empty()).map(|name| quote_up_to(100, &name)));
    names.dedup();
    match &names[..] {
        [] => format!("the constraint of type {number}"),
        [name, of @ ..] => {
            of.iter().fold(format!("the constraint {name}"), |all, of| format!("{all} ({of})"))
        }
    }
}

pub fn refuse_unknown(number: usize, element: &Members) -> Result<(), Error> {
    let own =
        [GIVENS, REGIONS, FALLING_DIAGONAL, RISING_DIAGONAL, NON_CONSECUTIVE, GLOBAL_ENTROPY, KILLER_CAGES];
    let why_not = match number {
        CUSTOM => "is custom code, which is never run".into(),
        ROWS_AND_COLUMNS if list(element, "areas", Ok)?.is_empty() => return Ok(()),
        ROWS_AND_COLUMNS => "has rows and columns in `areas`, which isn't supported".into(),
        _ if own.iter().chain(&DRAWINGS).chain(&FOG).any(|&known| known == number) => return Ok(()),
        _ if Rules::ABOUT.iter().any(|about| about.sudoku_maker == Some(number)) => return Ok(()),
        _ if forms_of(number).next().is_some() => return Ok(()),
        _ => format!("isn't supported; Sudoku Maker's type {number} is unknown here"),
    };
    Err(Error::unsupported(format!("{} {why_not}", name_of(number, element))))
}

/// The region of each cell, if it has one.
pub fn regions(element: &Members, extent: Extent) -> Result<Vec<Option<usize>>, Error> {
    let label = |json: Json| match json.number() {
        Some(-1.0) => Ok(None),
        _ => whole(json).map(Some),
    };
    match list(element, "regions", label)? {
        labels if labels.len() == extent.area() => Ok(labels),
        labels => {
            let detail =
                format!("`regions` has {} labels; a {extent} grid has {} cells", labels.len(), extent.area());
            Err(Error::rules(detail).within("regions"))
        }
    }
}

fn whole(json: Json) -> Result<usize, Error> {
    number(json).ok_or_else(|| Error::rules(format!("{json} isn't a whole number")))
}

fn value(members: &Members, name: &str) -> Result<Option<usize>, Error> {
    field(members, name).map(whole).transpose().map_err(|error| error.within(name))
}

/// The row and the column of a number that counts through an `extent` from 0.
fn position(json: Json, extent: Extent, noun: &str) -> Result<Cell, Error> {
    let index = number(json).filter(|&index| index < extent.area());
    index
        .map(|index| extent.cell(index))
        .ok_or_else(|| Error::rules(format!("the grid has no {noun} {json}")))
}

pub struct Elements {
    draft: Draft,
    edges: Edges,
}

impl Elements {
    pub fn new(draft: Draft) -> Self {
        Self { edges: Edges::new(draft.extent), draft }
    }

    pub fn finish(mut self) -> Result<(Rules, Vec<Note>), Error> {
        self.edges.finish(&mut self.draft).map(|()| self.draft.finish())
    }

    pub fn read(&mut self, number: usize, element: &Members) -> Result<(), Error> {
        let name = name_of(number, element);
        if DRAWINGS.contains(&number) {
            let has = |key: &&str| list(element, key, Ok).map_or(true, |items| !items.is_empty());
            let note = Note::rules_ignored(format!("{name} is a drawing, and was left aside"));
            self.draft.notes.extend(["lines", "cages", "symbols"].iter().any(has).then_some(note));
        } else if !FOG.contains(&number) {
            let unknown = element.iter().find(|(key, _)| FIELDS.split(' ').all(|known| known != key));
            let note = |key| Note::rules_ignored(format!("{} of {name} was left aside", quote(key)));
            self.draft.notes.extend(unknown.map(|(key, _)| note(key)));
            let named = |error: Error| Error { detail: format!("in {name}, {}", error.detail), ..error };
            self.read_rule(number, element).map_err(named)?;
        }
        Ok(())
    }

    fn read_rule(&mut self, number: usize, element: &Members) -> Result<(), Error> {
        let draft = &mut self.draft;
        match number {
            REGIONS => match regions(element, draft.extent)? {
                labels if labels == draft.regions => {}
                labels => groups(draft.extent, &labels).into_iter().try_for_each(|group| draft.add(group))?,
            },
            FALLING_DIAGONAL | RISING_DIAGONAL if !draft.extent.is_square() => {
                return Err(Error::unsupported(format!("a {} grid has no long diagonals", draft.extent)));
            }
            FALLING_DIAGONAL | RISING_DIAGONAL => {
                draft.diagonals[usize::from(number == FALLING_DIAGONAL)] = true
            }
            NON_CONSECUTIVE => self.edges.add(Kind::Difference, Vec::new(), &[1], false),
            GLOBAL_ENTROPY => classes::add_squares(draft, &list(element, "groups", whole)?)?,
            KILLER_CAGES => self.each(element, "cages", |this, cage| match this.cells(cage, "cells")? {
                cells if cells.is_empty() => Ok(()),
                cells => this.draft.add_cage(cells, value(cage, "value")?),
            })?,
            _ => match draft.rules.flag(|about| about.sudoku_maker == Some(number)) {
                Some(flag) => *flag = true,
                None => forms_of(number)
                    .try_for_each(|(kind, form)| self.read_constraints(kind, form, element))?,
            },
        }
        Ok(())
    }

    fn read_constraints(&mut self, kind: Kind, form: Element, element: &Members) -> Result<(), Error> {
        let is_set = |name| flag(element, name);
        let (lists, value) = match form {
            Element::Cells => (vec![self.cells(element, "cells")?], None),
            Element::Lists(name, least) => (self.lists(element, name, least)?, None),
            Element::NumberedLines => match value(element, "minDifference")?.unwrap_or(5) {
                0 => return Ok(()),
                least => (self.lists(element, "lines", 2)?, Some(least)),
            },
            Element::Thermometers { are_slow } if are_slow != is_set("slow")?.unwrap_or(false) => {
                return Ok(());
            }
            Element::Thermometers { .. } => (self.lists(element, "thermometers", 2)?, None),
            Element::Branches => {
                let figures = lines::figures(self.lists(element, "lines", 2)?, self.draft.extent);
                (figures.iter().map(|lines| lines::tour(lines)).collect(), None)
            }
            Element::Visits => {
                let (lines, is_one_total) = (self.lists(element, "lines", 2)?, is_set("singleRegionTotals")?);
                return lines::add_region_sums(&mut self.draft, kind, lines, is_one_total == Some(true));
            }
            Element::Turns(wanted) => {
                let (lines, groups) = (self.lists(element, "lines", 2)?, list(element, "groups", whole)?);
                return classes::add_lines(&mut self.draft, (kind, wanted), lines, &groups);
            }
            Element::Edges => {
                let is_overriding = is_set("overrideNegativeRatios")?
                    .or(is_set("overrideNegativeDifferences")?)
                    .unwrap_or(true);
                return self.read_edges(kind, element, is_overriding);
            }
            Element::Corners => {
                return self.each(element, "clues", |this, clue| this.read_corner(kind, clue));
            }
            Element::Outside | Element::Diagonals | Element::Prefixes | Element::Rooms => {
                return self.each(element, "clues", |this, clue| this.read_outside(kind, form, clue));
            }
            Element::Bulbs => {
                return self.each(element, "bulbsWithArrows", |this, bulb| {
                    let (cells, arrows) = (this.cells(bulb, "bulbCells")?, this.lists(bulb, "arrows", 2)?);
                    arrows.iter().try_for_each(|arrow| this.draft.add_arrow(kind, &cells, arrow))
                });
            }
            Element::LookAndSay => {
                return self.each(element, "cages", |this, cage| this.read_counts(kind, cage));
            }
            Element::Pointers(unit) => {
                let cells = self.cells(element, "cells")?;
                return cells.into_iter().try_for_each(|cell| self.draft.add_pointer(kind, cell, unit));
            }
            Element::Extremes { are_maxima } => {
                let cells = self.cells(element, "cells")?;
                return self.draft.add_extremes(kind, &cells, are_maxima);
            }
        };
        let mut lists = lists.into_iter().filter(|cells| !cells.is_empty());
        lists.try_for_each(|cells| self.draft.add(Constraint { value, ..Constraint::new(kind, cells) }))
    }

    fn each(
        &mut self,
        element: &Members,
        name: &str,
        mut read: impl FnMut(&mut Self, &Members) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut items = list(element, name, object)?.into_iter().enumerate();
        items
            .try_for_each(|(index, item)| read(self, &item).map_err(|error| error.within(index).within(name)))
    }

    fn cells(&self, members: &Members, name: &str) -> Result<Vec<Cell>, Error> {
        list(members, name, |cell| position(cell, self.draft.extent, "cell"))
    }

    /// Those with at `least` so many cells. A shorter one says nothing.
    fn lists(&self, members: &Members, name: &str, least: usize) -> Result<Vec<Vec<Cell>>, Error> {
        let cells = |cells: Json| cells.items("a line", |cell| position(cell, self.draft.extent, "cell"));
        let mut lists = list(members, name, cells)?;
        lists.retain(|cells| cells.len() >= least);
        // Lines that meet are joined before the draft counts their cells, and joining takes long.
        check_cell_count(lists.iter().map(Vec::len).sum())?;
        Ok(lists)
    }

    fn read_edges(&mut self, kind: Kind, element: &Members, is_overriding: bool) -> Result<(), Error> {
        let mut dots = Vec::new();
        self.each(element, "clues", |this, clue| {
            let edge = whole(required(clue, "edge")?)?;
            let (cells, value) = (this.edges.cells(edge)?, value(clue, "value")?);
            dots.push((edge, value.or(kind.default_value(this.draft.max_digit)).unwrap_or_default()));
            this.draft.add(Constraint { value, ..Constraint::new(kind, cells) })
        })?;
        self.edges.add(kind, dots, &list(element, "negative", whole)?, is_overriding);
        Ok(())
    }

    fn read_corner(&mut self, kind: Kind, clue: &Members) -> Result<(), Error> {
        let Extent { rows, cols } = self.draft.extent;
        let at = position(required(clue, "corner")?, Extent { rows: rows + 1, cols: cols + 1 }, "corner")?;
        let around =
            (0..4).filter_map(|place| self.draft.cell((at.row + place / 2, at.col + place % 2)).ok());
        let quad = Constraint {
            digits: list(clue, "digits", digit)?,
            ..Constraint::new(kind, Vec::from_iter(around))
        };
        if quad.digits.is_empty() { Ok(()) } else { self.draft.add(quad) }
    }

    fn read_outside(&mut self, kind: Kind, form: Element, clue: &Members) -> Result<(), Error> {
        // The editor keeps clues whose number was never typed in, and early versions give those a 0.
        let Some(total) = value(clue, "value")?.filter(|&total| total > 0 || kind == Kind::Sandwich) else {
            return Ok(());
        };
        let Extent { rows, cols } = self.draft.extent;
        let at =
            position(required(clue, "outerCell")?, Extent { rows: rows + 2, cols: cols + 2 }, "outer cell")?;
        let slope =
            field(clue, "diagonal").filter(|_| matches!(form, Element::Diagonals | Element::Prefixes));
        let step = match (self.draft.inward((at.row, at.col))?, slope.and_then(Json::number)) {
            ([0, across], Some(slope @ (1.0 | -1.0))) => [-across * slope as isize, across],
            ([down, _], Some(slope @ (1.0 | -1.0))) => [down, -down * slope as isize],
            (step, _) => step,
        };
        let (cells, is_diagonal) = (self.draft.pointed_at((at.row, at.col), step), !step.contains(&0));
        let with_total =
            |kind, cells: &[Cell]| Constraint { value: Some(total), ..Constraint::new(kind, cells) };
        self.draft.add(match form {
            _ if cells.is_empty() => return Err(Error::rules("a clue points at no cell")),
            Element::Rooms => with_total(kind, &[&cells[..1], &cells].concat()),
            Element::Prefixes if is_diagonal => {
                let first = |count| Constraint {
                    digits: vec![count as u8],
                    ..Constraint::new(Kind::Digits, [cells[0]])
                };
                let of =
                    (1..=cells.len()).map(|count| vec![first(count), with_total(Kind::Sum, &cells[..count])]);
                Constraint { of: Some(of.collect()), ..Constraint::new(Kind::Any, []) }
            }
            Element::Outside if is_diagonal => {
                return Err(Error::unsupported(format!(
                    "a `{}` along a diagonal isn't supported",
                    kind.id()
                )));
            }
            _ => with_total(kind, &cells),
        })
    }

    fn read_counts(&mut self, kind: Kind, cage: &Members) -> Result<(), Error> {
        let (cells, said) = (self.cells(cage, "cells")?, required(cage, "value")?);
        let words = said.text().unwrap_or(said.source().into());
        if !words.len().is_multiple_of(2) || !words.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::rules(format!("{said} isn't pairs of a count and a digit")).within("value"));
        }
        words.as_bytes().chunks(2).try_for_each(|pair| {
            let (value, digits) = (Some((pair[0] - b'0').into()), vec![pair[1] - b'0']);
            self.draft.add(Constraint { value, digits, ..Constraint::new(kind, cells.clone()) })
        })
    }
}
