//! Notes, which tell a caller what was assumed or left aside in reading a puzzle.

use serde::Serialize;

/// Something that was assumed or left aside in reading a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Note {
    /// `rules_ignored` for anything that may have been a rule; `rules_inferred`, `box_inferred`, `regions_inferred`,
    /// `layout_inferred`, `symbols_inferred`, `blanks_inferred`, `lines_joined`, `entries_read` or `text_ignored`;
    /// from the generator, `easier_than_asked`; and for a link, `solution_unchecked`. Later releases may add values.
    pub code: &'static str,
    /// The same for a person to read.
    pub detail: String,
    /// Whether the note is about a title that names a layout and no other rule. Such a note is dropped if the
    /// puzzle turns out to have a layout.
    #[serde(skip)]
    pub(crate) names_layout: bool,
}

impl Note {
    pub(crate) fn new(code: &'static str, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into(), names_layout: false }
    }

    pub(crate) fn rules_ignored(detail: impl Into<String>) -> Self {
        Self::new("rules_ignored", detail)
    }

    pub(crate) fn is_of_ignored_rule(&self) -> bool {
        self.code == "rules_ignored"
    }

    /// The codes of some notes, each once, as an answer in text gives them.
    pub(crate) fn codes(notes: &[Self]) -> String {
        let mut codes = Vec::new();
        for note in notes {
            if !codes.contains(&note.code) {
                codes.push(note.code);
            }
        }
        codes.join(", ")
    }

    pub(crate) fn text_ignored(detail: impl Into<String>) -> Self {
        Self::new("text_ignored", detail)
    }

    pub(crate) fn totals(line: usize) -> Self {
        Self::text_ignored(format!("line {line} was taken for totals"))
    }

    pub(crate) fn candidates_ignored() -> Self {
        Self::rules_ignored("the candidates were left aside, so a cell without one digit is a blank")
    }

    /// The note for a record that has fields, with these `names`, for which a CSV has no column.
    pub(crate) fn columns_lost(names: &[String]) -> Self {
        let named = if names.is_empty() { String::new() } else { format!(": {}", names.join(", ")) };
        Self::text_ignored(format!("the CSV has no column for fields that the first record lacks{named}"))
    }

    pub(crate) fn blanks_inferred() -> Self {
        Self::new("blanks_inferred", "spaces were read as blanks")
    }

    pub(crate) fn entries_ignored() -> Self {
        Self::text_ignored("digits that a solver had entered were left aside; only the givens were read")
    }

    pub(crate) fn entries_read() -> Self {
        Self::new("entries_read", "the digits that the player entered were read as if they were given")
    }
}
