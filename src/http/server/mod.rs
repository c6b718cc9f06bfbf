//! The accept loop and the drain. `axum::serve` has no time-outs and no cap on connections.

mod connection;
mod departure;
mod http2;
mod socket;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::{App, Settings, logging, routes};
use crate::allocator;
use crate::solver::Backend;

/// Connections past the limit that are accepted only to be told 503. Any further wait in the backlog.
const SPARE_CONNECTIONS: usize = 512;
const BACKLOG: u32 = 4096;
/// After the drain's deadline, the time for the 503s to go out.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// Serves until a signal has come and the drain is over.
pub fn serve(settings: Settings) -> io::Result<()> {
    let workers = settings.threads();
    // There are so many threads for I/O, as many for quick work, and as many for long work.
    allocator::system::limit_what_is_kept(3 * workers);
    let log = logging::start(settings.log_format)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(run(App::new(settings)?));
    runtime.shutdown_background();
    logging::stop(log);
    outcome
}

async fn run(app: Arc<App>) -> io::Result<()> {
    // Before listening: as process 1, a signal that has no handler yet would be ignored.
    let mut signals = Signals::new()?;
    let settings = &app.settings;
    let (host, port) = (&settings.address.host, settings.address.port()?);
    let listener = listen(host, port).map_err(|error| {
        io::Error::new(error.kind(), format!("can't listen on {host}:{port}: {error}; see --host and --port"))
    })?;
    let url = format!("http://{}", listener.local_addr()?);
    tracing::info!(url, version = env!("CARGO_PKG_VERSION"), vectors = Backend::chosen().name(), "listening");

    let (closing, is_closing) = watch::channel(false);
    let accepting = tokio::spawn(accept(listener, app.clone(), is_closing));
    signals.next().await;
    app.draining.store(true, Ordering::Relaxed);
    tracing::info!("draining");
    let drain = async {
        sleep(settings.drain_delay).await;
        accepting.abort();
        closing.send_replace(true);
        timeout(settings.drain_timeout, closing.closed()).await.is_ok()
    };
    let drained = tokio::select! {
        drained = drain => drained,
        () = signals.next() => false,
    };
    if !drained {
        tracing::warn!("the drain is over; ending the requests that are still under way");
        app.pool.abort();
        let _ = timeout(LAST_WORDS, closing.closed()).await;
    }
    tracing::info!("stopped");
    Ok(())
}

fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    let address = addresses
        .min_by_key(SocketAddr::is_ipv6)
        .ok_or_else(|| io::Error::other("the name has no address"))?;
    match bind(address) {
        // The machine has no IPv6, so every address means every IPv4 one.
        Err(error) if address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse => {
            bind((Ipv4Addr::UNSPECIFIED, port).into())
        }
        bound => bound,
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    if address.is_ipv6() {
        // IPv4 too, whatever the system's default, where the system allows it.
        let _ = rustix::net::sockopt::set_ipv6_v6only(&socket, false);
    }
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Raises the limit on open files as far as allowed, since the usual 1,024 is below the cap on connections.
fn allow_open_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum.or(Some(10_240)), ..limit });
    }
}

async fn accept(listener: TcpListener, app: Arc<App>, is_closing: watch::Receiver<bool>) {
    allow_open_files();
    let (router, refuser) = (app.router(), app.wrap(routes::refusing()));
    let slots = Arc::new(Semaphore::new(app.settings.max_connections + SPARE_CONNECTIONS));
    let served = Arc::new(Semaphore::new(app.settings.max_connections));
    while let Ok(slot) = slots.clone().acquire_owned().await {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                // Most likely out of files, which only closing connections can mend.
                tracing::warn!(%error, "can't accept a connection");
                sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        let admitted = served.clone().try_acquire_owned().ok();
        let router = if admitted.is_some() { router.clone() } else { refuser.clone() };
        let (app, is_closing) = (app.clone(), is_closing.clone());
        tokio::spawn(async move {
            app.metrics.connections.inc();
            connection::serve(stream, router, admitted.is_some(), &app.settings, is_closing).await;
            app.metrics.connections.dec();
            drop((slot, admitted));
        });
    }
}

/// SIGTERM and SIGINT, or Ctrl-C where there are no signals.
struct Signals {
    #[cfg(unix)]
    streams: [tokio::signal::unix::Signal; 2],
}

impl Signals {
    fn new() -> io::Result<Self> {
        #[cfg(unix)]
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self {
            #[cfg(unix)]
            streams: [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?],
        })
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        {
            let [terminate, interrupt] = &mut self.streams;
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        }
        #[cfg(not(unix))]
        let _ = tokio::signal::ctrl_c().await;
    }
}
