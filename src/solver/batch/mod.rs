//! The engine for many classic 9×9 puzzles: each gets one bit of every vector.

mod lanes;
mod planes;
mod survey;
mod sweep;

pub use self::lanes::Count;
