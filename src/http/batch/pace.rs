//! Works on a batch's results a little ahead of its client, and no further.
//!
//! The batch is cut into *jobs*, whose results are each about a chunk long. A job starts only when the client
//! asks for more, and time in which all jobs wait for the client doesn't count against the limit.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::gzip::Part;
use super::job::{Job, JobEnd, JobResults, Stretch};
use crate::budget::Budget;
use crate::http::app::App;
use crate::http::lock::lock;
use crate::http::memory::Claim;
use crate::http::pool::Ticket;

/// A job that is shorter than this is mostly overhead, and so the next ones are made larger.
const SHORT_JOB: Duration = Duration::from_millis(8);
/// Jobs grow to at most so many times their first size.
const MOST_GROWTH: usize = 1 << 13;
/// With two jobs for each thread, a thread that ends one finds the next already waiting.
const JOBS_PER_THREAD: usize = 2;
/// A slow client's chunks are so many times smaller, as they stay in memory for long.
const SLOW_CLIENT_CHUNK_DIVISOR: usize = 4;

/// All the work on a batch, and what it may spend.
pub struct Workload {
    pub stretches: Vec<Stretch>,
    /// Results depend on those before them, and so are made by one job at a time.
    pub in_order: bool,
    pub budget: Budget,
}

/// A part of the answer that hasn't been sent yet.
enum Unsent {
    Waiting(Stretch),
    Started(oneshot::Receiver<JobEnd>),
}

/// The jobs of a batch that are queued or at work on the pool.
struct ActiveJobs {
    count: usize,
    /// Since when there have been none. It means nothing unless `count` is zero.
    idle_since: Instant,
}

impl ActiveJobs {
    fn end_one(&mut self) {
        self.count -= 1;
        self.idle_since = Instant::now();
    }
}

/// Starts the jobs of one batch, and hands out their results in order.
pub struct Pacer {
    app: Arc<App>,
    ticket: Ticket,
    /// The rest of the answer, in order.
    unsent: VecDeque<Unsent>,
    /// How many entries of `unsent` have been started.
    started: usize,
    in_order: bool,
    /// Some job has been [`JobEnd::Crowded`].
    is_crowded: bool,
    takes_gzip: bool,
    /// The request's time limit, which each wait for the client extends.
    budget: Budget,
    active_jobs: Arc<Mutex<ActiveJobs>>,
    answer_began_at: Instant,
    waited_for_client: Duration,
    /// The factor on a stretch's first job size. It doubles after a short job, and halves after any other.
    growth: usize,
    /// How many items fit a chunk, to judge by the last job.
    items_per_chunk: usize,
    /// The request's claim, which covers its puzzles and whatever its jobs allocate.
    request_claim: Arc<Claim>,
}

impl Pacer {
    pub fn new(
        app: Arc<App>,
        ticket: Ticket,
        request_claim: Arc<Claim>,
        workload: Workload,
        takes_gzip: bool,
    ) -> Self {
        let Workload { stretches, in_order, budget } = workload;
        Self {
            app,
            ticket,
            unsent: stretches.into_iter().map(Unsent::Waiting).collect(),
            started: 0,
            in_order,
            is_crowded: false,
            takes_gzip,
            budget,
            active_jobs: Arc::new(Mutex::new(ActiveJobs { count: 0, idle_since: Instant::now() })),
            answer_began_at: Instant::now(),
            waited_for_client: Duration::ZERO,
            growth: 1,
            items_per_chunk: usize::MAX,
            request_claim,
        }
    }

    /// Returns the next results and the memory that they are charged to, or `None` after the last.
    pub async fn next(&mut self) -> io::Result<Option<(Part, Claim)>> {
        loop {
            self.give_back_idle_time();
            self.start_jobs();
            let Some(Unsent::Started(job)) = self.unsent.pop_front() else { return Ok(None) };
            self.started -= 1;
            // An answer that lacks a part is broken off, so that no client takes it for whole.
            match job.await.map_err(io::Error::other)? {
                JobEnd::Done(results) => {
                    self.adapt_job_size(&results);
                    if !results.rest.range.is_empty() {
                        self.unsent.push_front(Unsent::Waiting(results.rest));
                    }
                    return Ok(Some((results.part, results.claim)));
                }
                JobEnd::Crowded(stretch) => {
                    self.is_crowded = true;
                    self.unsent.push_front(Unsent::Waiting(stretch));
                }
            }
        }
    }

    /// If no job is active, the batch has been waiting for its client. Extends the time limit by that wait.
    fn give_back_idle_time(&mut self) {
        let active_jobs = lock(&self.active_jobs);
        if active_jobs.count == 0 {
            let idle_time = active_jobs.idle_since.elapsed();
            self.budget = self.budget.extended(idle_time);
            self.waited_for_client += idle_time;
        }
    }

    /// Learns from a job's results how large the next jobs should be.
    fn adapt_job_size(&mut self, results: &JobResults) {
        // Aiming a sixteenth short of a chunk lets most jobs answer all their items.
        let target_bytes = self.chunk_bytes() / 16 * 15;
        self.items_per_chunk =
            target_bytes.saturating_mul(results.items_answered) / results.plain_bytes.max(1);
        self.growth = if results.duration < SHORT_JOB {
            self.growth.saturating_mul(2).min(MOST_GROWTH)
        } else {
            self.growth.div_ceil(2)
        };
    }

    /// Whether most of the answer's time has gone in waiting for the client, which then gains nothing from more than
    /// one small job.
    fn is_client_slow(&self) -> bool {
        self.waited_for_client > SHORT_JOB && self.waited_for_client > self.answer_began_at.elapsed() / 2
    }

    /// About how long the results of one job should be.
    fn chunk_bytes(&self) -> usize {
        let usual = self.app.memory.chunk_bytes();
        if self.is_client_slow() { usual / SLOW_CLIENT_CHUNK_DIVISOR } else { usual }
    }

    /// Starts jobs for the front of the answer. The first always starts, and further ones while the server has memory
    /// to spare.
    fn start_jobs(&mut self) {
        let is_one_at_a_time = self.in_order || self.is_crowded || self.is_client_slow();
        let most_started = if is_one_at_a_time { 1 } else { JOBS_PER_THREAD * self.app.settings.threads() };
        for place in 0..most_started {
            let may_start = place == 0 || (self.started < most_started && self.app.memory.is_plentiful());
            if may_start && let Some(stretch) = self.cut_job_at(place) {
                let job = self.spawn_job(stretch, is_one_at_a_time);
                self.unsent.insert(place, Unsent::Started(job));
                self.started += 1;
            }
        }
        lock(&self.active_jobs).idle_since = Instant::now();
    }

    /// If a stretch is waiting at this place of the answer, takes the items for one job off its front.
    fn cut_job_at(&mut self, place: usize) -> Option<Stretch> {
        let Some(Unsent::Waiting(stretch)) = self.unsent.get_mut(place) else { return None };
        let items = if self.in_order {
            // The one job goes on until it has filled a chunk.
            usize::MAX
        } else if self.budget.remaining().is_zero() {
            // Puzzles that time hasn't reached need only be written, so a whole chunk of them is quick.
            self.items_per_chunk
        } else {
            stretch.job_size.saturating_mul(self.growth).min(self.items_per_chunk)
        };
        let front = stretch.split_off_front(items.max(1));
        if stretch.range.is_empty() {
            self.unsent.remove(place);
        }
        Some(front)
    }

    /// Hands a job to the pool. If the job fails, the channel that is returned closes without a message.
    fn spawn_job(&self, stretch: Stretch, is_one_at_a_time: bool) -> oneshot::Receiver<JobEnd> {
        let most_bytes = self.chunk_bytes();
        let results_claim = self.app.memory.claim();
        results_claim.set(most_bytes);
        let is_only_active_job = {
            let mut active_jobs = lock(&self.active_jobs);
            active_jobs.count += 1;
            active_jobs.count == 1
        };
        let job = Job {
            app: self.app.clone(),
            stretch,
            budget: self.budget.clone(),
            most_bytes,
            compress: self.takes_gzip,
            is_alone: is_only_active_job && is_one_at_a_time,
            request_claim: self.request_claim.clone(),
            results_claim,
        };
        let active_jobs = self.active_jobs.clone();
        let (sender, receiver) = oneshot::channel();
        self.app.pool.spawn(&self.ticket, self.budget.clone(), move || {
            let client_has_left = sender.is_closed();
            if client_has_left {
                return;
            }
            if let Ok(end) = job.run() {
                lock(&active_jobs).end_one();
                let _ = sender.send(end);
            }
        });
        receiver
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::http::batch::gzip::Joiner;
    use crate::http::batch::job::Work;
    use crate::http::settings::Settings;
    use crate::output::BatchProgress;
    use crate::output::Written;

    const TIME_LIMIT: Duration = Duration::from_secs(60);

    /// A batch of three items, one to a job. An item's result says whether its job had time left.
    fn batch_of_three() -> Pacer {
        let work: Work = Arc::new(|range, _, budget| {
            let result = if budget.check().is_ok() { "in time" } else { "late" };
            let written = Written { bytes: result.into(), ..Written::default() };
            Ok(BatchProgress { written, reached: range.start + 1 })
        });
        let app = App::new(Settings::from_flags(["--threads", "1"]).unwrap()).unwrap();
        let claim = Arc::new(app.memory.claim());
        let ticket = app.pool.ticket(0, claim.clone(), Budget::new(TIME_LIMIT));
        let stretches = vec![Stretch { work, range: 0..3, job_size: 1 }];
        let workload = Workload { stretches, in_order: true, budget: ticket.budget.clone() };
        Pacer::new(app, ticket, claim, workload, false)
    }

    /// Stands in for a wait, by moving every moment that the pacer remembers into the past.
    fn let_time_pass(pacer: &mut Pacer, time: Duration) {
        pacer.budget = pacer.budget.since(pacer.budget.deadline() - time, Duration::ZERO);
        pacer.answer_began_at -= time;
        lock(&pacer.active_jobs).idle_since -= time;
    }

    async fn next_result(pacer: &mut Pacer) -> String {
        let (part, _claim) = pacer.next().await.unwrap().unwrap();
        let mut joiner = Joiner::new(Vec::new(), Vec::new(), false);
        String::from_utf8(joiner.add(part)).unwrap()
    }

    #[tokio::test]
    async fn waiting_for_the_client_costs_no_time() {
        let mut pacer = batch_of_three();
        for _ in 0..3 {
            let_time_pass(&mut pacer, 2 * TIME_LIMIT);
            assert_eq!(next_result(&mut pacer).await, "in time");
        }
        assert!(pacer.next().await.unwrap().is_none());
    }

    #[tokio::test]
    async fn time_counts_while_a_job_is_active() {
        let mut pacer = batch_of_three();
        assert_eq!(next_result(&mut pacer).await, "in time");
        lock(&pacer.active_jobs).count += 1;
        let_time_pass(&mut pacer, 2 * TIME_LIMIT);
        assert_eq!(next_result(&mut pacer).await, "late");
    }
}
