//! Works through jobs on several threads, and writes their results in order, in bounded memory.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Instant;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::output::{MOST_REMARKS, Outcome, Written};

/// More threads would only wait for the reader, while each holds its pieces in memory.
const MOST_THREADS: usize = 64;

/// A data set may have the same note on every line.
const MOST_NOTES: usize = 100;

pub type Submit<'a, Job> = &'a mut dyn FnMut(Job) -> io::Result<()>;

/// Standard output, with a count of what went to it, and a progress bar where a person is watching.
pub struct Output {
    pub bar: ProgressBar,
    tally: [usize; Outcome::ALL.len()],
    others: usize,
    has_refused: bool,
    notes: usize,
    /// Those that have been made already.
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
            others: 0,
            has_refused: false,
            notes: 0,
            remarks: Vec::new(),
            start: Instant::now(),
        }
    }

    pub fn total(&self) -> usize {
        self.tally.iter().sum::<usize>() + self.others
    }

    fn write(&mut self, written: &Written) -> io::Result<()> {
        io::stdout().write_all(&written.bytes)?;
        // JSON's results don't end their lines, and a co-process waits for them.
        io::stdout().flush()?;
        self.tally.iter_mut().zip(written.tally).for_each(|(total, count)| *total += count);
        for remark in &written.remarks {
            if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(remark) {
                self.bar.suspend(|| super::complain(remark));
                self.remarks.push(remark.clone());
            }
        }
        for (puzzle, note) in &written.notes {
            self.notes += 1;
            if self.notes <= MOST_NOTES {
                self.bar.suspend(|| {
                    super::complain(format_args!("puzzle {puzzle}: {}: {}", note.code, note.detail))
                });
            }
        }
        self.others += written.others;
        self.has_refused |= written.has_refused;
        self.bar.set_message(format!("{} puzzles", HumanCount(self.total() as u64)));
        Ok(())
    }

    /// Prints the summary on a terminal. Returns whether every puzzle had an answer.
    pub fn finish(self) -> bool {
        self.bar.finish_and_clear();
        if self.notes > MOST_NOTES {
            super::complain(format_args!("and {} more notes", self.notes - MOST_NOTES));
        }
        if io::stderr().is_terminal() && self.total() > 1 {
            let counts = Outcome::ALL.into_iter().zip(self.tally).filter(|&(_, count)| count > 0);
            let counts: Vec<_> =
                counts.map(|(outcome, n)| format!("{} {}", HumanCount(n as u64), outcome.name())).collect();
            let (total, elapsed) = (HumanCount(self.total() as u64), self.start.elapsed());
            let colon = if counts.is_empty() { "" } else { ": " };
            let _ = writeln!(io::stderr(), "{total} puzzles in {elapsed:.2?}{colon}{}", counts.join(", "));
        }
        !self.has_refused
            && self.others + self.tally[Outcome::Unique as usize] + self.tally[Outcome::Multiple as usize]
                == self.total()
    }

    /// Does `work` on each job that `produce` submits. `in_order` makes of each result what is written.
    pub fn run<Job: Send, Done: Send>(
        &mut self,
        threads: usize,
        produce: impl FnOnce(Submit<Job>) -> io::Result<()>,
        work: impl Fn(Job) -> Done + Sync,
        mut in_order: impl FnMut(Done) -> io::Result<Written> + Send,
    ) -> io::Result<()> {
        let mut write = |done: Done| in_order(done).and_then(|written| self.write(&written));
        if threads == 1 {
            return produce(&mut |job| write(work(job)));
        }
        let threads = threads.min(MOST_THREADS);
        // Each job comes with a channel for its result, and those channels queue in order for the writer.
        let (jobs, next_job) = sync_channel::<(Job, SyncSender<Done>)>(threads);
        let (queue, results) = sync_channel::<Receiver<Done>>(threads + 2);
        let next_job = Mutex::new(next_job);
        std::thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    while let Some((job, result)) = next_job.lock().ok().and_then(|queue| queue.recv().ok()) {
                        let _ = result.send(work(job));
                    }
                });
            }
            let writer = scope.spawn(|| {
                results.into_iter().try_for_each(|result| write(result.recv().map_err(io::Error::other)?))
            });
            let produced = produce(&mut move |job| {
                let (result, awaited) = sync_channel(1);
                let sent = queue.send(awaited).is_ok() && jobs.send((job, result)).is_ok();
                if sent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
            });
            writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(produced)
        })
    }
}
