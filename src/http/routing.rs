//! Puts the routes and the layers around them together into axum routers.

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, header};
use axum::response::IntoResponse;
use axum::routing::{any, get};
use bytes::Bytes;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::app::App;
use super::observe::{Observe, REQUEST_ID};
use super::problem::{Code, Problem, Refusal};
use super::reply::{NOTES, SERVER_TIMING};
use super::routes::{ENDPOINTS, OPERATING_ROUTES, Report, pages};
use super::settings::Settings;
use super::spec;
use crate::error::quote;

/// How long a browser may remember the answer to a CORS preflight request.
const PREFLIGHT_MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// The whole service: the operating routes, the pages if they are switched on, and the API.
pub fn service(app: &Arc<App>) -> Router {
    let mut routes = operating_routes();
    if app.settings.pages {
        routes = routes.merge(pages::routes());
    }
    for endpoint in ENDPOINTS {
        routes = routes.route(endpoint.path, endpoint.method_router());
    }
    with_layers(app, routes)
}

/// The router for connections past the limit. It answers 503 on all but the operating routes, so that load never
/// fails a probe.
pub fn refusing_service(app: &Arc<App>) -> Router {
    let refuse = any(async || Problem::from(Refusal::Connections).ending_connection());
    let routes = operating_routes().route("/", refuse.clone()).route("/{*path}", refuse);
    with_layers(app, routes)
}

fn operating_routes() -> Router<Arc<App>> {
    let mut router = Router::new();
    for route in OPERATING_ROUTES {
        let headers = [(header::CONTENT_TYPE, route.media_type), (header::CACHE_CONTROL, "no-store")];
        let handler = async move |State(app): State<Arc<App>>| {
            write_report(route.report, &app).map(|body| (headers, body))
        };
        router = router.route(route.path, get(handler));
    }
    router
}

/// The body of an operating route's answer.
fn write_report(report: Report, app: &App) -> Result<Bytes, Problem> {
    // A `LazyLock` would name the spec in a static. Statics are always compiled, so the unit tests would build every route.
    static SPEC_JSON: OnceLock<Bytes> = OnceLock::new();
    static SPEC_YAML: OnceLock<Bytes> = OnceLock::new();
    match report {
        Report::Readiness if app.is_draining.load(Ordering::Relaxed) => Err(Refusal::Draining.into()),
        Report::Liveness | Report::Readiness => Ok("ok\n".into()),
        Report::Version => Ok(concat!("{\"version\":\"", env!("CARGO_PKG_VERSION"), "\"}\n").into()),
        Report::Metrics => Ok(app.metrics.encode(&app.pool, &app.memory).into()),
        Report::SpecAsJson => Ok(SPEC_JSON.get_or_init(|| spec::json().into()).clone()),
        Report::SpecAsYaml => Ok(SPEC_YAML.get_or_init(|| spec::yaml().into()).clone()),
    }
}

/// Adds what every response needs. CORS lies outside all that can fail, so that errors get its headers.
fn with_layers(app: &Arc<App>, routes: Router<Arc<App>>) -> Router {
    let observed_app = app.clone();
    let layers = ServiceBuilder::new()
        .layer_fn(move |inner| Observe { app: observed_app.clone(), inner })
        .layer(cors(&app.settings))
        .layer(CatchPanicLayer::custom(|panic| Problem::from_panic(panic).into_response()));
    routes
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .layer(layers)
        .with_state(app.clone())
}

fn cors(settings: &Settings) -> CorsLayer {
    let allows_any_origin = settings.cors_origins.iter().any(|origin| origin == "*");
    let origins = if allows_any_origin {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(settings.cors_origins.iter().cloned())
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER, SERVER_TIMING, header::ETAG, NOTES])
        .max_age(PREFLIGHT_MAX_AGE)
}

async fn not_found(request: Request) -> Problem {
    let path = quote(request.uri().path());
    Problem::new(Code::NotFound, format!("there is nothing at {path}; /openapi.yaml lists the routes"))
}

async fn method_not_allowed(request: Request) -> Problem {
    let path = request.uri().path();
    let method = quote(request.method().as_str());
    let detail = format!("{path} doesn't take the method {method}; see the Allow header");
    Problem::new(Code::MethodNotAllowed, detail)
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use tower::ServiceExt;

    use super::*;
    use crate::budget::Budget;

    /// Runs work on the pool, which panics if the request has a query string.
    async fn on_pool(State(app): State<Arc<App>>, request: Request) -> Result<&'static str, Problem> {
        let fails = request.uri().query().is_some();
        let work = move || if fails { panic!("secret cause") } else { "fine" };
        let ticket = app.pool.ticket(0, app.memory.claim().into(), Budget::unlimited());
        app.pool.run(&ticket, work).await
    }

    async fn in_handler() -> &'static str {
        panic!("secret cause")
    }

    #[tokio::test]
    async fn a_panic_costs_one_500_and_tells_nothing() {
        let app = App::new(Settings::from_flags(["--threads", "1"]).unwrap()).unwrap();
        let routes = Router::new().route("/pool", get(on_pool)).route("/handler", get(in_handler));
        let router = with_layers(&app, routes);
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
