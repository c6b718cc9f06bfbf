//! The routes for operating the service: the probes, the version, the metrics and the spec.
//!
//! They are only described here. The spec lists them and is also what two of them serve, so `routing.rs` makes
//! their answers.

use crate::http::negotiate::{JSON, TEXT};

/// A GET route that takes no input.
pub struct OperatingRoute {
    pub path: &'static str,
    /// The operation's id in the spec.
    pub name: &'static str,
    pub summary: &'static str,
    /// The spec's description of its answer.
    pub answer: &'static str,
    pub media_type: &'static str,
    pub report: Report,
}

/// What an operating route answers with.
#[derive(Clone, Copy)]
pub enum Report {
    Liveness,
    Readiness,
    Version,
    Metrics,
    SpecAsJson,
    SpecAsYaml,
}

const HEALTH: OperatingRoute = OperatingRoute {
    path: "/healthz",
    name: "health",
    summary: "Liveness",
    answer: "The process is serving.",
    media_type: TEXT,
    report: Report::Liveness,
};

const READY: OperatingRoute = OperatingRoute {
    path: "/readyz",
    name: "ready",
    summary: "Readiness, which only a stop signal fails",
    answer: "The replica takes requests.",
    media_type: TEXT,
    report: Report::Readiness,
};

pub const OPERATING_ROUTES: &[OperatingRoute] = &[
    HEALTH,
    READY,
    // Cloud Run keeps paths that end in z for itself.
    OperatingRoute { path: "/health", name: "healthAlias", summary: "The same as /healthz", ..HEALTH },
    OperatingRoute { path: "/ready", name: "readyAlias", summary: "The same as /readyz", ..READY },
    OperatingRoute {
        path: "/version",
        name: "version",
        summary: "Which release this is",
        answer: "An object whose `version` is that of the release.",
        media_type: JSON,
        report: Report::Version,
    },
    OperatingRoute {
        path: "/metrics",
        name: "metrics",
        summary: "Metrics for Prometheus",
        answer: "The metrics.",
        media_type: "application/openmetrics-text; version=1.0.0; charset=utf-8",
        report: Report::Metrics,
    },
    OperatingRoute {
        path: "/openapi.json",
        name: "specAsJson",
        summary: "This document, as JSON",
        answer: "The document.",
        media_type: JSON,
        report: Report::SpecAsJson,
    },
    OperatingRoute {
        path: "/openapi.yaml",
        name: "specAsYaml",
        summary: "This document, as YAML",
        answer: "The document.",
        media_type: "text/yaml; charset=utf-8",
        report: Report::SpecAsYaml,
    },
];
