//! What a puzzle is called, and who set it.

use std::borrow::Cow;

use crate::error::Error;
use crate::note::Note;

/// The most characters that a part of a caption may have.
pub const LONGEST_CAPTION: usize = 200;

/// Words that go with a puzzle, and bear on no rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: Option<String>,
    pub author: Option<String>,
    pub difficulty: Option<String>,
}

impl Caption {
    /// The part that a field of this `name` holds, if any.
    fn part(&mut self, name: &str) -> Option<&mut Option<String>> {
        // Our own `rate` calls its column so.
        let name = if name == "sudokud_difficulty" { "difficulty" } else { name.trim() };
        if name.eq_ignore_ascii_case("title") {
            Some(&mut self.title)
        } else if name.eq_ignore_ascii_case("author") {
            Some(&mut self.author)
        } else if name.eq_ignore_ascii_case("difficulty") {
            Some(&mut self.difficulty)
        } else {
            None
        }
    }

    /// Whether a field of this `name` holds a part of a caption.
    pub(super) fn has_part(name: &str) -> bool {
        Self::default().part(name).is_some()
    }

    /// Takes a field, if it is a part of a caption. One that is too long is cut, with a note.
    pub(super) fn read<'a>(
        &mut self,
        name: &str,
        text: impl FnOnce() -> Option<Cow<'a, str>>,
    ) -> Option<Note> {
        let part = self.part(name)?;
        let text = text()?;
        if text.trim().is_empty() {
            return None;
        }
        let kept: String = text.chars().take(LONGEST_CAPTION).collect();
        let was_cut = kept.len() < text.len();
        *part = Some(kept);
        was_cut.then(|| Note::text_ignored(format!("the {name} was cut to {LONGEST_CAPTION} characters")))
    }

    /// This caption with the options `title` and `author` in place of its own. An empty one takes that part away.
    pub fn overridden(&self, title: &Option<String>, author: &Option<String>) -> Result<Self, Error> {
        Ok(Self {
            title: choose_part("title", title.as_deref(), self.title.as_deref())?,
            author: choose_part("author", author.as_deref(), self.author.as_deref())?,
            difficulty: self.difficulty.clone(),
        })
    }
}

/// The text that the option `name` has `asked` for, or else the puzzle's `own`. An empty text counts as none.
fn choose_part(name: &str, asked: Option<&str>, own: Option<&str>) -> Result<Option<String>, Error> {
    let length = asked.unwrap_or_default().chars().count();
    if length > LONGEST_CAPTION {
        let detail = format!("`{name}` has {length} characters; the limit is {LONGEST_CAPTION}");
        return Err(Error::request(detail).within(name));
    }
    Ok(asked.or(own).filter(|text| !text.is_empty()).map(String::from))
}
