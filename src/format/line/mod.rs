//! What one line of text is, as far as it can tell by itself: blank, a frame, cells, a whole puzzle, or prose.

mod class;
mod clean;
mod code;
mod damage;
mod frame;
mod hodoku;
mod marks;
mod row;
mod splitter;
mod whole;
mod words;

pub use self::class::{Line, LineContent, commented};
pub use self::clean::{Cleaned, clean, normalize};
pub use self::damage::{ROUNDED_DIGITS, read_line, rounding, slip_in};
pub use self::frame::{grid, rectangle};
pub use self::row::{Row, RowStyle, width};
pub use self::splitter::{LONGEST_LINE, RawLine, Splitter, after_line_end};
pub use self::whole::{SEVERAL, WholePuzzle, classic, plain, read as read_whole, small as read_small};
pub use self::words::{
    EMPTY, FIELD_SEPARATORS, counts_up, digit_or_space, fixed_width, holds_puzzle, tokens, words,
};
