//! Negative rules: the differences, ratios and sums that neighbours may not have unless a mark joins them.

use std::collections::HashMap;

use crate::error::Error;
use crate::fields::Named;
use crate::format::editors::draft::Draft;
use crate::model::{Cell, Extent};
use crate::rules::{Constraint, ConstraintKind as Kind, Tuples};

/// A bit for each of some differences, ratios or sums.
type Values = u64;

/// A dot, an X or a V.
struct Mark {
    kind: Kind,
    value: usize,
    /// Which element it is of, and whether that lets it override the other dots' negative rule.
    element: usize,
    is_overriding: bool,
}

pub struct Edges {
    extent: Extent,
    /// By edge.
    marks: Vec<Vec<Mark>>,
    /// By element.
    negatives: Vec<(Kind, Values)>,
}

fn bit(value: usize) -> Values {
    if value < 64 { 1 << value } else { 0 }
}

/// What a mark of that kind between two digits would show.
fn measure(kind: Kind, [a, b]: [usize; 2]) -> Values {
    match kind {
        Kind::Difference => bit(a.abs_diff(b)),
        Kind::Ratio if a.max(b).is_multiple_of(a.min(b)) => bit(a.max(b) / a.min(b)),
        Kind::Ratio => 0,
        _ => bit(a + b),
    }
}

/// The pairs of digits under a negative rule. All edges under the same rule share them, as there may be a thousand.
struct DigitPairs {
    forbidden: Vec<[usize; 2]>,
    allowed: Tuples,
}

impl DigitPairs {
    fn new(kind: Kind, values: Values, max_digit: usize) -> Self {
        let pairs = (1..=max_digit).flat_map(|a| (1..=max_digit).map(move |b| [a, b]));
        let (forbidden, allowed): (Vec<_>, Vec<_>) =
            pairs.partition(|&pair| measure(kind, pair) & values != 0);
        Self { forbidden, allowed: allowed.iter().map(|pair| pair.map(|digit| digit as u8)).collect() }
    }
}

impl Edges {
    pub fn new(extent: Extent) -> Self {
        Self { extent, marks: (0..2 * extent.area()).map(|_| Vec::new()).collect(), negatives: Vec::new() }
    }

    /// Each row numbers the left sides of its cells, and then their lower sides.
    pub fn cells(&self, edge: usize) -> Result<[Cell; 2], Error> {
        let Cell { row: half, col } = self.extent.cell(edge);
        let (row, is_left) = (half / 2, half.is_multiple_of(2));
        let cells = match is_left {
            true => [Cell { row, col: col.wrapping_sub(1) }, Cell { row, col }],
            false => [Cell { row, col }, Cell { row: row + 1, col }],
        };
        match cells.iter().all(|&cell| self.extent.find(cell).is_some()) {
            true => Ok(cells),
            false => Err(Error::rules(format!("the edge {edge} isn't between two cells"))),
        }
    }

    /// An element, with the edge and the value of each of its marks.
    pub fn add(&mut self, kind: Kind, marks: Vec<(usize, usize)>, negative: &[usize], is_overriding: bool) {
        for (edge, value) in marks {
            self.marks[edge].push(Mark { kind, value, element: self.negatives.len(), is_overriding });
        }
        self.negatives.push((kind, negative.iter().fold(0, |all, &value| all | bit(value))));
    }

    /// What the editor's own solver forbids on an `edge`.
    fn forbidden(&self, edge: usize, kind: Kind, max_digit: usize) -> Values {
        let lifts = |mark: &Mark, element: usize, values: Values| match (mark.kind, kind) {
            _ if mark.element == element => true,
            (Kind::Difference, Kind::Difference) => mark.value == 1 && values & bit(1) != 0,
            (Kind::Difference, Kind::Ratio) => mark.is_overriding,
            (Kind::Ratio, Kind::Difference) if mark.is_overriding && mark.value > 0 => {
                (1..=max_digit / mark.value).any(|low| values & bit(low * (mark.value - 1)) != 0)
            }
            _ => false,
        };
        let holds = |&(element, &(own, values)): &(usize, &(Kind, Values))| {
            own == kind && values != 0 && !self.marks[edge].iter().any(|mark| lifts(mark, element, values))
        };
        self.negatives.iter().enumerate().filter(holds).fold(0, |all, (_, negative)| all | negative.1)
    }

    /// Sets the flags that hold, and gives each edge on which they forbid too little a table.
    pub fn finish(self, draft: &mut Draft) -> Result<(), Error> {
        let max_digit = draft.max_digit;
        let edges =
            Vec::from_iter((0..self.marks.len()).filter_map(|edge| Some((edge, self.cells(edge).ok()?))));
        let flags = [(Kind::Difference, bit(1)), (Kind::Ratio, bit(2)), (Kind::Xv, bit(5) | bit(10))];
        let mut are_set = [false; 3];
        for (place, (kind, flagged)) in flags.into_iter().enumerate() {
            let mut left =
                Vec::from_iter(edges.iter().map(|&(edge, _)| self.forbidden(edge, kind, max_digit)));
            let is_bare = |edge: usize| {
                self.marks[edge].iter().all(|mark| (mark.kind == Kind::Xv) != (kind == Kind::Xv))
            };
            let bare = Vec::from_iter((0..edges.len()).filter(|&index| is_bare(edges[index].0)));
            are_set[place] = !bare.is_empty() && bare.iter().all(|&index| left[index] & flagged == flagged);
            bare.iter().filter(|_| are_set[place]).for_each(|&index| left[index] &= !flagged);
            draft.budget.check()?;
            let mut by_values = HashMap::new();
            for (&(edge, cells), values) in edges.iter().zip(left).filter(|left| left.1 != 0) {
                let digits =
                    by_values.entry(values).or_insert_with(|| DigitPairs::new(kind, values, max_digit));
                if let Some(table) = self.table(edge, cells, (kind, values), digits) {
                    draft.add(table)?;
                }
            }
        }
        [draft.rules.non_consecutive, draft.rules.non_ratio, draft.rules.non_xv] = are_set;
        Ok(())
    }

    /// `None` if the marks on the edge leave nothing to forbid.
    fn table(
        &self,
        edge: usize,
        cells: [Cell; 2],
        (kind, values): (Kind, Values),
        DigitPairs { forbidden, allowed }: &DigitPairs,
    ) -> Option<Constraint> {
        let fits = |&pair: &[usize; 2]| {
            self.marks[edge].iter().all(|mark| measure(mark.kind, pair) == bit(mark.value))
        };
        forbidden.iter().any(fits).then(|| {
            let values = Vec::from_iter(
                (0..64).filter(|&value| values & bit(value) != 0).map(|value| value.to_string()),
            );
            let (noun, mark) = if kind == Kind::Xv { ("sum", "an X or a V") } else { (kind.id(), "a dot") };
            let digits =
                match self.marks[edge].iter().any(|mark| (mark.kind == Kind::Xv) == (kind == Kind::Xv)) {
                    true => "These two digits".into(),
                    false => format!("Side by side, digits without {mark}"),
                };
            Constraint {
                tuples: Some(allowed.clone()),
                label: Some(format!("{digits} never have a {noun} of {}.", values.join(" or "))),
                ..Constraint::new(Kind::Table, cells)
            }
        })
    }
}
