//! The name that each group and each condition carries of the rule that made it.

use super::unit_kind::UnitKind;

/// What a rule is called in its conflicts, and how hints treat it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleName {
    /// The name for programs.
    pub id: &'static str,
    /// The words for people. They follow "the digit 5 repeats", or stand alone where no digit does.
    pub words: &'static str,
    pub treatment: Treatment,
}

/// What hints and ratings know of a rule beyond its groups and its primitives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// There is nothing more to know.
    Ordinary,
    /// A group of this rule that holds every digit is named as a unit of this kind.
    Unit(UnitKind),
    /// It gives cells their candidates. The player sees those from the start, so they need no step.
    GivenCandidates,
    /// Its digits rise along a line, which a player reasons with as a whole and not pair by pair.
    Thermometer,
    /// It tells low, middle and high digits apart, but not by a relation between two cells.
    Thirds,
}

impl RuleName {
    pub const ROW: Self = Self::of_unit("row", "in a row", UnitKind::Row);
    pub const COLUMN: Self = Self::of_unit("column", "in a column", UnitKind::Column);
    pub const BOX: Self = Self::of_unit("box", "in a box", UnitKind::Box);
    pub const REGION: Self = Self::of_unit("region", "in a region", UnitKind::Region);
    pub const WINDOW: Self = Self::of_unit("window", "in a window", UnitKind::Window);
    pub const DIAGONAL: Self = Self::of_unit("diagonal", "on a diagonal", UnitKind::Diagonal);
    pub const DISJOINT_GROUP: Self =
        Self::of_unit("disjoint_groups", "at the same place of their boxes", UnitKind::Group);
    pub const CAGE_SUM: Self = Self::new("cage_sum", "digits break their cage's sum");

    pub const fn new(id: &'static str, words: &'static str) -> Self {
        Self { id, words, treatment: Treatment::Ordinary }
    }

    /// The name of a rule whose groups are units of this `kind`, where they hold every digit.
    pub const fn of_unit(id: &'static str, words: &'static str, kind: UnitKind) -> Self {
        Self::new(id, words).treated_as(Treatment::Unit(kind))
    }

    pub const fn treated_as(self, treatment: Treatment) -> Self {
        Self { treatment, ..self }
    }

    /// The kind of unit that hints take its groups for. A cage or a renban line may hold every digit too, but has
    /// none, since hints name it as a constraint.
    pub fn unit_kind(self) -> Option<UnitKind> {
        match self.treatment {
            Treatment::Unit(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whether it is the rule of the board's own rows, columns, boxes or regions.
    pub fn is_of_board(self) -> bool {
        matches!(self.unit_kind(), Some(UnitKind::Row | UnitKind::Column | UnitKind::Box | UnitKind::Region))
    }
}
