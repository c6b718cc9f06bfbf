//! Which cells must differ, as lists to walk and as bits to intersect.

/// How many cells one word has a bit for.
const WORD_BITS: usize = 128;
/// A clique is grown from at most so many cells. More would make long lists slow, and their cliques hardly larger.
const MOST_STARTS: usize = 32;
/// In a longer list even those starts take milliseconds, so only the first cell is tried.
const LONGEST_WITH_MANY_STARTS: usize = 100;

/// For each cell, the others that it *sees*.
pub struct Peers {
    /// For each cell, `words` words with a bit for each cell.
    bits: Vec<u128>,
    words: usize,
    /// The lists of each cell's peers, end to end.
    lists: Vec<u16>,
    /// Where each cell's list starts, and lastly where the last one ends.
    starts: Vec<usize>,
}

impl Peers {
    /// Among `count` cells, those that share one of the `groups` see each other.
    pub fn new<'a>(count: usize, groups: impl Iterator<Item = &'a [usize]>) -> Self {
        let words = count.div_ceil(WORD_BITS);
        let mut bits = vec![0_u128; count * words];
        let mut members = vec![0_u128; words];
        for group in groups {
            members.fill(0);
            for cell in group {
                members[cell / WORD_BITS] |= 1 << (cell % WORD_BITS);
            }
            for cell in group {
                for (seen, members) in bits[cell * words..].iter_mut().zip(&members) {
                    *seen |= members;
                }
            }
        }
        let mut lists = Vec::new();
        let mut starts = vec![0];
        for (cell, seen) in bits.chunks_mut(words).enumerate() {
            // A cell doesn't see itself.
            seen[cell / WORD_BITS] &= !(1 << (cell % WORD_BITS));
            for (word, &bits) in seen.iter().enumerate() {
                let first_cell = word * WORD_BITS;
                lists.extend(ones(bits as u64).map(|bit| (first_cell + bit) as u16));
                lists.extend(ones((bits >> 64) as u64).map(|bit| (first_cell + 64 + bit) as u16));
            }
            starts.push(lists.len());
        }
        Self { bits, words, lists, starts }
    }

    /// The cells that `cell` sees, in rising order.
    #[inline]
    pub fn of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.lists[self.starts[cell]..self.starts[cell + 1]].iter().map(|&peer| peer.into())
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        (self.bits(cell, other / WORD_BITS) >> (other % WORD_BITS)) & 1 != 0
    }

    /// How many words it takes to have a bit for each cell.
    #[inline]
    pub fn words(&self) -> usize {
        self.words
    }

    /// One `word` of the set of cells that `cell` sees.
    #[inline]
    pub fn bits(&self, cell: usize, word: usize) -> u128 {
        self.bits[cell * self.words + word]
    }

    /// Splits `cells` into *cliques*: sets whose members all see each other. Each is the largest that can be grown
    /// from one of the `seeds`, which are cliques too, or once those are used up, from a single cell.
    pub fn cliques(&self, cells: &[usize], mut seeds: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        let mut rest = cells.to_vec();
        let mut cliques = Vec::new();
        let mut scratch = Vec::new();
        while !rest.is_empty() {
            seeds.retain(|seed| !seed.is_empty());
            let clique = if seeds.is_empty() {
                let starts = if rest.len() > LONGEST_WITH_MANY_STARTS { 1 } else { MOST_STARTS };
                self.largest_clique(&mut rest.chunks(1).take(starts), &rest, &mut scratch)
            } else {
                self.largest_clique(&mut seeds.iter().map(Vec::as_slice), &rest, &mut scratch)
            };
            rest.retain(|cell| !clique.contains(cell));
            for seed in &mut seeds {
                seed.retain(|cell| !clique.contains(cell));
            }
            cliques.push(clique);
        }
        cliques
    }

    /// Grows each of the `seeds` by all `cells` that fit in turn, and returns the first of the largest results.
    /// `grown` is only room to work in.
    fn largest_clique(
        &self,
        seeds: &mut dyn Iterator<Item = &[usize]>,
        cells: &[usize],
        grown: &mut Vec<usize>,
    ) -> Vec<usize> {
        let mut largest = Vec::new();
        for seed in seeds {
            seed.clone_into(grown);
            for &cell in cells {
                if grown.iter().all(|&member| self.sees(cell, member)) {
                    grown.push(cell);
                }
            }
            if grown.len() > largest.len() {
                largest.clone_from(grown);
            }
            if largest.len() == cells.len() {
                break;
            }
        }
        largest
    }
}

/// Whether two different cells of a classic grid share a row, a column or a box.
pub const fn are_classic_peers(cell: usize, other: usize) -> bool {
    let is_in_same_row = cell / 9 == other / 9;
    let is_in_same_column = cell % 9 == other % 9;
    let is_in_same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
    cell != other && (is_in_same_row || is_in_same_column || is_in_same_box)
}

/// The places of a word's set bits, from the lowest.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
