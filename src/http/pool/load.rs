//! What the metrics are told of the pool.

/// How many jobs of one kind, quick or long, wait and run at some moment.
pub struct Load {
    pub waiting: usize,
    pub running: usize,
}
