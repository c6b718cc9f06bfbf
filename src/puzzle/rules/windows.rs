//! The four extra boxes of a 9×9 Windoku.

use super::{BoxShape, Group, Rule, RuleError, RuleName};

pub struct Windows;

impl Rule for Windows {
    fn check(&self, size: usize) -> Result<(), RuleError> {
        if size == 9 {
            Ok(())
        } else {
            Err(RuleError::new(
                "windows",
                format!("windows are for 9×9 grids, and this one is {size}×{size}"),
            ))
        }
    }

    fn groups(&self, size: usize) -> Vec<Group> {
        let window = |corner| Group {
            rule: RuleName::Window,
            cells: BoxShape { rows: 3, cols: 3 }.cells(corner, size),
        };
        [10, 14, 46, 50].map(window).into()
    }
}
