//! The routes, a file each.

mod batch;
mod convert;
mod generate;
mod hint;
mod operating;
mod pages;
mod rate;
mod render;
mod solve;
mod validate;

use std::sync::Arc;

use axum::Router;

pub use self::operating::OPERATING;
use super::endpoint::Endpoint;
use super::problem::{Problem, Refusal};
use super::{App, Settings};

pub const ENDPOINTS: &[&Endpoint] = &[
    &solve::ENDPOINT,
    &validate::ENDPOINT,
    &batch::SOLVE,
    &batch::VALIDATE,
    &hint::ENDPOINT,
    &rate::ENDPOINT,
    &generate::ENDPOINT,
    &generate::WITH_BODY,
    &generate::OFFERS,
    &render::ENDPOINT,
    &convert::ENDPOINT,
    &batch::RATE,
    &batch::GENERATE,
    &batch::CANONICAL,
    &batch::RENDER,
    &batch::CONVERT,
];

pub fn all(settings: &Settings) -> Router<Arc<App>> {
    let router =
        if settings.pages { operating::routes().merge(pages::routes()) } else { operating::routes() };
    ENDPOINTS.iter().fold(router, |router, endpoint| router.route(endpoint.path, endpoint.method_router()))
}

/// For connections past the limit. Load never fails the probes.
pub fn refusing() -> Router<Arc<App>> {
    let refuse = axum::routing::any(async || Problem::from(Refusal::Connections).ending_connection());
    operating::routes().route("/", refuse.clone()).route("/{*path}", refuse)
}
