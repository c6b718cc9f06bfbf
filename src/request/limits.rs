//! The limits of a request.

use std::time::Duration;

/// The time that a request about one grid gets, unless the service is set otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The bytes that a request about one grid may have, unless the service is set otherwise.
pub const LARGEST_BODY: usize = 256 << 10;

/// A tiny time limit is meant for the search. Reading gets at least this long, so that a batch can still give
/// each of its puzzles a result.
pub const LEAST_READING_TIME: Duration = Duration::from_secs(1);
