//! Prometheus metrics. Every label has a small, fixed set of values.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::MatchedPath;
use prometheus_client::encoding::{EncodeLabelSet, EncodeLabelValue, LabelValueEncoder, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::pool::Load;
use super::problem::Refusal;
use super::{App, logging};
use crate::output::Outcome;

const LATENCY_BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 5.0, 30.0];

type Label = [(&'static str, &'static str); 1];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: Route,
    status: u16,
}

/// The matched route, never the caller's path.
#[derive(Clone, Debug)]
struct Route(Option<MatchedPath>);

impl Route {
    fn name(&self) -> &str {
        self.0.as_ref().map_or("unmatched", MatchedPath::as_str)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl EncodeLabelValue for Route {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> fmt::Result {
        self.name().encode(encoder)
    }
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RequestLabels, Histogram>,
    puzzles: [Counter; Outcome::ALL.len()],
    refusals: [Counter; Refusal::ALL.len()],
    errors: Family<Label, Counter>,
    queue_depth: Family<Label, Gauge>,
    busy_threads: Family<Label, Gauge>,
    buffered_bytes: Gauge,
    log_lines_dropped: Counter,
    pub connections: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("sudokud");
        let r = &mut registry;
        let latency = Family::<_, _>::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS));
        let puzzles: Family<Label, Counter> =
            add(r, "puzzles", "Puzzles answered, by outcome", Family::default());
        let refusals: Family<Label, Counter> =
            add(r, "refusals", "Requests answered with 503, by reason", Family::default());
        let log_lines_dropped =
            add(r, "log_lines_dropped", "Log lines lost to a slow reader", Counter::default());
        let build_info: Family<Label, Gauge> =
            add(r, "build_info", "The release, as a label", Family::default());
        build_info.get_or_create(&[("version", env!("CARGO_PKG_VERSION"))]).set(1);
        Self {
            requests: add(r, "http_requests", "Requests, by route and status", Family::default()),
            latency: add(r, "http_request_duration_seconds", "Time to the start of the answer", latency),
            puzzles: Outcome::ALL
                .map(|outcome| puzzles.get_or_create(&[("outcome", outcome.name())]).clone()),
            refusals: Refusal::ALL
                .map(|refusal| refusals.get_or_create(&[("reason", refusal.describe().0)]).clone()),
            errors: add(r, "errors", "Requests answered with an error, by code", Family::default()),
            queue_depth: add(r, "queue_depth", "Jobs that wait for a solver thread", Family::default()),
            busy_threads: add(r, "busy_threads", "Solver threads at work", Family::default()),
            buffered_bytes: add(
                r,
                "buffered_bytes",
                "Memory held by bodies, work and unsent answers",
                Gauge::default(),
            ),
            connections: add(r, "connections", "Open connections", Gauge::default()),
            log_lines_dropped,
            registry,
        }
    }

    pub fn request(&self, route: Option<MatchedPath>, status: u16, elapsed: Duration) {
        let labels = RequestLabels { route: Route(route), status };
        self.requests.get_or_create(&labels).inc();
        self.latency.get_or_create(&labels).observe(elapsed.as_secs_f64());
    }

    pub fn puzzles(&self, outcome: impl Into<Outcome>, count: usize) {
        self.puzzles[outcome.into() as usize].inc_by(count as u64);
    }

    /// Counts the results of a batch, which are given by outcome.
    pub fn tally(&self, counts: [usize; Outcome::ALL.len()]) {
        for (outcome, count) in Outcome::ALL.into_iter().zip(counts) {
            self.puzzles(outcome, count);
        }
    }

    pub fn error(&self, code: &'static str) {
        self.errors.get_or_create(&[("code", code)]).inc();
    }

    pub fn refusal(&self, refusal: Refusal) {
        self.refusals[refusal as usize].inc();
    }

    pub fn encode(&self, app: &App) -> String {
        for (name, Load { waiting, running }) in ["quick", "long"].into_iter().zip(app.pool.load()) {
            self.queue_depth.get_or_create(&[("pool", name)]).set(waiting as i64);
            self.busy_threads.get_or_create(&[("pool", name)]).set(running as i64);
        }
        self.buffered_bytes.set(app.memory.used() as i64);
        self.log_lines_dropped.inner().store(logging::dropped_lines() as u64, Ordering::Relaxed);
        let mut page = String::new();
        // Writing to memory can't fail.
        let _ = text::encode(&mut page, &self.registry);
        page
    }
}
