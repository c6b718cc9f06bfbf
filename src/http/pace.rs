//! Works on a batch's results a little ahead of its client, and no further.
//!
//! The puzzles are cut into *jobs*, whose results are each about a chunk long. A job starts only when the client
//! asks for more, and time in which all jobs wait for the client doesn't count against the limit.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::App;
use super::gzip::Part;
use super::memory::Claim;
use super::pool::Ticket;
use crate::budget::Budget;
use crate::error::Error;
use crate::output::Written;

/// Shorter jobs are mostly overhead, and so the next are made longer.
const SHORT_JOB: Duration = Duration::from_millis(8);

/// Answers a range from its start, until it has about so many bytes. Gives the place that it reached too.
/// An error breaks the answer off.
pub type Work = Arc<dyn Fn(Range<usize>, usize, &Budget) -> Result<(Written, usize), Error> + Send + Sync>;

/// Some puzzles or seeds that have no results yet.
pub struct Stretch {
    pub work: Work,
    pub range: Range<usize>,
    /// How many of them make a job, until jobs have shown their cost.
    pub step: usize,
}

/// All the work on a batch, and what it may spend.
pub struct Workload {
    pub stretches: Vec<Stretch>,
    /// Results depend on those before them, and so are made by one job at a time.
    pub in_order: bool,
    pub budget: Budget,
}

enum Slot {
    Waiting(Stretch),
    Started(oneshot::Receiver<Ended>),
}

enum Ended {
    Done(Done),
    /// It lacked memory that other jobs of its batch may have held, and is to be done again without them.
    Crowded(Stretch),
}

struct Done {
    part: Part,
    claim: Claim,
    /// What the job had no room for.
    rest: Stretch,
    /// The length of its results before compression, and how many puzzles they are of.
    bytes: usize,
    count: usize,
    was_short: bool,
}

struct Running {
    jobs: usize,
    /// While there are none.
    idle_since: Instant,
}

impl Running {
    /// Returns how many there are then.
    fn add_job(&mut self) -> usize {
        self.jobs += 1;
        self.jobs
    }

    fn end_job(&mut self) {
        self.jobs -= 1;
        self.idle_since = Instant::now();
    }
}

pub struct Pacer {
    app: Arc<App>,
    ticket: Ticket,
    slots: VecDeque<Slot>,
    /// How many jobs are under way or unsent.
    started: usize,
    in_order: bool,
    /// Some job has been [`Ended::Crowded`].
    is_crowded: bool,
    takes_gzip: bool,
    /// The request's time limit, moved on by each wait for the client.
    budget: Budget,
    running: Arc<Mutex<Running>>,
    /// When the answer began, and how long it has waited for the client since.
    began: Instant,
    waited: Duration,
    /// By what steps are multiplied, as jobs have been short; and the most puzzles that fit a chunk.
    growth: usize,
    most: usize,
    /// The request's, which has its puzzles and what its jobs allocate.
    claim: Arc<Claim>,
}

impl Pacer {
    pub fn new(
        app: Arc<App>,
        ticket: Ticket,
        claim: Arc<Claim>,
        workload: Workload,
        takes_gzip: bool,
    ) -> Self {
        let Workload { stretches, in_order, budget } = workload;
        Self {
            slots: stretches.into_iter().map(Slot::Waiting).collect(),
            running: Arc::new(Mutex::new(Running { jobs: 0, idle_since: Instant::now() })),
            started: 0,
            is_crowded: false,
            began: Instant::now(),
            waited: Duration::ZERO,
            growth: 1,
            most: usize::MAX,
            app,
            ticket,
            in_order,
            takes_gzip,
            budget,
            claim,
        }
    }

    /// The next results, and the memory that they are charged to.
    pub async fn next(&mut self) -> io::Result<Option<(Part, Claim)>> {
        let Done { part, claim, rest, bytes, count, was_short } = loop {
            self.start_jobs();
            let Some(Slot::Started(job)) = self.slots.pop_front() else { return Ok(None) };
            self.started -= 1;
            // An answer that lacks a part is broken off, so that no client takes it for whole.
            match job.await.map_err(io::Error::other)? {
                Ended::Done(done) => break done,
                Ended::Crowded(job) => {
                    self.is_crowded = true;
                    self.slots.push_front(Slot::Waiting(job));
                }
            }
        };
        self.most = (self.chunk() / 16 * 15).saturating_mul(count) / bytes.max(1);
        self.growth =
            if was_short { self.growth.saturating_mul(2).min(1 << 13) } else { self.growth.div_ceil(2) };
        if !rest.range.is_empty() {
            self.slots.push_front(Slot::Waiting(rest));
        }
        Ok(Some((part, claim)))
    }

    /// A client that is mostly waited for gains nothing from more than one small job.
    fn is_client_slow(&self) -> bool {
        self.waited > SHORT_JOB.max(self.began.elapsed() / 2)
    }

    fn chunk(&self) -> usize {
        self.app.memory.chunk() / if self.is_client_slow() { 4 } else { 1 }
    }

    /// The first job always starts, and further ones while the server has memory to spare.
    fn start_jobs(&mut self) {
        if let Running { jobs: 0, idle_since } = *self.running.lock().unwrap_or_else(PoisonError::into_inner)
        {
            let idle = idle_since.elapsed();
            (self.budget, self.waited) = (self.budget.extended(idle), self.waited + idle);
        }
        let is_one_at_a_time = self.in_order || self.is_crowded || self.is_client_slow();
        let ahead = if is_one_at_a_time { 1 } else { 2 * self.app.settings.threads() };
        for place in 0..ahead {
            let may_start = place == 0 || (self.started < ahead && self.app.memory.is_plentiful());
            let Some(Slot::Waiting(stretch)) = self.slots.get_mut(place).filter(|_| may_start) else {
                continue;
            };
            let step = if self.in_order {
                usize::MAX
            } else if self.budget.remaining().is_zero() {
                // Puzzles that time hasn't reached need only be written.
                self.most.max(1)
            } else {
                stretch.step.saturating_mul(self.growth).min(self.most).max(1)
            };
            let range = stretch.range.start..stretch.range.end.min(stretch.range.start.saturating_add(step));
            stretch.range.start = range.end;
            let job = Stretch { work: stretch.work.clone(), range, step: stretch.step };
            if stretch.range.is_empty() {
                self.slots.remove(place);
            }
            let job = self.start(job, is_one_at_a_time);
            self.slots.insert(place, Slot::Started(job));
            self.started += 1;
        }
        self.running.lock().unwrap_or_else(PoisonError::into_inner).idle_since = Instant::now();
    }

    fn start(&self, mut job: Stretch, is_one_at_a_time: bool) -> oneshot::Receiver<Ended> {
        let (app, budget, running, takes_gzip) =
            (self.app.clone(), self.budget.clone(), self.running.clone(), self.takes_gzip);
        let (sender, receiver) = oneshot::channel();
        let chunk = self.chunk();
        // The results have a claim of their own, as they are freed on another thread once they are sent.
        let claim = app.memory.claim();
        claim.set(chunk);
        let claim_of_request = self.claim.clone();
        let is_alone =
            running.lock().unwrap_or_else(PoisonError::into_inner).add_job() == 1 && is_one_at_a_time;
        self.app.pool.spawn(&self.ticket, budget.clone(), move || {
            if sender.is_closed() {
                return;
            }
            let start = Instant::now();
            let Ok((written, reached)) = (job.work)(job.range.clone(), chunk, &budget) else { return };
            let ended = if written.lacked_memory && !is_alone {
                Ended::Crowded(job)
            } else {
                app.metrics.tally(written.tally);
                let bytes = written.bytes.len();
                let count = reached - job.range.start;
                job.range.start = reached;
                let part = Part::new(written.bytes, takes_gzip);
                claim.set(part.capacity());
                claim_of_request.change_by(-(part.capacity() as isize));
                Ended::Done(Done {
                    part,
                    claim,
                    rest: job,
                    bytes,
                    count,
                    was_short: start.elapsed() < SHORT_JOB,
                })
            };
            running.lock().unwrap_or_else(PoisonError::into_inner).end_job();
            let _ = sender.send(ended);
        });
        receiver
    }
}
