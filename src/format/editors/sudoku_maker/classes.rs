//! Rules about groups of digits, which the editor gives as masks: entropic and modular ones, and any others.

use crate::error::Error;
use crate::format::editors::draft::ImportedPuzzle;
use crate::model::{Cell, order};
use crate::rules::editors::Classes;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// A pattern lists the groups in every order, so it grows quickly with their number.
const MOST_GROUPS: usize = 5;

/// Groups of digits, in a fixed order.
struct Groups {
    digits: Vec<Vec<usize>>,
}

impl Groups {
    /// Each of the `masks` is a group, and has the bit `1 << digit` for each of its digits.
    fn new(masks: &[usize], max_digit: usize) -> Self {
        let digits_in =
            |mask: usize| Vec::from_iter((1..=max_digit).filter(|digit| (mask >> digit) & 1 == 1));
        let mut digits = Vec::from_iter(masks.iter().copied().map(digits_in));
        order::sort(&mut digits);
        Self { digits }
    }

    /// Tells whether the groups are the low, middle and high digits, the digits by their remainders, or neither.
    fn classes(&self, max_digit: usize) -> Classes {
        let all_digits = Vec::from_iter(1..=max_digit);
        if max_digit.is_multiple_of(3) && all_digits.chunks(max_digit / 3).eq(&self.digits) {
            return Classes::Thirds;
        }
        let count = self.digits.len();
        let with_remainder_of = |first: usize| Vec::from_iter((first..=max_digit).step_by(count));
        if Vec::from_iter((1..=count).map(with_remainder_of)) == self.digits {
            return Classes::Remainders;
        }
        Classes::Other
    }

    /// The digits of each group as one word, such as `147`.
    fn names(&self) -> Vec<String> {
        self.digits.iter().map(|digits| digits.iter().map(usize::to_string).collect()).collect()
    }

    /// Fails unless a pattern can be made of the groups.
    fn check_fit_for_pattern(&self) -> Result<(), Error> {
        let mut all_digits = self.digits.concat();
        order::sort(&mut all_digits);
        if self.digits.len() > MOST_GROUPS || all_digits.iter().any(|&digit| digit > 9) {
            let detail =
                format!("more than {MOST_GROUPS} groups, or groups of digits above 9, aren't supported");
            return Err(Error::unsupported(detail));
        }
        let has_shared_digit = all_digits.windows(2).any(|pair| pair[0] == pair[1]);
        if has_shared_digit || self.digits.iter().any(Vec::is_empty) {
            return Err(Error::rules("a group has no digit, or one of another group").within("groups"));
        }
        Ok(())
    }

    /// Every order of the groups, with each group written as a pattern's class, such as `[147]`.
    fn orders(&self) -> Result<Vec<Vec<String>>, Error> {
        self.check_fit_for_pattern()?;
        let mut orders: Vec<Vec<String>> = vec![Vec::new()];
        for name in self.names() {
            // Each further group goes into every place of every order so far.
            let mut longer_orders = Vec::new();
            for order in &orders {
                for place in 0..=order.len() {
                    let mut longer = order.clone();
                    longer.insert(place, format!("[{name}]"));
                    longer_orders.push(longer);
                }
            }
            orders = longer_orders;
        }
        Ok(orders)
    }

    /// The constraint that the `cells` match one of the `alternatives`. Its label starts with the `subject`.
    fn pattern(&self, cells: Vec<Cell>, alternatives: &[String], subject: &str) -> Constraint {
        let label = Some(format!("{subject} are spread over the groups {}.", self.names().join(", ")));
        Constraint { pattern: Some(alternatives.join("|")), label, ..Constraint::new(Kind::Pattern, cells) }
    }

    /// The constraint that the digits along a line go through the groups again and again, in any one order.
    fn taking_turns(&self, line: Vec<Cell>) -> Result<Constraint, Error> {
        let count = self.digits.len();
        let mut alternatives = Vec::new();
        for order in self.orders()? {
            let round = order.concat();
            let unfinished_round = order[..line.len() % count].concat();
            alternatives.push(format!("({round})*{unfinished_round}"));
        }
        Ok(self.pattern(line, &alternatives, &format!("Any {count} digits in a row on this line")))
    }
}

/// Adds lines on which the digits take turns between groups. Several kinds of rule share one type of element, so this
/// does nothing unless the groups are of the class that is `wanted` for this `kind`.
pub fn add_lines(
    draft: &mut ImportedPuzzle,
    kind: Kind,
    wanted: Classes,
    lines: Vec<Vec<Cell>>,
    masks: &[usize],
) -> Result<(), Error> {
    if masks.is_empty() && !lines.is_empty() {
        return Err(Error::rules("the lines have no `groups`"));
    }
    let groups = Groups::new(masks, draft.max_digit);
    if groups.classes(draft.max_digit) != wanted {
        return Ok(());
    }
    for cells in lines {
        draft.add(match wanted {
            Classes::Thirds => Constraint::new(kind, cells),
            Classes::Remainders => Constraint { value: Some(masks.len()), ..Constraint::new(kind, cells) },
            Classes::Other => groups.taking_turns(cells)?,
        })?;
    }
    Ok(())
}

/// Adds the rule that every 2×2 square has a digit of each group, or of four groups if there are more.
pub fn add_squares(draft: &mut ImportedPuzzle, masks: &[usize]) -> Result<(), Error> {
    if masks.is_empty() {
        return Err(Error::rules("the squares have no `groups`"));
    }
    let groups = Groups::new(masks, draft.max_digit);
    if groups.classes(draft.max_digit) == Classes::Thirds {
        draft.rules.global_entropy = true;
        return Ok(());
    }
    let in_this_order = |order: &Vec<String>| format!(".*{}.*", order[..order.len().min(4)].join(".*"));
    let alternatives = Vec::from_iter(groups.orders()?.iter().map(in_this_order));
    for row in 0..draft.extent.rows - 1 {
        for col in 0..draft.extent.cols - 1 {
            let clockwise = vec![
                Cell { row, col },
                Cell { row, col: col + 1 },
                Cell { row: row + 1, col: col + 1 },
                Cell { row: row + 1, col },
            ];
            draft.add(groups.pattern(clockwise, &alternatives, "The digits of every 2×2 square"))?;
        }
    }
    Ok(())
}
