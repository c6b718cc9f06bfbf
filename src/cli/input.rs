//! The file or pipe that a command reads puzzles from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::complain::complain;
use super::output::Output;
use crate::budget::Budget;
use crate::format::{Keep, LONGEST_VALUE, Notation, Puzzles, Reader};

/// How many bytes are read at once.
const BLOCK: usize = 128 * 1024;
/// How many blocks of a pipe may have been read ahead.
const BLOCKS_AHEAD: usize = 4;
/// The bytes that every gzip file starts with.
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// If the program that writes to our pipe is silent for this long, it gets the answers that are ready.
const HITCH: Duration = Duration::from_millis(2);
/// If that program is silent for this long, it is taken to have finished its puzzle and to wait for the answer. One
/// that is never silent gets its answers this often.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Input {
    /// Puzzles in any form, gzipped or not [default: standard input]
    file: Option<PathBuf>,
}

/// An input that has been opened.
pub struct OpenInput {
    bytes: Box<dyn Read + Send>,
    /// Whether it isn't a regular file, and so may keep its reader waiting.
    is_pipe: bool,
    name: PathBuf,
}

/// How the bytes of an input came to an end.
enum InputEnd {
    Complete,
    Broken(io::Error),
}

/// Says which file an error is about.
pub fn in_file(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

/// Reads a whole file that holds one value, such as the rules.
pub fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_VALUE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LONGEST_VALUE {
        return Err(io::Error::other(format!("it is longer than {LONGEST_VALUE} bytes")));
    }
    Ok(bytes)
}

impl Input {
    /// The file to read, or `None` for standard input.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn name(&self) -> &Path {
        self.path().unwrap_or(Path::new("standard input"))
    }

    /// Opens the input, and makes an output whose progress bar follows the reading.
    pub fn open(&self) -> io::Result<(OpenInput, Output)> {
        let mut length = None;
        let bytes: Box<dyn Read + Send> = match self.path() {
            Some(path) => {
                let file = File::open(path).map_err(|error| in_file(path, error))?;
                let metadata = file.metadata()?;
                if metadata.is_file() {
                    length = Some(metadata.len());
                }
                Box::new(file)
            }
            None => {
                if io::stdin().is_terminal() {
                    complain("reading puzzles from the terminal; end with Ctrl-D");
                }
                Box::new(io::stdin())
            }
        };
        let output = Output::new(length.filter(|&length| length > 0));
        let bytes = Box::new(output.bar.wrap_read(bytes));
        Ok((OpenInput { bytes, is_pipe: length.is_none(), name: self.name().into() }, output))
    }
}

impl OpenInput {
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
        let ending = if self.is_pipe {
            follow_pipe(self.bytes, &mut reader)?
        } else {
            each_block(self.bytes, |block| reader.feed(block))?
        };
        match ending {
            InputEnd::Complete => reader.finish(),
            InputEnd::Broken(fault) => {
                // What came whole before the fault is still answered.
                reader.pause()?;
                Err(in_file(&self.name, fault))
            }
        }
    }
}

/// Hands the text of an input to `take` a block at a time, with gzip and UTF-16 undone. An error is one of `take`.
fn each_block<E>(
    mut bytes: Box<dyn Read + Send>,
    mut take: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<InputEnd, E> {
    let mut start = Vec::new();
    if let Err(error) = bytes.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start) {
        return Ok(InputEnd::Broken(error));
    }
    let is_gzip = start == GZIP_MAGIC;
    let whole = io::Cursor::new(start).chain(bytes);
    let unzipped: Box<dyn Read> =
        if is_gzip { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) };
    let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(unzipped);
    let mut block = vec![0; BLOCK];
    loop {
        match text.read(&mut block) {
            Ok(0) => return Ok(InputEnd::Complete),
            Ok(count) => take(&block[..count])?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if is_gzip => {
                return Ok(InputEnd::Broken(io::Error::other(format!("broken gzip: {error}"))));
            }
            Err(error) => return Ok(InputEnd::Broken(error)),
        }
    }
}

/// Feeds a pipe to the `reader`. A thread of its own reads the pipe, so that this one notices its pauses and the
/// command can serve as a co-process.
fn follow_pipe(bytes: Box<dyn Read + Send>, reader: &mut Reader<io::Error>) -> io::Result<InputEnd> {
    let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
    let pump =
        std::thread::Builder::new().spawn(move || each_block(bytes, |block| sender.send(block.to_vec())))?;
    let mut flushed_at = Instant::now();
    while let Some(block) = next_block(&blocks, reader)? {
        reader.feed(&block)?;
        if flushed_at.elapsed() > PAUSE {
            flushed_at = Instant::now();
            reader.flush()?;
        }
    }
    let pumped = pump.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    // The thread could only have failed to send a block, and all of them were received.
    Ok(pumped.unwrap_or(InputEnd::Complete))
}

/// Waits for the next block of a pipe, or `None` at its end. The longer that takes, the more of its puzzles the
/// `reader` is made to hand out.
fn next_block(blocks: &Receiver<Vec<u8>>, reader: &mut Reader<io::Error>) -> io::Result<Option<Vec<u8>>> {
    match blocks.recv_timeout(HITCH) {
        Err(RecvTimeoutError::Timeout) => reader.flush()?,
        received => return Ok(received.ok()),
    }
    match blocks.recv_timeout(PAUSE) {
        Err(RecvTimeoutError::Timeout) => reader.pause()?,
        received => return Ok(received.ok()),
    }
    Ok(blocks.recv().ok())
}
