//! The routes, a file each.

mod batch;
mod convert;
mod generate;
mod grade;
mod hint;
mod operating;
pub mod pages;
mod rate;
mod render;
mod solve;
mod validate;

pub use self::operating::{OPERATING_ROUTES, OperatingRoute, Report};
use super::endpoint::Endpoint;

/// Every route of the API, in the order in which the spec lists them.
pub const ENDPOINTS: &[&Endpoint] = &[
    &solve::ENDPOINT,
    &validate::ENDPOINT,
    &batch::SOLVE,
    &batch::VALIDATE,
    &hint::ENDPOINT,
    &rate::ENDPOINT,
    &grade::ENDPOINT,
    &generate::ENDPOINT,
    &generate::WITH_BODY,
    &generate::OFFERS,
    &render::ENDPOINT,
    &convert::ENDPOINT,
    &batch::RATE,
    &batch::GRADE,
    &batch::GENERATE,
    &batch::CANONICAL,
    &batch::RENDER,
    &batch::CONVERT,
];
