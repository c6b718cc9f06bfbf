//! Rules about groups of digits, which the editor gives as masks: entropic and modular ones, and any others.

use crate::error::Error;
use crate::format::editors::draft::Draft;
use crate::model::{Cell, order};
use crate::rules::editors::Classes;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// A pattern lists the groups in every order.
const MOST_GROUPS: usize = 5;

/// The digits of each group.
struct Groups(Vec<Vec<usize>>);

impl Groups {
    fn new(masks: &[usize], max_digit: usize) -> Self {
        let digits = |&mask: &usize| Vec::from_iter((1..=max_digit).filter(|digit| mask >> digit & 1 == 1));
        let mut groups = Vec::from_iter(masks.iter().map(digits));
        order::sort(&mut groups);
        Self(groups)
    }

    fn classes(&self, max_digit: usize) -> Classes {
        let (all, count) = (Vec::from_iter(1..=max_digit), self.0.len());
        let from = |first: usize| Vec::from_iter((first..=max_digit).step_by(count));
        if max_digit.is_multiple_of(3) && all.chunks(max_digit / 3).eq(&self.0) {
            Classes::Thirds
        } else if (1..=count).map(from).eq(self.0.iter().cloned()) {
            Classes::Remainders
        } else {
            Classes::Other
        }
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|digits| digits.iter().map(usize::to_string).collect()).collect()
    }

    /// Every order of the groups, each as a pattern's class of digits.
    fn orders(&self) -> Result<Vec<Vec<String>>, Error> {
        let mut digits = self.0.concat();
        order::sort(&mut digits);
        if self.0.len() > MOST_GROUPS || digits.last() > Some(&9) {
            let detail =
                format!("more than {MOST_GROUPS} groups, or groups of digits above 9, aren't supported");
            return Err(Error::unsupported(detail));
        } else if self.0.iter().any(Vec::is_empty) || digits.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Error::rules("a group has no digit, or one of another group").within("groups"));
        }
        Ok(self.names().iter().fold(vec![Vec::new()], |orders, name| {
            let longer = |order: &Vec<String>, at: usize| {
                [&order[..at], &[format!("[{name}]")], &order[at..]].concat()
            };
            orders.iter().flat_map(|order| (0..=order.len()).map(move |at| longer(order, at))).collect()
        }))
    }

    fn pattern(&self, cells: Vec<Cell>, alternatives: Vec<String>, subject: &str) -> Constraint {
        let label = Some(format!("{subject} are spread over the groups {}.", self.names().join(", ")));
        Constraint { pattern: Some(alternatives.join("|")), label, ..Constraint::new(Kind::Pattern, cells) }
    }
}

/// Lines on which as many cells in a row as there are groups have one of each, if their groups are those `wanted`.
pub fn add_lines(
    draft: &mut Draft,
    (kind, wanted): (Kind, Classes),
    lines: Vec<Vec<Cell>>,
    masks: &[usize],
) -> Result<(), Error> {
    let (groups, count) = (Groups::new(masks, draft.max_digit), masks.len());
    if count == 0 && !lines.is_empty() {
        return Err(Error::rules("the lines have no `groups`"));
    } else if groups.classes(draft.max_digit) != wanted {
        return Ok(());
    }
    for cells in lines {
        draft.add(match wanted {
            Classes::Thirds => Constraint::new(kind, cells),
            Classes::Remainders => Constraint { value: Some(count), ..Constraint::new(kind, cells) },
            Classes::Other => {
                let turns = |order: &Vec<String>| {
                    format!("({})*{}", order.concat(), order[..cells.len() % count].concat())
                };
                let alternatives = groups.orders()?.iter().map(turns).collect();
                groups.pattern(cells, alternatives, &format!("Any {count} digits in a row on this line"))
            }
        })?;
    }
    Ok(())
}

/// Every 2×2 square has a digit of each group, or of four groups if there are more.
pub fn add_squares(draft: &mut Draft, masks: &[usize]) -> Result<(), Error> {
    let groups = Groups::new(masks, draft.max_digit);
    if masks.is_empty() {
        return Err(Error::rules("the squares have no `groups`"));
    } else if groups.classes(draft.max_digit) == Classes::Thirds {
        draft.rules.global_entropy = true;
        return Ok(());
    }
    let spread = |order: &Vec<String>| format!(".*{}.*", order[..order.len().min(4)].join(".*"));
    let alternatives = Vec::from_iter(groups.orders()?.iter().map(spread));
    for Cell { row, col } in draft.all_cells().filter(|cell| cell.row > 0 && cell.col > 0) {
        let square =
            [(1, 1), (1, 0), (0, 0), (0, 1)].map(|(up, left)| Cell { row: row - up, col: col - left });
        draft.add(groups.pattern(square.into(), alternatives.clone(), "The digits of every 2×2 square"))?;
    }
    Ok(())
}
