//! What a puzzle is made of: grids, cells, digits, and the groups that cells form.

mod cell;
mod conflict;
mod extent;
mod grid;
pub mod order;
mod peers;
mod sets;
mod topology;

pub use cell::{Candidate, Cell};
pub use conflict::{Conflict, RuleName, Source};
pub use extent::{BoxShape, Extent, Rectangle, SIZES};
pub use grid::{ClassicGrid, Grid};
pub use peers::{Peers, ones};
pub use sets::{Cells, Digits, PEERS};
pub use topology::{Group, Topology};
