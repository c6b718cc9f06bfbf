//! The formats that puzzles come in.
//!
//! [`Reader`] tells the containers apart: JSON, XML, a form, and text, which `text/` reads line by line. Whatever
//! could bear on a puzzle ends up in it, in a note or in an error.

mod answer;
mod assemble;
mod caption;
mod carried;
mod cells;
mod container;
mod csv;
mod editors;
mod fence;
mod foreign;
mod form;
mod input;
mod json;
mod json_grid;
mod json_position;
mod json_shape;
mod json_stream;
mod leftover;
mod line;
mod link;
mod names;
mod notation;
mod one;
mod overlapping;
mod plain_words;
mod puzzle;
mod puzzles;
mod raw_json;
mod reader;
mod record;
mod rule_words;
mod rules;
mod shorthand;
mod text;
mod token;
mod value;
mod xml;

pub use self::answer::{AnswerContent, AnsweredGrid, read_answer};
pub use self::caption::{Caption, LONGEST_CAPTION};
pub use self::carried::{Carried, Columns, Keep, KeptField, KeptRecord, Records, on_one_line};
pub use self::cells::{read_candidates, read_cell_option};
pub use self::editors::{embed_own_rules, is_of_editor, unfamiliar_part};
pub use self::fence::unfenced;
pub use self::form::is_form;
pub use self::input::{LONGEST_VALUE, out_of_reading_time, several_puzzles, transcode};
pub use self::json::read_puzzle;
pub use self::json_shape::{holds_records, starts_as_object};
pub use self::names::{GRID_NAMES, is_solution_name};
pub use self::notation::{FEWEST_ROWS, Notation};
pub use self::puzzle::{Published, Puzzle};
pub use self::puzzles::{Puzzles, StoredPuzzle};
pub use self::raw_json::{Json, Members, check_names, nine_by_nine};
pub use self::reader::Reader;
pub use self::rule_words::names_cells;
pub use self::rules::{names as rule_names, read_rules, read_rules_with};
pub use self::value::Value;
