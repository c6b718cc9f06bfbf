//! Lets Ctrl-C stop an operation.
//!
//! Python runs the handler of a signal only when it has control. So an operation hands that back now and then, at one
//! of its budget's checks. This spares each call a thread of its own, which would take longer than most operations.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudokud::Budget;

/// Taking the interpreter's lock may mean waiting 5 ms for a busy thread, so it isn't done much oftener than this.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct SignalWatch(Arc<Mutex<State>>);

struct State {
    last_look: Instant,
    /// What a signal's handler has raised, which is `KeyboardInterrupt` for Ctrl-C.
    raised: Option<PyErr>,
}

impl SignalWatch {
    pub fn start() -> Self {
        Self(Arc::new(Mutex::new(State { last_look: Instant::now(), raised: None })))
    }

    /// A budget with no deadline, which ends when the handler of a signal raises an exception.
    pub fn budget(&self) -> Budget {
        let watch = self.clone();
        Budget::new(Duration::MAX).interrupted_by(move || watch.has_handler_raised())
    }

    /// Passes on what a handler has raised, if one has.
    pub fn finish(self) -> PyResult<()> {
        match self.state().raised.take() {
            Some(exception) => Err(exception),
            None => Ok(()),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs the handlers of any signals, if it is time to.
    fn has_handler_raised(&self) -> bool {
        let mut state = self.state();
        if state.raised.is_none() && state.last_look.elapsed() >= TIME_BETWEEN_LOOKS {
            // An interpreter that is shutting down can't be attached to, and has no handlers to run.
            state.raised = Python::try_attach(|python| python.check_signals()).and_then(Result::err);
            state.last_look = Instant::now();
        }
        state.raised.is_some()
    }
}
