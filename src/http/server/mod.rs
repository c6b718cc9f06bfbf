//! The accept loop and the drain. `axum::serve` has no time-outs and no cap on connections.

mod connection;
mod departure;
mod http2;
mod listen;
mod signals;
mod socket;
mod watchdog;

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use self::listen::{listen, raise_open_file_limit};
use self::signals::StopSignals;
use super::app::App;
use super::settings::Settings;
use super::{logging, routing};
use crate::allocator;
use crate::solver::Backend;

/// Connections past the limit that are accepted only to be told 503. Any further wait in the backlog.
const SPARE_CONNECTIONS: usize = 512;
/// The pause after a connection couldn't be accepted.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);
/// After the drain's deadline, the time for the 503s to go out.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// Serves until a signal has come and the drain is over.
pub fn serve(settings: Settings) -> io::Result<()> {
    let workers = settings.threads();
    // There are `workers` threads each for I/O, for quick work and for long work.
    allocator::system::limit_what_is_kept(3 * workers);
    let log = logging::start(settings.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(run(App::new(settings)?));
    runtime.shutdown_background();
    logging::stop(log);
    outcome
}

/// Listens and serves. After a stop signal it drains: it lets the requests under way finish, until the drain's
/// time-out or a second signal.
async fn run(app: Arc<App>) -> io::Result<()> {
    // The handlers come before listening, since process 1 ignores a signal that has no handler yet.
    let mut signals = StopSignals::new()?;
    let settings = &app.settings;
    let host = &settings.address.host;
    let port = settings.address.port()?;
    let listener = listen(host, port).map_err(|error| {
        io::Error::new(error.kind(), format!("can't listen on {host}:{port}: {error}; see --host and --port"))
    })?;
    let url = format!("http://{}", listener.local_addr()?);
    tracing::info!(url, version = env!("CARGO_PKG_VERSION"), vectors = Backend::chosen().name(), "listening");

    // Every connection holds a receiver, so the channel closes when the last connection has ended.
    let (closing, is_closing) = watch::channel(false);
    let accepting = tokio::spawn(accept(listener, app.clone(), is_closing));
    signals.next().await;
    app.is_draining.store(true, Ordering::Relaxed);
    tracing::info!("draining");
    let drain = async {
        sleep(settings.drain_delay).await;
        accepting.abort();
        closing.send_replace(true);
        timeout(settings.drain_timeout, closing.closed()).await.is_ok()
    };
    let is_drained = tokio::select! {
        is_drained = drain => is_drained,
        () = signals.next() => false,
    };
    if !is_drained {
        tracing::warn!("the drain is over; ending the requests that are still under way");
        app.pool.abort();
        let _ = timeout(LAST_WORDS, closing.closed()).await;
    }
    tracing::info!("stopped");
    Ok(())
}

/// Accepts connections for ever, and serves each in a task of its own. One past the limit gets a 503 and is closed.
async fn accept(listener: TcpListener, app: Arc<App>, is_closing: watch::Receiver<bool>) {
    raise_open_file_limit();
    let service = routing::service(&app);
    let refusing_service = routing::refusing_service(&app);
    let permits_to_open = Arc::new(Semaphore::new(app.settings.max_connections + SPARE_CONNECTIONS));
    let permits_to_serve = Arc::new(Semaphore::new(app.settings.max_connections));
    while let Ok(permit_to_open) = permits_to_open.clone().acquire_owned().await {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                // The process is most likely out of files, which only closing connections can mend.
                tracing::warn!(%error, "can't accept a connection");
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };
        let permit_to_serve = permits_to_serve.clone().try_acquire_owned().ok();
        let is_served = permit_to_serve.is_some();
        let router = if is_served { service.clone() } else { refusing_service.clone() };
        let app = app.clone();
        let is_closing = is_closing.clone();
        tokio::spawn(async move {
            app.metrics.connections.inc();
            connection::serve(stream, router, is_served, &app.settings, is_closing).await;
            app.metrics.connections.dec();
            drop(permit_to_open);
            drop(permit_to_serve);
        });
    }
}
