//! A solver that reasons as a person does, easiest step first, for puzzles with one solution and for drafts.
//!
//! Each family of techniques has a file with its descriptors, its finders and its words, and `technique.rs` lists
//! them. Code that is generic over a `CellSet` is compiled once for each width of board. So only searches are
//! generic, and whatever puts a step into words sees the board as a `Scene`, with cells in plain lists.

mod cells;
mod chains;
mod changes;
mod choices;
mod clashes;
mod clue;
mod clues;
mod derived_sums;
mod descriptor;
mod explanation;
mod fish;
mod game;
mod hint;
mod leftovers;
mod locked;
mod marks;
mod nudge;
mod player;
mod position;
mod rating;
mod reasoner;
mod scene;
mod scratch;
mod singles;
mod slice;
mod statement;
mod step;
mod steps;
mod strong_links;
mod structure;
mod subsets;
mod technique;
mod templates;
#[cfg(all(test, not(engines_only)))]
mod tests;
mod trial;
mod uniqueness;
mod unit;
mod why;
mod wings;

pub use self::cells::{CellSet, Cells};
pub use self::descriptor::Repertoire;
pub use self::explanation::Explanation;
pub use self::player::reasoner;
pub use self::rating::{Difficulty, Rating};
pub use self::reasoner::{Assessment, Board, Limit, Practice, Progress, Reasoner, Solutions, Stall};
pub use self::statement::Statement;
pub use self::technique::Technique;
pub use self::unit::Unit;
pub use self::why::Role;
