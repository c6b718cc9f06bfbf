//! The parts that the npm package's first module leaves out, as a page for players needn't download them: the
//! editors' formats, the rule `pattern`, suggested clues and grading. Every other build has them.

use std::sync::atomic::{AtomicBool, Ordering};

const ARE_LEFT_OUT: bool = cfg!(all(target_family = "wasm", feature = "without-extras"));

/// It is never cleared, as a module that has stopped is started afresh.
static WERE_MISSED: AtomicBool = AtomicBool::new(false);

/// Marks the start of such a part. Where they are left out, it stops the module, so the compiler drops all that follows.
/// An error wouldn't do, as a reader may answer an error by reading the same text in another way.
#[inline(always)]
pub fn require() {
    if ARE_LEFT_OUT {
        WERE_MISSED.store(true, Ordering::Relaxed);
        std::process::abort();
    }
}

/// Whether the module has stopped because a call needed a part that it lacks.
#[cfg(target_family = "wasm")]
pub fn missed_extras() -> bool {
    WERE_MISSED.load(Ordering::Relaxed)
}
