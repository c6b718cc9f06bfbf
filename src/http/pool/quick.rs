//! The quick threads, on which all work starts, and the queue that they share.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::load::Load;
use crate::http::lock::lock;

/// The niceness of a thread that does long work, which is the lowest priority that Linux has.
#[cfg(target_os = "linux")]
const LOWEST_PRIORITY: i32 = 19;

/// Work for a quick thread.
pub type QueuedJob = Box<dyn FnOnce() -> ThreadAfterJob + Send>;

/// What a job has made of the thread that ran it.
#[derive(PartialEq, Eq)]
pub enum ThreadAfterJob {
    StillQuick,
    /// The job proved long, and another thread has taken this one's place.
    Replaced,
}

#[derive(Default)]
pub struct QuickThreads {
    state: Mutex<QuickState>,
    work_waiting: Condvar,
}

#[derive(Default)]
struct QuickState {
    queue: VecDeque<QueuedJob>,
    busy_threads: usize,
    sleeping_threads: usize,
    /// A thread has been woken, and hasn't looked at the queue yet.
    is_waking: bool,
    is_closed: bool,
}

/// The queue already has as many jobs as it may.
pub struct QueueFull;

impl QuickThreads {
    pub fn add_thread(self: &Arc<Self>) -> io::Result<()> {
        let threads = self.clone();
        thread::Builder::new().name("solver".into()).spawn(move || threads.do_jobs())?;
        Ok(())
    }

    /// Queues a job, unless `most_waiting` are there already. It wakes no thread: [`Self::wake`] does that.
    pub fn enqueue(&self, job: QueuedJob, most_waiting: usize) -> Result<(), QueueFull> {
        let mut state = lock(&self.state);
        if state.queue.len() >= most_waiting {
            return Err(QueueFull);
        }
        state.queue.push_back(job);
        Ok(())
    }

    /// Sees to it that some thread will look at the queue.
    pub fn wake(&self) {
        self.unlock_and_wake_one(lock(&self.state));
    }

    /// Threads are woken one at a time. If that one leaves jobs in the queue, it wakes the next.
    fn unlock_and_wake_one(&self, mut state: MutexGuard<'_, QuickState>) {
        if state.sleeping_threads > 0 && !state.is_waking && !state.queue.is_empty() {
            state.is_waking = true;
            drop(state);
            self.work_waiting.notify_one();
        }
    }

    /// Puts a new quick thread in the place of the calling one, which from then on yields the CPU to all others.
    pub fn replace_current_thread(self: &Arc<Self>) -> io::Result<()> {
        self.add_thread()?;
        lock(&self.state).busy_threads -= 1;
        // Only Linux keeps a priority for each thread. Without it, quick work just waits a little more.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(LOWEST_PRIORITY);
        Ok(())
    }

    pub fn load(&self) -> Load {
        let state = lock(&self.state);
        Load { waiting: state.queue.len(), running: state.busy_threads }
    }

    /// Ends each thread as soon as it is free.
    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.work_waiting.notify_all();
    }

    /// The life of one thread. It ends with the first job that proves long, as a thread can't get its priority back.
    fn do_jobs(&self) {
        let mut state = lock(&self.state);
        while !state.is_closed {
            if let Some(job) = state.queue.pop_front() {
                state.busy_threads += 1;
                self.unlock_and_wake_one(state);
                if job() == ThreadAfterJob::Replaced {
                    return;
                }
                state = lock(&self.state);
                state.busy_threads -= 1;
            } else {
                state.sleeping_threads += 1;
                state = self.work_waiting.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleeping_threads -= 1;
                state.is_waking = false;
            }
        }
    }
}
