//! Sets of digits and of cells, one bit a member.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Declares a set that fits in one integer, whose lowest bit stands for the member `$lowest`. Its operators are `&` for
/// the intersection, `|` for the union and `-` for the difference.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $member:ty, from $lowest:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $bits);

        impl $name {
            pub const NONE: Self = Self(0);

            #[inline]
            pub const fn only(member: $member) -> Self {
                Self(1 << (member - $lowest))
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> (member - $lowest) & 1 != 0
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether anything is left once the lowest member is cleared.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the two sets have a member in common.
            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member of a set that isn't empty.
            #[inline]
            pub const fn first(self) -> $member {
                self.0.trailing_zeros() as $member + $lowest
            }

            /// The members in rising order.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = (!self.is_empty()).then(|| self.first());
                    // This clears the lowest bit, and leaves an empty set as it is.
                    self.0 &= self.0.wrapping_sub(1);
                    member
                })
            }
        }

        impl FromIterator<$member> for $name {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitAndAssign for $name {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                *self = self.bitand(other);
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = self.bitor(other);
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = self.sub(other);
            }
        }
    };
}

bit_set! {
    /// Digits from 1 to 25.
    Digits(u32) of u8, from 1
}

bit_set! {
    /// Cells of a 9×9 grid, by index.
    Cells(u128) of usize, from 0
}

impl Digits {
    /// Every digit from 1 to `highest`.
    #[inline]
    pub const fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    /// The digits from `low` to `high`, which may lie outside those that exist.
    #[inline]
    pub fn between(low: i32, high: i32) -> Self {
        Self::up_to(high.clamp(0, 25) as usize) - Self::up_to((low - 1).clamp(0, 25) as usize)
    }

    /// The low, the middle and the high digits up to `highest`. As in the editors, the middle third is the one whose
    /// size differs if three doesn't divide their number.
    pub fn thirds(highest: usize) -> [Self; 3] {
        let outer_size = (highest + 1) / 3;
        let low = Self::up_to(outer_size);
        let all_but_high = Self::up_to(highest - outer_size);
        [low, all_but_high - low, Self::up_to(highest) - all_but_high]
    }

    /// The lowest digit, or more than any if there is none.
    #[inline]
    pub const fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The highest digit, or 0.
    #[inline]
    pub const fn most(self) -> i32 {
        32 - self.0.leading_zeros() as i32
    }

    /// The total of the digits.
    pub fn sum(self) -> i32 {
        self.iter().map(i32::from).sum()
    }
}

/// For each cell of a classic grid, the twenty others in its row, column and box.
pub static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut cell = 0;
    while cell < 81 {
        peers[cell] = classic_peers(cell);
        cell += 1;
    }
    peers
};

const fn classic_peers(cell: usize) -> Cells {
    let row = cell / 9;
    let col = cell % 9;
    let mut peers = 0;
    let mut other = 0;
    while other < 81 {
        let other_row = other / 9;
        let other_col = other % 9;
        let is_in_same_box = other_row / 3 == row / 3 && other_col / 3 == col / 3;
        if other != cell && (other_row == row || other_col == col || is_in_same_box) {
            peers |= 1 << other;
        }
        other += 1;
    }
    Cells(peers)
}
