//! The file or pipe that a command reads puzzles from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::pipeline::Output;
use crate::budget::Budget;
use crate::format::{Keep, LONGEST_VALUE, Notation, Puzzles, Reader};

const BLOCK: usize = 128 * 1024;
/// A writer that is silent for this long gets the answers that are ready.
const HITCH: Duration = Duration::from_millis(2);
/// After this long it is taken to be waiting for them, and so to have finished its puzzle. One that is never
/// silent gets its answers this often.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Input {
    /// Puzzles in any form, gzipped or not [default: standard input]
    file: Option<PathBuf>,
}

/// An input that has been opened.
pub struct Source {
    bytes: Box<dyn Read + Send>,
    /// It isn't a regular file, and so may keep its reader waiting.
    is_pipe: bool,
    name: PathBuf,
}

/// Says which file an error is about.
pub fn in_file(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

/// A file that holds one value.
pub fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path)?.take(LONGEST_VALUE as u64 + 1).read_to_end(&mut bytes)? {
        ..=LONGEST_VALUE => Ok(bytes),
        _ => Err(io::Error::other(format!("it is longer than {LONGEST_VALUE} bytes"))),
    }
}

impl Input {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn name(&self) -> &Path {
        self.path().unwrap_or(Path::new("standard input"))
    }

    /// `output` gets the input's length, if that is known. Its bar then follows the reading.
    pub fn open(&self, output: impl FnOnce(Option<u64>) -> Output) -> io::Result<(Source, Output)> {
        let (bytes, length): (Box<dyn Read + Send>, _) = match self.path() {
            Some(path) => {
                let file = File::open(path).map_err(|error| in_file(path, error))?;
                let about = file.metadata()?;
                (Box::new(file), about.is_file().then_some(about.len()))
            }
            None => {
                if io::stdin().is_terminal() {
                    super::complain("reading puzzles from the terminal; end with Ctrl-D");
                }
                (Box::new(io::stdin()), None)
            }
        };
        let output = output(length.filter(|&length| length > 0));
        let bytes = Box::new(output.bar.wrap_read(bytes));
        Ok((Source { bytes, is_pipe: length.is_none(), name: self.name().into() }, output))
    }
}

impl Source {
    /// Hands the puzzles to `deliver` in order, in pieces that weigh at most about `piece`.
    pub fn read(
        self,
        notation: &Notation,
        piece: usize,
        keep: Keep,
        deliver: &mut dyn FnMut(Puzzles) -> io::Result<()>,
    ) -> io::Result<()> {
        let budget = Budget::unlimited();
        let mut reader = Reader::for_file(notation, piece, &budget, deliver).keeping(keep);
        let read = match self.is_pipe {
            true => follow(self.bytes, &mut reader)?,
            false => each_block(self.bytes, |block| reader.feed(block))?,
        };
        match read {
            Ok(()) => reader.finish(),
            // What came whole before the fault is still answered.
            Err(error) => reader.pause().and(Err(in_file(&self.name, error))),
        }
    }
}

/// Undoes gzip and UTF-16. The outer error is that of `take`, and the inner that of the input.
fn each_block<E>(
    mut bytes: Box<dyn Read + Send>,
    mut take: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<io::Result<()>, E> {
    let mut start = Vec::new();
    if let Err(error) = bytes.by_ref().take(2).read_to_end(&mut start) {
        return Ok(Err(error));
    }
    let (is_gzip, bytes) = (start == [0x1f, 0x8b], io::Cursor::new(start).chain(bytes));
    let bytes: Box<dyn Read> = if is_gzip { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
    let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut block = vec![0; BLOCK];
    loop {
        match text.read(&mut block) {
            Ok(0) => return Ok(Ok(())),
            Ok(count) => take(&block[..count])?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if is_gzip => return Ok(Err(io::Error::other(format!("broken gzip: {error}")))),
            Err(error) => return Ok(Err(error)),
        }
    }
}

/// Reads a pipe on a thread of its own, to notice its pauses, so that the command can serve as a co-process.
fn follow(bytes: Box<dyn Read + Send>, reader: &mut Reader<io::Error>) -> io::Result<io::Result<()>> {
    let (sender, blocks) = sync_channel(4);
    let pump =
        std::thread::Builder::new().spawn(move || each_block(bytes, |block| sender.send(block.to_vec())))?;
    let mut flushed_at = Instant::now();
    loop {
        let mut block = blocks.recv_timeout(HITCH);
        if block == Err(RecvTimeoutError::Timeout) {
            reader.flush()?;
            block = blocks.recv_timeout(PAUSE);
        }
        if block == Err(RecvTimeoutError::Timeout) {
            reader.pause()?;
            block = blocks.recv().map_err(RecvTimeoutError::from);
        }
        let Ok(block) = block else { break };
        reader.feed(&block)?;
        if flushed_at.elapsed() > PAUSE {
            flushed_at = Instant::now();
            reader.flush()?;
        }
    }
    Ok(pump.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).unwrap_or(Ok(())))
}
