//! What a puzzle is called, and who set it.

use std::borrow::Cow;

use crate::error::Error;
use crate::note::Note;

/// In characters.
pub const LONGEST_CAPTION: usize = 200;

/// Words that go with a puzzle, and bear on no rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: Option<String>,
    pub author: Option<String>,
    pub difficulty: Option<String>,
}

impl Caption {
    fn part(&mut self, name: &str) -> Option<&mut Option<String>> {
        let parts =
            [("title", &mut self.title), ("author", &mut self.author), ("difficulty", &mut self.difficulty)];
        // That is how `rate` names its column.
        let name = if name == "sudokud_difficulty" { "difficulty" } else { name.trim() };
        parts.into_iter().find(|part| name.eq_ignore_ascii_case(part.0)).map(|part| part.1)
    }

    pub(super) fn has_part(name: &str) -> bool {
        Self::default().part(name).is_some()
    }

    /// Takes a field, if it is a part of a caption. One that is too long is cut, with a note.
    pub(super) fn read<'a>(
        &mut self,
        name: &str,
        text: impl FnOnce() -> Option<Cow<'a, str>>,
    ) -> Option<Note> {
        let (part, text) = (self.part(name)?, text().filter(|text| !text.trim().is_empty())?);
        let kept = part.insert(text.chars().take(LONGEST_CAPTION).collect());
        (kept.len() < text.len())
            .then(|| Note::text_ignored(format!("the {name} was cut to {LONGEST_CAPTION} characters")))
    }

    /// With the options `title` and `author` in place of its own. An empty one takes that part away.
    pub fn overridden(&self, title: &Option<String>, author: &Option<String>) -> Result<Self, Error> {
        let part = |name: &str, asked: &Option<String>, own: &Option<String>| match asked
            .as_ref()
            .map_or(0, |text| text.chars().count())
        {
            ..=LONGEST_CAPTION => Ok(asked.clone().or_else(|| own.clone()).filter(|text| !text.is_empty())),
            length => {
                let detail = format!("`{name}` has {length} characters; the limit is {LONGEST_CAPTION}");
                Err(Error::request(detail).within(name))
            }
        };
        let (title, author) = (part("title", title, &self.title)?, part("author", author, &self.author)?);
        Ok(Self { title, author, difficulty: self.difficulty.clone() })
    }
}
