//! `sudokud solve` and `sudokud validate`

use std::io;

use clap::Args;

use super::input::Input;
use crate::batch::{Format, PIECE, Task};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
}

pub fn run(options: &Options, format: Option<Format>, with_solutions: bool) -> io::Result<bool> {
    let task = Task { notation: options.input.notation()?, with_solutions };
    let framing = format.map_or([&[][..]; 2], |format| [format.opening(), format.closing()]);
    options.input.answer(PIECE, framing, |piece| {
        let format = format.unwrap_or(if piece.in_rows { Format::Rows } else { Format::Line });
        task.answer(&piece.puzzles, format, &|| options.input.effort.budget())
    })
}
