//! The file or pipe that a command reads puzzles from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use flate2::bufread::MultiGzDecoder;

use super::pipeline::Output;
use crate::batch::Written;
use crate::text::{Notation, Piece, read_stream};

#[derive(Args)]
pub struct Input {
    /// Puzzles as text or JSON, gzipped or not [default: standard input]
    file: Option<PathBuf>,

    /// Number of rows, where the text alone doesn't tell
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// Characters that stand for the digits, such as 0123456789ABCDEF
    #[arg(long)]
    symbols: Option<String>,

    #[command(flatten)]
    pub effort: super::Effort,
}

/// Says which file an error is about.
pub fn in_file(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

impl Input {
    pub fn notation(&self) -> io::Result<Notation> {
        Notation::new(self.size, self.symbols.as_deref()).map_err(io::Error::other)
    }

    /// Writes `opening`, the answers to pieces of about `weight` puzzles, and `closing`.
    /// `check` can end it all at any piece. Returns whether every puzzle had an answer.
    pub fn answer(
        &self,
        weight: usize,
        [opening, closing]: [&[u8]; 2],
        check: impl Fn(&Piece) -> io::Result<()>,
        work: impl Fn(Piece) -> Written + Sync,
    ) -> io::Result<bool> {
        let notation = self.notation()?;
        let path = self.file.as_deref().filter(|&path| path != Path::new("-"));
        let (source, length): (Box<dyn Read>, _) = match path {
            Some(path) => {
                let file = File::open(path).map_err(|error| in_file(path, error))?;
                let length = file.metadata()?.len();
                (Box::new(file), Some(length).filter(|&length| length > 0))
            }
            None => {
                if io::stdin().is_terminal() {
                    super::complain("reading puzzles from the terminal; end with Ctrl-D");
                }
                (Box::new(io::stdin()), None)
            }
        };
        let mut output = Output::new(length);
        let mut source = BufReader::new(output.bar.wrap_read(source));
        let start =
            source.fill_buf().map_err(|error| in_file(path.unwrap_or(Path::new("standard input")), error))?;
        let source: Box<dyn Read> = if start.starts_with(&[0x1f, 0x8b]) {
            Box::new(MultiGzDecoder::new(source))
        } else {
            Box::new(source)
        };
        io::Write::write_all(&mut io::stdout(), opening)?;
        output.run(
            self.effort.threads(),
            |submit| {
                read_stream(source, &notation, weight, &mut |piece| {
                    check(&piece).and_then(|()| submit(piece))
                })
            },
            work,
        )?;
        io::Write::write_all(&mut io::stdout(), closing)?;
        Ok(output.finish())
    }
}
