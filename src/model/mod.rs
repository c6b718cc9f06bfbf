//! What a puzzle is made of: grids, cells, digits, and the groups that cells form.

mod cell;
mod conflict;
mod digits;
mod extent;
mod grid;
pub mod order;
mod peers;
mod rule_name;
mod topology;
mod unit_kind;

pub use cell::{Candidate, Cell};
pub use conflict::{Conflict, Source};
pub use digits::Digits;
pub use extent::{BoxShape, Extent, Rectangle, SIZES};
pub use grid::{ClassicGrid, Grid};
pub use peers::{Peers, are_classic_peers, ones};
pub use rule_name::{RuleName, Treatment};
pub use topology::{Group, PlaceInLayout, Topology};
pub use unit_kind::UnitKind;
