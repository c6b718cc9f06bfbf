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
use super::memory::Reservation;
use super::pool::Ticket;
use crate::budget::Budget;
use crate::output::{Outcome, Written};

/// Shorter jobs are mostly overhead, and so the next are made longer.
const SHORT_JOB: Duration = Duration::from_millis(8);

/// Answers a range from its start, until it has about so many bytes. Gives the place that it reached too.
pub type Work = Arc<dyn Fn(Range<usize>, usize, &Budget) -> (Written, usize) + Send + Sync>;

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
    pub memory: Reservation,
}

enum Slot {
    Waiting(Stretch),
    Started(oneshot::Receiver<Done>),
}

struct Done {
    part: Part,
    memory: Reservation,
    /// What the job had no room for.
    rest: Stretch,
    /// The length of its results before compression, and how many puzzles they are of.
    bytes: usize,
    count: usize,
    was_short: bool,
}

pub struct Pacer {
    app: Arc<App>,
    ticket: Ticket,
    slots: VecDeque<Slot>,
    /// How many jobs are under way or unsent.
    started: usize,
    in_order: bool,
    takes_gzip: bool,
    /// The request's time limit, moved on by each wait for the client.
    budget: Budget,
    /// The jobs that run, and when the last one ended.
    running: Arc<Mutex<(usize, Instant)>>,
    /// When the answer began, and how long it has waited for the client since.
    began: Instant,
    waited: Duration,
    /// By what steps are multiplied, as jobs have been short; and the most puzzles that fit a chunk.
    growth: usize,
    most: usize,
    memory: Reservation,
}

impl Pacer {
    pub fn new(app: Arc<App>, ticket: Ticket, workload: Workload, takes_gzip: bool) -> Self {
        let Workload { stretches, in_order, budget, memory } = workload;
        Self {
            slots: stretches.into_iter().map(Slot::Waiting).collect(),
            running: Arc::new(Mutex::new((0, Instant::now()))),
            started: 0,
            began: Instant::now(),
            waited: Duration::ZERO,
            growth: 1,
            most: usize::MAX,
            app,
            ticket,
            in_order,
            takes_gzip,
            budget,
            memory,
        }
    }

    /// The next results, and the memory that they are charged to.
    pub async fn next(&mut self) -> io::Result<Option<(Part, Reservation)>> {
        self.start_jobs();
        let Some(Slot::Started(job)) = self.slots.pop_front() else { return Ok(None) };
        self.started -= 1;
        // An answer that lacks a part is broken off, so that no client takes it for whole.
        let Done { part, memory, rest, bytes, count, was_short } = job.await.map_err(io::Error::other)?;
        self.most = (self.chunk() / 16 * 15).saturating_mul(count) / bytes.max(1);
        self.growth =
            if was_short { self.growth.saturating_mul(2).min(1 << 13) } else { self.growth.div_ceil(2) };
        if !rest.range.is_empty() {
            self.slots.push_front(Slot::Waiting(rest));
        }
        Ok(Some((part, memory)))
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
        if let (0, since) = *self.running.lock().unwrap_or_else(PoisonError::into_inner) {
            let idle = since.elapsed();
            (self.budget, self.waited) = (self.budget.extended(idle), self.waited + idle);
        }
        let ahead = if self.in_order || self.is_client_slow() { 1 } else { 2 * self.app.settings.threads() };
        for place in 0..ahead {
            let may_start = place == 0 || (self.started < ahead && self.app.memory.is_plentiful());
            let Some(Slot::Waiting(stretch)) = self.slots.get_mut(place).filter(|_| may_start) else {
                continue;
            };
            let step = if self.in_order {
                usize::MAX
            } else {
                stretch.step.saturating_mul(self.growth).min(self.most).max(1)
            };
            let range = stretch.range.start..stretch.range.end.min(stretch.range.start.saturating_add(step));
            stretch.range.start = range.end;
            let job = Stretch { work: stretch.work.clone(), range, step: stretch.step };
            if stretch.range.is_empty() {
                self.slots.remove(place);
            }
            let job = self.start(job);
            self.slots.insert(place, Slot::Started(job));
            self.started += 1;
        }
        self.running.lock().unwrap_or_else(PoisonError::into_inner).1 = Instant::now();
    }

    fn start(&self, mut job: Stretch) -> oneshot::Receiver<Done> {
        let (app, budget, running, takes_gzip) =
            (self.app.clone(), self.budget.clone(), self.running.clone(), self.takes_gzip);
        let (mut memory, (sender, receiver)) = (self.memory.sibling(true), oneshot::channel());
        let chunk = self.chunk();
        memory.charge(chunk);
        running.lock().unwrap_or_else(PoisonError::into_inner).0 += 1;
        // Puzzles that time doesn't reach still have to be written, and take their turns for that.
        let turns = self.budget.since(Instant::now(), app.settings.max_time_limit);
        self.app.pool.spawn(&self.ticket, turns, move || {
            if sender.is_closed() {
                return;
            }
            let start = Instant::now();
            let (Written { bytes, tally, .. }, reached) = (job.work)(job.range.clone(), chunk, &budget);
            Outcome::ALL
                .into_iter()
                .zip(tally)
                .for_each(|(outcome, count)| app.metrics.puzzles(outcome, count));
            let (length, count) = (bytes.len(), reached - std::mem::replace(&mut job.range.start, reached));
            let part = Part::new(bytes, takes_gzip);
            memory.charge(part.capacity());
            let mut running = running.lock().unwrap_or_else(PoisonError::into_inner);
            *running = (running.0 - 1, Instant::now());
            drop(running);
            let _ = sender.send(Done {
                part,
                memory,
                rest: job,
                bytes: length,
                count,
                was_short: start.elapsed() < SHORT_JOB,
            });
        });
        receiver
    }
}
