//! Negative rules: the differences, ratios and sums that neighbours may not have unless a mark joins them.

use std::collections::HashMap;

use crate::error::Error;
use crate::fields::Named;
use crate::format::editors::draft::ImportedPuzzle;
use crate::model::{Cell, Extent};
use crate::rules::{Constraint, ConstraintKind as Kind, Tuples};

/// A set of differences, ratios or sums, with a bit for each.
type Values = u64;

/// The set that has just this value, or none if the value is too large to occur.
fn only(value: usize) -> Values {
    if value < Values::BITS as usize { 1 << value } else { 0 }
}

/// The value that a mark of that kind between two digits would show, as a set. Not all digits have a whole ratio.
fn measure(kind: Kind, [a, b]: [usize; 2]) -> Values {
    match kind {
        Kind::Difference => only(a.abs_diff(b)),
        Kind::Ratio if a.max(b).is_multiple_of(a.min(b)) => only(a.max(b) / a.min(b)),
        Kind::Ratio => 0,
        _ => only(a + b),
    }
}

/// A dot, an X or a V, as an element lists it.
pub struct EdgeMark {
    pub edge: usize,
    pub value: usize,
}

/// A mark on some edge, with what its element says about it.
struct PlacedMark {
    kind: Kind,
    value: usize,
    /// The index of its element in [`Edges::negatives`].
    element: usize,
    /// Whether it lifts the negative rule of the dots of the other colour.
    is_overriding: bool,
}

/// The differences, ratios or sums that two neighbours may not have.
#[derive(Clone, Copy)]
struct Negative {
    kind: Kind,
    values: Values,
}

impl PlacedMark {
    /// Whether this mark frees its edge from the negative rule of another element, as in the editor's own solver.
    fn lifts(&self, negative: Negative, max_digit: usize) -> bool {
        let forbids = |value: usize| negative.values & only(value) != 0;
        match (self.kind, negative.kind) {
            (Kind::Difference, Kind::Difference) => self.value == 1 && forbids(1),
            (Kind::Difference, Kind::Ratio) => self.is_overriding,
            (Kind::Ratio, Kind::Difference) if self.is_overriding && self.value > 0 => {
                // It does if some pair of digits in its ratio has a forbidden difference.
                (1..=max_digit / self.value).any(|low| forbids(low * self.value - low))
            }
            _ => false,
        }
    }
}

/// The pairs of digits under a negative rule. All edges under the same rule share them, as there may be a thousand.
struct DigitPairs {
    forbidden: Vec<[usize; 2]>,
    allowed: Tuples,
}

impl DigitPairs {
    fn new(negative: Negative, max_digit: usize) -> Self {
        let mut forbidden = Vec::new();
        let mut allowed = Vec::new();
        for a in 1..=max_digit {
            for b in 1..=max_digit {
                if measure(negative.kind, [a, b]) & negative.values == 0 {
                    allowed.push([a as u8, b as u8]);
                } else {
                    forbidden.push([a, b]);
                }
            }
        }
        Self { forbidden, allowed: allowed.into_iter().collect() }
    }
}

/// An edge between two cells, and the values of one kind that are forbidden there.
struct Restriction {
    edge: usize,
    cells: [Cell; 2],
    values: Values,
}

/// The marks and the negative rules of all elements. Only all together tell what is forbidden on an edge.
pub struct Edges {
    extent: Extent,
    /// The marks on each edge.
    marks: Vec<Vec<PlacedMark>>,
    /// The negative rule of each element, which may forbid nothing.
    negatives: Vec<Negative>,
}

impl Edges {
    pub fn new(extent: Extent) -> Self {
        Self { extent, marks: (0..2 * extent.area()).map(|_| Vec::new()).collect(), negatives: Vec::new() }
    }

    /// The two cells beside an edge. For each row, the editor numbers the left sides of its cells, and then their
    /// lower sides.
    pub fn cells(&self, edge: usize) -> Result<[Cell; 2], Error> {
        let Cell { row: half_row, col } = self.extent.cell(edge);
        let row = half_row / 2;
        let is_left_side = half_row.is_multiple_of(2);
        let cells = if is_left_side {
            [Cell { row, col: col.wrapping_sub(1) }, Cell { row, col }]
        } else {
            [Cell { row, col }, Cell { row: row + 1, col }]
        };
        if cells.iter().any(|&cell| self.extent.find(cell).is_none()) {
            return Err(Error::rules(format!("the edge {edge} isn't between two cells")));
        }
        Ok(cells)
    }

    /// Records an element: its marks, and the values that it forbids on all other edges.
    pub fn add(&mut self, kind: Kind, marks: Vec<EdgeMark>, forbidden: &[usize], is_overriding: bool) {
        let element = self.negatives.len();
        for EdgeMark { edge, value } in marks {
            self.marks[edge].push(PlacedMark { kind, value, element, is_overriding });
        }
        let values = forbidden.iter().fold(0, |values, &value| values | only(value));
        self.negatives.push(Negative { kind, values });
    }

    /// Adds the negative rules to the draft, as flags where those say the same and otherwise as tables.
    pub fn finish(self, draft: &mut ImportedPuzzle) -> Result<(), Error> {
        draft.rules.non_consecutive = self.add_rules(Kind::Difference, only(1), draft)?;
        draft.rules.non_ratio = self.add_rules(Kind::Ratio, only(2), draft)?;
        draft.rules.non_xv = self.add_rules(Kind::Xv, only(5) | only(10), draft)?;
        Ok(())
    }

    /// Returns whether our flag for this `kind` holds, which forbids `flag_values` on all unmarked edges. Each edge
    /// on which more is forbidden than the flag says gets a table.
    fn add_rules(&self, kind: Kind, flag_values: Values, draft: &mut ImportedPuzzle) -> Result<bool, Error> {
        let max_digit = draft.max_digit;
        let mut restrictions = Vec::new();
        for edge in 0..self.marks.len() {
            if let Ok(cells) = self.cells(edge) {
                restrictions.push(Restriction {
                    edge,
                    cells,
                    values: self.forbidden_on(edge, kind, max_digit),
                });
            }
        }
        let unmarked =
            Vec::from_iter(restrictions.iter_mut().filter(|each| !self.is_marked(each.edge, kind)));
        let flag_holds =
            !unmarked.is_empty() && unmarked.iter().all(|each| each.values & flag_values == flag_values);
        if flag_holds {
            for restriction in unmarked {
                restriction.values &= !flag_values;
            }
        }
        draft.budget.check()?;

        let mut pairs_by_values = HashMap::new();
        for Restriction { edge, cells, values } in restrictions {
            if values == 0 {
                continue;
            }
            let negative = Negative { kind, values };
            let pairs = pairs_by_values.entry(values).or_insert_with(|| DigitPairs::new(negative, max_digit));
            // No table is needed if the marks on the edge already exclude every forbidden pair.
            if pairs.forbidden.iter().any(|&pair| self.marks_allow(edge, pair)) {
                draft.add(Constraint {
                    tuples: Some(pairs.allowed.clone()),
                    label: Some(self.label(edge, negative)),
                    ..Constraint::new(Kind::Table, cells)
                })?;
            }
        }
        Ok(flag_holds)
    }

    /// The values of a `kind` that the editor's own solver forbids on an `edge`.
    fn forbidden_on(&self, edge: usize, kind: Kind, max_digit: usize) -> Values {
        let mut forbidden = 0;
        for (element, &negative) in self.negatives.iter().enumerate() {
            if negative.kind != kind || negative.values == 0 {
                continue;
            }
            let is_lifted = self.marks[edge]
                .iter()
                .any(|mark| mark.element == element || mark.lifts(negative, max_digit));
            if !is_lifted {
                forbidden |= negative.values;
            }
        }
        forbidden
    }

    /// Whether an edge has a mark of the same family as `kind`: an X or a V, or else a dot of either colour.
    fn is_marked(&self, edge: usize, kind: Kind) -> bool {
        let wants_xv = kind == Kind::Xv;
        self.marks[edge].iter().any(|mark| (mark.kind == Kind::Xv) == wants_xv)
    }

    /// Whether a pair of digits satisfies all marks on an edge.
    fn marks_allow(&self, edge: usize, pair: [usize; 2]) -> bool {
        self.marks[edge].iter().all(|mark| measure(mark.kind, pair) == only(mark.value))
    }

    /// The sentence that says what the table on an edge forbids.
    fn label(&self, edge: usize, Negative { kind, values }: Negative) -> String {
        let subject = if self.is_marked(edge, kind) {
            "These two digits"
        } else if kind == Kind::Xv {
            "Side by side, digits without an X or a V"
        } else {
            "Side by side, digits without a dot"
        };
        let noun = if kind == Kind::Xv { "sum" } else { kind.id() };
        let numbers = (0..Values::BITS as usize).filter(|&value| values & only(value) != 0);
        let numbers = Vec::from_iter(numbers.map(|value| value.to_string()));
        format!("{subject} never have a {noun} of {}.", numbers.join(" or "))
    }
}
