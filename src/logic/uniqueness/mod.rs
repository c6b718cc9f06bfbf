//! Patterns that would give a proper puzzle a second solution: unique and hidden rectangles, loops, and BUG.
//!
//! Another rule may tell the two solutions apart, so these look only at cells that no rule binds but their units.

pub mod bug;
pub mod hidden_rectangle;
pub mod loops;
