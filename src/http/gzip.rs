//! One gzip stream from parts that are compressed apart, on the solver threads that wrote them.
//!
//! A compression layer would do this on an async worker and on one core, far slower than the engine.

use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

/// Deflate, no name, no time, unknown system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [3, 0];

/// Part of a body, compressed or not.
pub struct Part {
    bytes: Vec<u8>,
    checksum: Crc,
}

impl Part {
    pub fn new(mut bytes: Vec<u8>, compress: bool) -> Self {
        let mut checksum = Crc::new();
        if compress && !bytes.is_empty() {
            checksum.update(&bytes);
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
            // A flush ends on a byte, without ending the stream. Writing to memory can't fail.
            let _ = encoder.write_all(&bytes).and_then(|()| encoder.flush());
            bytes = std::mem::take(encoder.get_mut());
        }
        Self { bytes, checksum }
    }

    pub fn capacity(&self) -> usize {
        self.bytes.capacity()
    }
}

/// Joins parts, and frames them if they are compressed.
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
        joiner.opening = joiner.add(Part::new(opening, compress));
        joiner
    }

    pub fn add(&mut self, mut part: Part) -> Vec<u8> {
        self.checksum.combine(&part.checksum);
        part.bytes.splice(..0, std::mem::take(&mut self.opening));
        part.bytes
    }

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
