//! One job of a batch: a few of its items, answered and compressed on a thread of the pool.
//!
//! The *items* of a batch are its puzzles, its seeds or its pages.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::gzip::Part;
use crate::budget::Budget;
use crate::error::Error;
use crate::http::app::App;
use crate::http::memory::Claim;
use crate::output::BatchProgress;

/// Answers a range of items from its start, and stops early once it has written about the given number of bytes.
/// An error breaks the answer off.
pub type Work = Arc<dyn Fn(Range<usize>, usize, &Budget) -> Result<BatchProgress, Error> + Send + Sync>;

/// A run of items that have no results yet.
pub struct Stretch {
    pub work: Work,
    pub range: Range<usize>,
    /// How many items make a job, until jobs have shown their cost.
    pub job_size: usize,
}

impl Stretch {
    /// Takes up to `count` items off the front, as a stretch of their own.
    pub fn split_off_front(&mut self, count: usize) -> Self {
        let start = self.range.start;
        let end = start.saturating_add(count).min(self.range.end);
        self.range.start = end;
        Self { work: self.work.clone(), range: start..end, job_size: self.job_size }
    }
}

/// All that a thread of the pool needs to answer a stretch.
pub struct Job {
    pub app: Arc<App>,
    pub stretch: Stretch,
    pub budget: Budget,
    /// The job stops once its results are about this long.
    pub most_bytes: usize,
    pub compress: bool,
    /// No other job of its batch runs beside it.
    pub is_alone: bool,
    /// The request's claim, which is charged for whatever the job allocates.
    pub request_claim: Arc<Claim>,
    /// The results get a claim of their own, as they are freed on another thread once they are sent.
    pub results_claim: Claim,
}

/// How a job has ended.
pub enum JobEnd {
    Done(JobResults),
    /// It lacked memory that other jobs of its batch may have held, and is to be done again without them.
    Crowded(Stretch),
}

pub struct JobResults {
    pub part: Part,
    /// The memory that `part` is charged to.
    pub claim: Claim,
    /// The items that the job had no room for.
    pub rest: Stretch,
    /// The length of the results before compression.
    pub plain_bytes: usize,
    pub items_answered: usize,
    pub duration: Duration,
}

impl Job {
    pub fn run(self) -> Result<JobEnd, Error> {
        let start = Instant::now();
        let mut stretch = self.stretch;
        let BatchProgress { written, reached } =
            (stretch.work)(stretch.range.clone(), self.most_bytes, &self.budget)?;
        if written.lacked_memory && !self.is_alone {
            return Ok(JobEnd::Crowded(stretch));
        }
        self.app.metrics.count_tally(written.tally);
        let plain_bytes = written.bytes.len();
        let items_answered = reached - stretch.range.start;
        stretch.range.start = reached;

        // The charge for the results moves from the request's claim to their own.
        let part = Part::new(written.bytes, self.compress);
        self.results_claim.set(part.capacity());
        self.request_claim.change_by(-(part.capacity() as isize));
        Ok(JobEnd::Done(JobResults {
            part,
            claim: self.results_claim,
            rest: stretch,
            plain_bytes,
            items_answered,
            duration: start.elapsed(),
        }))
    }
}
