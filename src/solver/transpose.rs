//! The transposition between rows and planes.

use super::vector::Vector;

/// Transposes the 128×128 bit matrix in each block of the vectors. The matrix is taken as 16×16 tiles of 8×8 bits:
/// first the tiles change places, and then each is transposed in itself.
#[inline(always)]
pub fn transpose<V: Vector>(matrix: &mut [V; 128]) {
    for first in 0..8 {
        let mut rows = [V::splat(0); 16];
        for (i, row) in rows.iter_mut().enumerate() {
            *row = matrix[first + 8 * i];
        }
        // Four perfect shuffles transpose 16×16 bytes.
        let mut other = [V::splat(0); 16];
        shuffle(&rows, &mut other);
        shuffle(&other, &mut rows);
        shuffle(&rows, &mut other);
        shuffle(&other, &mut rows);
        for (i, &row) in rows.iter().enumerate() {
            matrix[first + 8 * i] = row;
        }
    }
    for eight in matrix.as_chunks_mut::<8>().0 {
        *eight = swap_bits::<V, 1>(swap_bits::<V, 2>(swap_bits::<V, 4>(*eight)));
    }
}

/// A perfect shuffle: interleaves the bytes of the first eight rows with those of the last eight. It works by
/// reference, since the compiler calls `memcpy` to pass 16 of the widest vectors.
#[inline(always)]
fn shuffle<V: Vector>(rows: &[V; 16], shuffled: &mut [V; 16]) {
    for i in 0..8 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = rows[i].interleave(rows[i + 8]);
    }
}

/// One of the three steps that transpose the 8×8 bits in each byte of eight vectors.
#[inline(always)]
fn swap_bits<V: Vector, const DISTANCE: usize>(mut rows: [V; 8]) -> [V; 8] {
    // The division gives runs of `DISTANCE` ones and zeros by turns: 0x55…, 0x33… or 0x0f….
    let low = V::splat(u32::MAX / ((1 << DISTANCE) + 1));
    for pair in 0..4 {
        // This goes through the four rows whose index lacks the bit `DISTANCE`.
        let i = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        (rows[i], rows[i + DISTANCE]) = low.swap_bits(rows[i], rows[i + DISTANCE], DISTANCE as i32);
    }
    rows
}
