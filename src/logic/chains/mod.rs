//! Chains of implications between candidates.

mod alternating;
mod forcing;
mod implications;

pub use self::alternating::{Links, find as alternating};
pub use self::forcing::find as forcing;
pub use self::implications::Reach;
