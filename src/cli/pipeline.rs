//! Works through jobs on several threads, and hands over their results in order, in bounded memory.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

/// More threads would only wait for the reader, while each holds its pieces in memory.
const MOST_THREADS: usize = 64;

/// Hands a job to the pipeline. It blocks while the pipeline is full.
pub type Submit<'a, Job> = &'a mut dyn FnMut(Job) -> io::Result<()>;

/// A job, with the channel that its result goes to.
struct Assignment<Job, Done> {
    job: Job,
    result: SyncSender<Done>,
}

/// Does `work` on each job that `produce` submits, and gives the results to `consume` in the order of their jobs.
pub fn run<Job: Send, Done: Send>(
    threads: usize,
    produce: impl FnOnce(Submit<Job>) -> io::Result<()>,
    work: impl Fn(Job) -> Done + Sync,
    mut consume: impl FnMut(Done) -> io::Result<()> + Send,
) -> io::Result<()> {
    if threads == 1 {
        return produce(&mut |job| consume(work(job)));
    }
    let threads = threads.min(MOST_THREADS);
    // Each job has a channel of its own for its result, and those channels queue in order for the consumer.
    let (to_workers, assignments) = sync_channel(threads);
    let (to_consumer, awaited_results) = sync_channel::<Receiver<Done>>(threads + 2);
    let assignments = Mutex::new(assignments);
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(Assignment { job, result }) = next_assignment(&assignments) {
                    // If the consumer has failed, nobody waits for the result.
                    let _ = result.send(work(job));
                }
            });
        }
        let consumer = scope.spawn(|| {
            for awaited in awaited_results {
                consume(awaited.recv().map_err(io::Error::other)?)?;
            }
            Ok(())
        });
        // This closure owns both senders. Once it is dropped, the workers and the consumer run out and end.
        let produced = produce(&mut move |job| {
            let (result, awaited) = sync_channel(1);
            let is_sent =
                to_consumer.send(awaited).is_ok() && to_workers.send(Assignment { job, result }).is_ok();
            if is_sent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
        });
        let consumed = consumer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        // The consumer's error goes first, as it is the cause of the producer's.
        consumed.and(produced)
    })
}

/// Waits for the next job. `None` if there will be no more. The lock is released before the job is done.
fn next_assignment<Job, Done>(
    assignments: &Mutex<Receiver<Assignment<Job, Done>>>,
) -> Option<Assignment<Job, Done>> {
    assignments.lock().ok()?.recv().ok()
}
