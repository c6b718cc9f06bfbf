//! What a puzzle is made of: grids, cells, digits, and the groups that cells form.

mod conflict;
mod grid;
pub mod order;
mod peers;
mod sets;
mod topology;

pub use conflict::{Conflict, RuleName, Source};
pub use grid::{Candidate, Cell, ClassicGrid, Grid, SIZES};
pub use peers::{Peers, ones};
pub use sets::{Cells, Digits, PEERS};
pub use topology::{BoxShape, Group, Topology};
