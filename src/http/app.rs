//! The state that all requests share.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::Semaphore;

use super::memory::Memory;
use super::metrics::Metrics;
use super::pool::Pool;
use super::settings::Settings;

/// The settings, threads, limits and counters of one running service.
pub struct App {
    pub settings: Settings,
    pub pool: Pool,
    /// Each batch under way holds one of these permits.
    pub batch_permits: Arc<Semaphore>,
    pub memory: Arc<Memory>,
    pub metrics: Metrics,
    /// A stop signal has come, so the readiness probe fails.
    pub is_draining: AtomicBool,
}

impl App {
    /// Starts the pool's threads, and fails if the system refuses one.
    pub fn new(settings: Settings) -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            pool: Pool::new(&settings)?,
            batch_permits: Arc::new(Semaphore::new(settings.max_batches)),
            memory: Memory::new(settings.max_buffered_bytes()),
            metrics: Metrics::new(),
            is_draining: AtomicBool::new(false),
            settings,
        }))
    }
}
