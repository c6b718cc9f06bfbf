//! The lists of digits that a `table` allows.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

/// Lists of digits, as in `Tuples::from(vec![vec![1, 2], vec![2, 1]])`.
///
/// A table may have thousands, so they lie end to end, and clones share them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tuples(Arc<Packed>);

#[derive(Default, PartialEq, Eq)]
struct Packed {
    digits: Vec<u8>,
    /// Where in `digits` each tuple ends.
    ends: Vec<usize>,
}

impl Tuples {
    /// The digits of each tuple.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let Packed { digits, ends } = &*self.0;
        (0..ends.len()).map(|index| {
            let start = if index == 0 { 0 } else { ends[index - 1] };
            &digits[start..ends[index]]
        })
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Tuples {
    fn from_iter<I: IntoIterator<Item = T>>(tuples: I) -> Self {
        let mut packed = Packed::default();
        for tuple in tuples {
            packed.digits.extend(tuple.as_ref());
            packed.ends.push(packed.digits.len());
        }
        Self(Arc::new(packed))
    }
}

impl From<Vec<Vec<u8>>> for Tuples {
    fn from(tuples: Vec<Vec<u8>>) -> Self {
        tuples.into_iter().collect()
    }
}

impl Serialize for Tuples {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl fmt::Debug for Tuples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
