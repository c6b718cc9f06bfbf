//! Pictures of puzzles, as SVG. They need no font file or script, and no colour carries a meaning alone.

mod canvas;
mod clues;
mod digits;
mod drawing;
pub mod fpuzzles;
mod greys;
mod grid;
mod in_words;
mod legend;
mod legibility;
mod lines;
mod margin;
mod marker;
mod marks;
pub mod page;
mod paths;
mod picture;
mod shapes;
mod wrap;

pub use self::digits::has_corner_clues;
pub use self::drawing::{Drawing, Setting};
pub use self::greys::in_greys;
pub use self::legend::Sentence;
pub use self::legibility::smallest_picture;
pub use self::picture::Picture;
