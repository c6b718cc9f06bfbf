//! The probes, the version, the metrics and the spec.

use std::sync::Arc;
use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::routing::get;
use bytes::Bytes;

use crate::http::negotiate::{JSON, TEXT};
use crate::http::problem::{Problem, Refusal};
use crate::http::{App, spec};

pub struct Operating {
    pub path: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    pub answer: &'static str,
    pub media_type: &'static str,
    body: fn(&App) -> Result<Bytes, Problem>,
}

static SPEC_JSON: LazyLock<Bytes> = LazyLock::new(|| spec::json().into());
static SPEC_YAML: LazyLock<Bytes> = LazyLock::new(|| spec::yaml().into());

const HEALTH: Operating = Operating {
    path: "/healthz",
    name: "health",
    summary: "Liveness",
    answer: "The process is serving.",
    media_type: TEXT,
    body: |_| Ok("ok\n".into()),
};

const READY: Operating = Operating {
    path: "/readyz",
    name: "ready",
    summary: "Readiness, which only a stop signal fails",
    answer: "The replica takes requests.",
    media_type: TEXT,
    body: |app| match app.draining.load(Ordering::Relaxed) {
        true => Err(Refusal::Draining.into()),
        false => Ok("ok\n".into()),
    },
};

pub const OPERATING: &[Operating] = &[
    HEALTH,
    READY,
    // Cloud Run keeps paths that end in z for itself.
    Operating { path: "/health", name: "healthAlias", summary: "The same as /healthz", ..HEALTH },
    Operating { path: "/ready", name: "readyAlias", summary: "The same as /readyz", ..READY },
    Operating {
        path: "/version",
        name: "version",
        summary: "Which release this is",
        answer: "An object whose `version` is that of the release.",
        media_type: JSON,
        body: |_| Ok(concat!("{\"version\":\"", env!("CARGO_PKG_VERSION"), "\"}\n").into()),
    },
    Operating {
        path: "/metrics",
        name: "metrics",
        summary: "Metrics for Prometheus",
        answer: "The metrics.",
        media_type: "application/openmetrics-text; version=1.0.0; charset=utf-8",
        body: |app| Ok(app.metrics.encode(app).into()),
    },
    Operating {
        path: "/openapi.json",
        name: "specAsJson",
        summary: "This document, as JSON",
        answer: "The document.",
        media_type: JSON,
        body: |_| Ok(SPEC_JSON.clone()),
    },
    Operating {
        path: "/openapi.yaml",
        name: "specAsYaml",
        summary: "This document, as YAML",
        answer: "The document.",
        media_type: "text/yaml; charset=utf-8",
        body: |_| Ok(SPEC_YAML.clone()),
    },
];

pub fn routes() -> Router<Arc<App>> {
    OPERATING.iter().fold(Router::new(), |router, route| {
        let headers = [(header::CONTENT_TYPE, route.media_type), (header::CACHE_CONTROL, "no-store")];
        let handler = async move |State(app): State<Arc<App>>| (route.body)(&app).map(|body| (headers, body));
        router.route(route.path, get(handler))
    })
}
