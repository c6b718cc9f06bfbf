//! One gzip stream from parts that are compressed apart, on the solver threads that wrote them.
//!
//! A compression layer would do this on an async worker and on one core, far slower than the engine.

use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

/// A gzip header for deflate data, with no file name, no time and an unknown system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [3, 0];

/// Part of a body, compressed or not.
pub struct Part {
    bytes: Vec<u8>,
    /// The checksum and length of the plain bytes, if they have been compressed.
    checksum: Crc,
}

impl Part {
    pub fn new(plain: Vec<u8>, compress: bool) -> Self {
        let mut checksum = Crc::new();
        if !compress || plain.is_empty() {
            return Self { bytes: plain, checksum };
        }
        checksum.update(&plain);
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        // Writing to memory can't fail.
        let _ = encoder.write_all(&plain);
        // A flush ends on a whole byte without ending the stream, so that another part can follow.
        let _ = encoder.flush();
        Self { bytes: std::mem::take(encoder.get_mut()), checksum }
    }

    /// The bytes of memory that it holds.
    pub fn capacity(&self) -> usize {
        self.bytes.capacity()
    }
}

/// Joins parts into one body, between an opening and a closing. If they are compressed, it adds gzip's header
/// and trailer.
pub struct Joiner {
    /// What has yet to go out before the first part.
    opening: Vec<u8>,
    closing: Vec<u8>,
    compress: bool,
    checksum: Crc,
}

impl Joiner {
    pub fn new(opening: Vec<u8>, closing: Vec<u8>, compress: bool) -> Self {
        let header = if compress { HEADER.to_vec() } else { Vec::new() };
        let mut joiner = Self { opening: header, closing, compress, checksum: Crc::new() };
        // This puts the header before the opening, and both then wait for the first part.
        joiner.opening = joiner.add(Part::new(opening, compress));
        joiner
    }

    /// Returns the bytes to send for a part. Those of the first part start with the opening.
    pub fn add(&mut self, mut part: Part) -> Vec<u8> {
        self.checksum.combine(&part.checksum);
        let unsent_opening = std::mem::take(&mut self.opening);
        part.bytes.splice(..0, unsent_opening);
        part.bytes
    }

    /// Returns the last bytes of the body: the closing, and gzip's trailer if it is compressed.
    pub fn finish(mut self) -> Vec<u8> {
        let closing = Part::new(std::mem::take(&mut self.closing), self.compress);
        let mut bytes = self.add(closing);
        if self.compress {
            bytes.extend(LAST_BLOCK);
            bytes.extend(self.checksum.sum().to_le_bytes());
            bytes.extend(self.checksum.amount().to_le_bytes());
        }
        bytes
    }
}
