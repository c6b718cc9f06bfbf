//! The HTTP service. Nothing below this module knows tokio, axum or a status code.

mod app;
mod batch;
mod body;
mod call;
mod endpoint;
mod lock;
mod logging;
mod memory;
mod metrics;
mod negotiate;
mod observe;
mod pool;
mod problem;
mod reply;
mod routes;
mod routing;
mod schemas;
mod server;
mod settings;
mod spec;

use std::io;

use axum::Router;

use self::app::App;
pub use self::server::serve;
pub use self::settings::{Address, Settings, threads_or_all};
pub use self::spec::yaml as openapi_yaml;
use crate::allocator;

/// The service as an axum router, set up by the flags of `sudokud serve` and the `SUDOKUD_*` variables.
///
/// Limits on connections, their time-outs and the drain are left to whatever serves it. It fails unless the global
/// allocator is [`Metered`](crate::Metered), which the feature `server` sees to.
pub fn router<'a>(flags: impl IntoIterator<Item = &'a str>) -> io::Result<Router> {
    if !allocator::is_metered() {
        return Err(io::Error::other(
            "the service can't bound its memory; make `sudokud::Metered` the global allocator",
        ));
    }
    let app = App::new(Settings::from_flags(flags)?)?;
    Ok(routing::service(&app))
}
