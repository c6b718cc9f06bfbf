//! The HTTP service. Nothing below this module knows tokio, axum or a status code.

mod batch;
mod body;
mod call;
mod endpoint;
mod gzip;
mod logging;
mod memory;
mod metrics;
mod negotiate;
mod observe;
mod pace;
mod pool;
mod problem;
mod routes;
mod server;
mod settings;
mod spec;

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderName, Method, header};
use axum::response::IntoResponse;
use tokio::sync::Semaphore;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use self::memory::Memory;
use self::metrics::Metrics;
use self::pool::Pool;
use self::problem::{Code, Problem};
pub use self::server::serve;
pub use self::settings::{Address, Settings, threads_or_all};
pub use self::spec::yaml as openapi_yaml;
use crate::allocator;
use crate::error::quote;

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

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
    Ok(App::new(Settings::from_flags(flags)?)?.router())
}

/// What all requests share.
pub struct App {
    settings: Settings,
    pool: Pool,
    /// A permit for each batch under way.
    batches: Arc<Semaphore>,
    memory: Arc<Memory>,
    metrics: Metrics,
    draining: AtomicBool,
}

impl App {
    pub fn new(settings: Settings) -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            pool: Pool::new(&settings)?,
            batches: Arc::new(Semaphore::new(settings.max_batches)),
            memory: Memory::new(settings.max_buffered_bytes()),
            metrics: Metrics::new(),
            draining: AtomicBool::new(false),
            settings,
        }))
    }

    pub fn router(self: &Arc<Self>) -> Router {
        self.wrap(routes::all(&self.settings))
    }

    /// Adds what every response needs. CORS lies outside all that can fail, so that errors get its headers.
    fn wrap(self: &Arc<Self>, routes: Router<Arc<Self>>) -> Router {
        let app = self.clone();
        let layers = ServiceBuilder::new()
            .layer_fn(move |inner| observe::Observe { app: app.clone(), inner })
            .layer(cors(&self.settings))
            .layer(CatchPanicLayer::custom(|panic| Problem::from_panic(panic).into_response()));
        routes
            .fallback(not_found)
            .method_not_allowed_fallback(method_not_allowed)
            .layer(layers)
            .with_state(self.clone())
    }
}

fn cors(settings: &Settings) -> CorsLayer {
    let origins = match settings.cors_origins.iter().any(|origin| origin == "*") {
        true => AllowOrigin::any(),
        false => AllowOrigin::list(settings.cors_origins.iter().cloned()),
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([
            observe::REQUEST_ID,
            header::RETRY_AFTER,
            SERVER_TIMING,
            header::ETAG,
            negotiate::NOTES,
        ])
        .max_age(Duration::from_secs(86_400))
}

async fn not_found(request: Request) -> Problem {
    let path = quote(request.uri().path());
    Problem::new(Code::NotFound, format!("there is nothing at {path}; /openapi.yaml lists the routes"))
}

async fn method_not_allowed(request: Request) -> Problem {
    let (path, method) = (request.uri().path(), quote(request.method().as_str()));
    Problem::new(
        Code::MethodNotAllowed,
        format!("{path} doesn't take the method {method}; see the Allow header"),
    )
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::extract::State;
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;
    use crate::budget::Budget;

    async fn on_pool(State(app): State<Arc<App>>, request: Request) -> Result<&'static str, Problem> {
        let fails = request.uri().query().is_some();
        let work = move || if fails { panic!("secret cause") } else { "fine" };
        app.pool.run(&app.pool.ticket(0, app.memory.claim().into(), Budget::unlimited()), work).await
    }

    async fn in_handler() -> &'static str {
        panic!("secret cause")
    }

    #[tokio::test]
    async fn a_panic_costs_one_500_and_tells_nothing() {
        let app = App::new(Settings::from_flags(["--threads", "1"]).unwrap()).unwrap();
        let router = app.wrap(Router::new().route("/pool", get(on_pool)).route("/handler", get(in_handler)));
        let call = |path| router.clone().oneshot(Request::get(path).body(Body::empty()).unwrap());
        for path in ["/pool?fail", "/handler"] {
            let response = call(path).await.unwrap();
            assert_eq!(response.status(), 500);
            assert_eq!(response.headers()["access-control-allow-origin"], "*");
            let body = String::from_utf8(to_bytes(response.into_body(), 4096).await.unwrap().into()).unwrap();
            assert!(body.contains(r#""code":"internal""#) && !body.contains("secret"), "{body}");
        }
        assert_eq!(call("/pool").await.unwrap().status(), 200);
    }
}
