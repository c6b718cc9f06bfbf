//! Where a command's results go: their bytes to standard output, and notes and progress to standard error.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::complain::complain;
use crate::output::{MOST_REMARKS, Outcome, PuzzleNote, Written};

/// How many notes are printed. A data set may have the same note on every line.
const MOST_NOTES: usize = 100;

/// Standard output, with a count of what went to it, and a progress bar where a person is watching.
pub struct Output {
    pub bar: ProgressBar,
    /// The number of results with each outcome, in the order of [`Outcome::ALL`].
    tally: [usize; Outcome::ALL.len()],
    without_status: usize,
    has_refused: bool,
    note_count: usize,
    /// The remarks that have been printed.
    remarks: Vec<String>,
    start: Instant,
}

impl Output {
    /// `length` is where the bar ends, if that is known.
    pub fn new(length: Option<u64>) -> Self {
        // Results on the same terminal are progress enough, and would tear the bar.
        let target = if io::stdout().is_terminal() {
            ProgressDrawTarget::hidden()
        } else {
            ProgressDrawTarget::stderr()
        };
        let template =
            if length.is_some() { "{wide_bar} {percent}%  {msg}  {eta} left" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::with_draw_target(length, target).with_style(style),
            tally: Default::default(),
            without_status: 0,
            has_refused: false,
            note_count: 0,
            remarks: Vec::new(),
            start: Instant::now(),
        }
    }

    /// How many results there have been.
    pub fn total(&self) -> usize {
        self.tally.iter().sum::<usize>() + self.without_status
    }

    /// Prints some results with their remarks and notes, and counts them.
    pub fn write(&mut self, written: &Written) -> io::Result<()> {
        io::stdout().write_all(&written.bytes)?;
        // JSON's results don't end their lines, and a co-process waits for them.
        io::stdout().flush()?;
        self.print_remarks(&written.remarks);
        self.print_notes(&written.notes);
        for (total, count) in self.tally.iter_mut().zip(written.tally) {
            *total += count;
        }
        self.without_status += written.without_status;
        self.has_refused |= written.has_refused;
        self.bar.set_message(format!("{} puzzles", HumanCount(self.total() as u64)));
        Ok(())
    }

    /// Prints the remarks that are new, up to their limit.
    fn print_remarks(&mut self, remarks: &[String]) {
        for remark in remarks {
            if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(remark) {
                self.bar.suspend(|| complain(remark));
                self.remarks.push(remark.clone());
            }
        }
    }

    /// Counts notes, and prints them up to their limit.
    fn print_notes(&mut self, notes: &[PuzzleNote]) {
        for PuzzleNote { number, note } in notes {
            self.note_count += 1;
            if self.note_count <= MOST_NOTES {
                self.bar
                    .suspend(|| complain(format_args!("puzzle {number}: {}: {}", note.code, note.detail)));
            }
        }
    }

    /// Prints the summary on a terminal. Returns whether every puzzle had an answer.
    pub fn finish(self) -> bool {
        self.bar.finish_and_clear();
        if self.note_count > MOST_NOTES {
            complain(format_args!("and {} more notes", self.note_count - MOST_NOTES));
        }
        if io::stderr().is_terminal() && self.total() > 1 {
            self.print_summary();
        }
        let solved = self.tally[Outcome::Unique as usize] + self.tally[Outcome::Multiple as usize];
        !self.has_refused && solved + self.without_status == self.total()
    }

    /// Prints a line such as "1,000 puzzles in 2.50ms: 998 unique, 2 invalid".
    fn print_summary(&self) {
        let mut counts = Vec::new();
        for (outcome, count) in Outcome::ALL.into_iter().zip(self.tally) {
            if count > 0 {
                counts.push(format!("{} {}", HumanCount(count as u64), outcome.name()));
            }
        }
        let total = HumanCount(self.total() as u64);
        let elapsed = self.start.elapsed();
        let colon = if counts.is_empty() { "" } else { ": " };
        let _ = writeln!(io::stderr(), "{total} puzzles in {elapsed:.2?}{colon}{}", counts.join(", "));
    }
}
