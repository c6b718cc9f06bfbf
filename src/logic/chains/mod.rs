//! Chains of implications between candidates.

mod alternating;
mod forcing;
mod grouped;
mod implications;

pub use self::alternating::{Links, find as alternating};
pub use self::forcing::find as forcing;
pub use self::grouped::{Nodes, find as grouped};
pub use self::implications::Reach;
