//! The sorts of units that hints name.

use std::fmt;

use serde::Serialize;

/// What sort of unit it is: a `row`, a `column`, a `box`, a jigsaw's `region`, a long `diagonal`, a Windoku's
/// `window`, or another `group` of cells that holds every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum UnitKind {
    Box,
    Region,
    Row,
    Column,
    Diagonal,
    Window,
    Group,
}

impl UnitKind {
    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "box",
            Self::Region => "region",
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
        })
    }
}
