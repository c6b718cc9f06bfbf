//! Sets of digits and of cells, one bit a member.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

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

            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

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

        bit_set!($name: BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!($name: BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!($name: Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($name:ident: $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $name {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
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

    pub fn sum(self) -> i32 {
        self.iter().map(i32::from).sum()
    }
}

/// For each cell of a classic grid, the twenty others in its row, column and box.
pub static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
            peers[a].0 |= 1 << b;
        }
        pair += 1;
    }
    peers
};
