#![allow(missing_docs)]
pub mod puzzle;
pub mod solver;
impl puzzle::Grid { pub fn lab(l:&[u8;81])->Self{Self::from_line(l)} }
