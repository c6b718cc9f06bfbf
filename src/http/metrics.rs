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

use super::logging;
use super::memory::Memory;
use super::pool::{Load, Pool};
use super::problem::Refusal;
use crate::output::Outcome;

const LATENCY_BUCKETS: [f64; 14] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 5.0, 30.0];

/// The name and value of a metric's only label.
type Label = [(&'static str, &'static str); 1];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: Route,
    status: u16,
}

/// The route that a request matched, if any. The caller's own path is never a label, as it could be anything.
#[derive(Clone, Debug)]
struct Route {
    matched: Option<MatchedPath>,
}

impl Route {
    fn name(&self) -> &str {
        self.matched.as_ref().map_or("unmatched", MatchedPath::as_str)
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
    /// A counter for each outcome, in the order of the enum, so that counting needs no look-up by label.
    puzzles: [Counter; Outcome::ALL.len()],
    /// A counter for each reason, in the order of the enum.
    refusals: [Counter; Refusal::ALL.len()],
    errors: Family<Label, Counter>,
    queue_depth: Family<Label, Gauge>,
    busy_threads: Family<Label, Gauge>,
    buffered_bytes: Gauge,
    log_lines_dropped: Counter,
    pub connections: Gauge,
}

impl Metrics {
    /// Registers every metric, in the order in which `/metrics` lists them.
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("sudokud");
        let puzzles: Family<Label, Counter> =
            register(&mut registry, "puzzles", "Puzzles answered, by outcome");
        let refusals: Family<Label, Counter> =
            register(&mut registry, "refusals", "Requests answered with 503, by reason");
        let log_lines_dropped =
            register(&mut registry, "log_lines_dropped", "Log lines lost to a slow reader");
        let build_info: Family<Label, Gauge> =
            register(&mut registry, "build_info", "The release, as a label");
        build_info.get_or_create(&[("version", env!("CARGO_PKG_VERSION"))]).set(1);
        let requests = register(&mut registry, "http_requests", "Requests, by route and status");
        let latency = Family::<_, _>::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS));
        registry.register(
            "http_request_duration_seconds",
            "Time to the start of the answer",
            latency.clone(),
        );
        Self {
            requests,
            latency,
            puzzles: Outcome::ALL
                .map(|outcome| puzzles.get_or_create(&[("outcome", outcome.name())]).clone()),
            refusals: Refusal::ALL
                .map(|refusal| refusals.get_or_create(&[("reason", refusal.label())]).clone()),
            errors: register(&mut registry, "errors", "Requests answered with an error, by code"),
            queue_depth: register(&mut registry, "queue_depth", "Jobs that wait for a solver thread"),
            busy_threads: register(&mut registry, "busy_threads", "Solver threads at work"),
            buffered_bytes: register(
                &mut registry,
                "buffered_bytes",
                "Memory held by bodies, work and unsent answers",
            ),
            connections: register(&mut registry, "connections", "Open connections"),
            log_lines_dropped,
            registry,
        }
    }

    pub fn count_request(&self, matched: Option<MatchedPath>, status: u16, elapsed: Duration) {
        let labels = RequestLabels { route: Route { matched }, status };
        self.requests.get_or_create(&labels).inc();
        self.latency.get_or_create(&labels).observe(elapsed.as_secs_f64());
    }

    pub fn count_puzzles(&self, outcome: Outcome, count: usize) {
        self.puzzles[outcome as usize].inc_by(count as u64);
    }

    /// Counts some results of a batch. The `tally` has the number of puzzles for each outcome.
    pub fn count_tally(&self, tally: [usize; Outcome::ALL.len()]) {
        for (outcome, count) in Outcome::ALL.into_iter().zip(tally) {
            self.count_puzzles(outcome, count);
        }
    }

    pub fn count_error(&self, code: &'static str) {
        self.errors.get_or_create(&[("code", code)]).inc();
    }

    pub fn count_refusal(&self, refusal: Refusal) {
        self.refusals[refusal as usize].inc();
    }

    /// Brings the gauges up to date, and writes the page of `/metrics`.
    pub fn encode(&self, pool: &Pool, memory: &Memory) -> String {
        // Long work is read first, so that a job that is just turning long isn't counted twice.
        let long_load = pool.long_load();
        self.set_load("quick", pool.quick_load());
        self.set_load("long", long_load);
        self.buffered_bytes.set(memory.used() as i64);
        self.log_lines_dropped.inner().store(logging::dropped_lines() as u64, Ordering::Relaxed);
        let mut page = String::new();
        // Writing to memory can't fail.
        let _ = text::encode(&mut page, &self.registry);
        page
    }

    fn set_load(&self, kind_of_work: &'static str, load: Load) {
        let label = [("pool", kind_of_work)];
        self.queue_depth.get_or_create(&label).set(load.waiting as i64);
        self.busy_threads.get_or_create(&label).set(load.running as i64);
    }
}

/// Adds a new metric to the registry, and returns a handle by which to update it.
fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
