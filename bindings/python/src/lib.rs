//! Hands [`sudokud::answer_within`] and the batch engine to Python, as the module `sudokud._engine`.
//!
//! Only text and bytes cross over. The package's Python files turn them into dicts and arrays.

mod arrays;
mod signals;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

use self::signals::SignalWatch;

pyo3::create_exception!(_engine, Refusal, PyException, "A problem, whose one argument is its JSON.");

/// Gives a route's answer to a body, or raises its problem as a `Refusal`.
#[pyfunction]
fn answer(python: Python<'_>, route: &str, body: &str) -> PyResult<String> {
    let watch = SignalWatch::start();
    let answered = python.detach(|| sudokud::answer_within(route, body, &watch.budget()));
    watch.finish()?;
    answered.map_err(Refusal::new_err)
}

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("STATUSES", arrays::STATUSES)?;
    module.add("Refusal", module.py().get_type::<Refusal>())?;
    module.add_function(wrap_pyfunction!(answer, module)?)?;
    module.add_class::<arrays::Batch>()
}
