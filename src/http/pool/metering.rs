//! Measures what the job on the calling thread allocates, and charges that to its request.

use std::cell::Cell;

use crate::allocator::Meter;
use crate::http::memory::{Claim, Shortage};

/// Smaller changes of a job's memory aren't worth a write that all threads share.
const LEAST_CHARGE: isize = 16 << 10;
/// What a job of a batch may take however full the memory is. Its ordinary puzzles need less.
const ALLOWED_TO_BATCH_JOB: isize = 4 << 20;

#[derive(Clone, Copy)]
struct JobMeters {
    since_start: Meter,
    since_last_charge: Meter,
}

thread_local! {
    /// The meters of the job that this thread is doing, if it is doing one.
    static METERS: Cell<Option<JobMeters>> = const { Cell::new(None) };
}

/// Does `work`, and charges `claim` for what the calling thread allocates meanwhile.
pub fn metered<T>(claim: &Claim, work: impl FnOnce() -> T) -> T {
    METERS.set(Some(JobMeters { since_start: Meter::start(), since_last_charge: Meter::start() }));
    let result = work();
    if let Some(meters) = METERS.take() {
        claim.charge_work(meters.since_last_charge.growth());
    }
    result
}

/// Charges `claim` for what the current job has allocated or freed since the last charge, and fails if the job has
/// outgrown its room. A job of a batch whose answer has begun gets some room however full the memory is.
pub fn charge_current_job(claim: &Claim, is_batch_job: bool) -> Result<(), Shortage> {
    let Some(meters) = METERS.get() else { return Ok(()) };
    let growth = meters.since_last_charge.growth();
    if growth.abs() < LEAST_CHARGE {
        return Ok(());
    }
    METERS.set(Some(JobMeters { since_last_charge: Meter::start(), ..meters }));
    claim.charge_work(growth);

    let has_shrunk = growth < 0;
    let is_within_allowance =
        is_batch_job && meters.since_start.growth() < ALLOWED_TO_BATCH_JOB && !claim.memory().is_overdrawn();
    if has_shrunk || is_within_allowance {
        return Ok(());
    }
    claim.check_room()
}
