//! What a puzzle is made of: grids, cells, digits, and the groups that cells form.

mod conflict;
mod extent;
mod grid;
pub mod order;
mod peers;
mod sets;
mod topology;

pub use conflict::{Conflict, RuleName, Source};
pub use extent::{BoxShape, Extent, Rectangle};
pub use grid::{Candidate, Cell, ClassicGrid, Grid, SIZES};
pub use peers::{Peers, ones};
pub use sets::{Cells, Digits, PEERS};
pub use topology::{Group, Topology};
