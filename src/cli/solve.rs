//! `sudokud solve` and `sudokud validate`

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::input::{Input, in_file};
use crate::batch::{Format, Task};
use crate::puzzle::RuleSet;
use crate::text::{Piece, parse_rules};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// A JSON file with the `rules` of the API, for every puzzle
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

pub fn run(options: &Options, format: Option<Format>, with_solutions: bool) -> io::Result<bool> {
    let rules = options.rules.as_deref().map(rules_in).transpose()?.unwrap_or_default();
    let task = Task { notation: options.input.notation()?, rules, with_solutions };
    let framing = format.map_or([&[][..]; 2], |format| [format.opening(), format.closing()]);
    let check = |piece: &Piece| {
        task.check(&piece.puzzles).map_err(|error| io::Error::other(format!("--rules: {error}")))
    };
    options.input.answer(task.piece(), framing, check, |piece| {
        let format = format.unwrap_or(if piece.in_rows { Format::Rows } else { Format::Line });
        task.answer(&piece.puzzles, format, &|| options.input.effort.budget())
    })
}

fn rules_in(path: &Path) -> io::Result<RuleSet> {
    let bytes = std::fs::read(path).map_err(|error| in_file(path, error))?;
    parse_rules(&bytes).map_err(|error| {
        in_file(
            path,
            format!("{error}{}", error.pointer.as_ref().map_or(String::new(), |at| format!(" (at {at})"))),
        )
    })
}
