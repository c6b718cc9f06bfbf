//! The planes that the vectors work on, and the way of boards into them and out again.

use bytemuck::cast_slice_mut;

use super::layout::{Layout, Slot, Vectors, fate};
use crate::model::Digits;
use crate::solver::transpose::transpose;
use crate::solver::vector::{Backend, Kernel, Vector};

/// The side of the square of bits that is transposed at once. Each block of a vector has one of its own.
const SIDE: usize = 128;
/// The words of a row, or of a plane, in one such square.
const WORDS_PER_SIDE: usize = SIDE / 64;

/// As many boards as one vector has bits. A back end with narrow vectors goes through a round in several sheets.
pub struct Sheet {
    planes: Vectors,
    layout: Layout,
    backend: Backend,
    pub lanes: usize,
}

impl Sheet {
    pub fn new(layout: Layout, backend: Backend) -> Self {
        Self { planes: Vectors::new(layout.plane_count()), layout, backend, lanes: backend.run(Bits) }
    }

    /// The planes, for a kernel to cast to its vectors.
    pub fn planes(&mut self) -> &mut [u64] {
        &mut self.planes.words()[..self.layout.plane_count() * self.lanes / 64]
    }

    /// Puts a board in a lane for each of the `rows`, which lie end to end. The other lanes are dead.
    pub fn load(&mut self, rows: &[u64]) {
        let mut unused = vec![0; self.layout.words];
        self.layout.fate.write(&mut unused, Digits(1 << fate::DEAD));
        let mut rows = rows.chunks_exact(self.layout.words);
        let stride = self.stride();
        for lane in 0..self.lanes {
            let row = rows.next().unwrap_or(&unused);
            let start = self.start_of(lane);
            let pieces = &mut self.planes.words().as_chunks_mut::<WORDS_PER_SIDE>().0[start..];
            for (index, piece) in row.as_chunks().0.iter().enumerate() {
                pieces[index * stride] = *piece;
            }
        }
        self.transpose();
    }

    /// Turns rows into planes, or planes back into rows.
    pub fn transpose(&mut self) {
        let backend = self.backend;
        backend.run(Transpose(self.planes()));
    }

    /// Reads one `slot` of a lane's row. The sheet must hold rows.
    #[inline]
    pub fn read(&mut self, lane: usize, slot: Slot) -> Digits {
        let piece = self.start_of(lane) + slot.word() / WORDS_PER_SIDE * self.stride();
        slot.in_word(self.planes.words()[piece * WORDS_PER_SIDE + slot.word() % WORDS_PER_SIDE])
    }

    /// Copies out the cells of a lane's `row`. The sheet must hold rows.
    #[inline]
    pub fn copy_row(&mut self, lane: usize, row: &mut [u64]) {
        let start = self.start_of(lane);
        let stride = self.stride();
        let pieces = &self.planes.words().as_chunks::<WORDS_PER_SIDE>().0[start..];
        for (index, piece) in row.as_chunks_mut().0.iter_mut().enumerate() {
            *piece = pieces[index * stride];
        }
        for slot in [self.layout.fate, self.layout.branch_cell, self.layout.branch_digit] {
            slot.write(row, Digits::NONE);
        }
    }

    /// Where a lane's row starts, counted in pieces of [`SIDE`] bits. Its number picks a vector and a block in that.
    #[inline]
    fn start_of(&self, lane: usize) -> usize {
        let blocks_per_vector = self.lanes / SIDE;
        lane % SIDE * blocks_per_vector + lane / SIDE
    }

    /// How far apart the pieces of one row lie. Between them is a piece of each other lane.
    #[inline]
    fn stride(&self) -> usize {
        self.lanes
    }
}

/// Tells how many bits a back end's vector has.
struct Bits;

impl Kernel for Bits {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        8 * size_of::<V>()
    }
}

struct Transpose<'a>(&'a mut [u64]);

impl Kernel for Transpose<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        for square in cast_slice_mut::<u64, V>(self.0).as_chunks_mut::<SIDE>().0 {
            transpose(square);
        }
    }
}
