//! Makes plain lines of a text that has tags, code fences, LaTeX, or lists that are spread over lines.

/// A `<` that isn't closed within so many bytes opens no tag.
const LONGEST_TAG: usize = 200;
/// The tags that stand within a row. Any other tag ends a line.
const INLINE_TAGS: [&str; 9] = ["b", "strong", "i", "em", "u", "span", "mark", "td", "th"];
/// The LaTeX commands whose first argument is a setting, and holds no cells.
const COMMANDS_WITH_SETTING: [&str; 6] = ["color", "textcolor", "cellcolor", "cline", "hspace", "phantom"];
/// The LaTeX environments whose name is followed by the layout of their columns.
const ENVIRONMENTS_WITH_COLUMNS: [&str; 2] = ["{array}", "{tabular}"];
/// The most bytes of a LaTeX argument that is skipped.
const LONGEST_SETTING: usize = 200;

/// Returns the text with a row of any grid on each line, as far as its markup tells where rows end.
pub fn without_markup(text: &str) -> String {
    let mut cleaner = Cleaner { rest: text, plain: String::new(), open_arguments: 0, is_in_flat_list: false };
    while let Some(character) = cleaner.next() {
        cleaner.take(character);
    }
    cleaner.plain
}

struct Cleaner<'a> {
    rest: &'a str,
    plain: String,
    /// How many arguments of LaTeX commands have been opened and not yet closed.
    open_arguments: usize,
    /// Whether the last square bracket was an opening one, so that the items here are cells. Indented JSON has each on
    /// a line of its own, and those lines are joined.
    is_in_flat_list: bool,
}

impl<'a> Cleaner<'a> {
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let first = characters.next()?;
        self.rest = characters.as_str();
        Some(first)
    }

    /// Skips `prefix` if it comes next, and returns whether it did.
    fn skip(&mut self, prefix: &str) -> bool {
        let Some(after) = self.rest.strip_prefix(prefix) else { return false };
        self.rest = after;
        true
    }

    /// Takes all up to the next `end` and skips that too, unless it is more than `most` bytes away.
    fn take_until(&mut self, end: u8, most: usize) -> Option<&'a str> {
        let length = self.rest.bytes().take(most).position(|byte| byte == end)?;
        let taken = &self.rest[..length];
        self.rest = &self.rest[length + 1..];
        Some(taken)
    }

    /// Writes what stands for a `character`, and for any markup that it starts.
    fn take(&mut self, character: char) {
        match character {
            '<' => self.take_tag(),
            '\\' => self.take_escape(),
            '`' if self.skip("``") => self.plain.push('\n'),
            '&' if self.skip("nbsp;") => self.plain.push(' '),
            // It parts the cells of a LaTeX table, which may be empty.
            '&' => self.plain.push(','),
            '}' if self.open_arguments > 0 => {
                self.open_arguments -= 1;
                self.plain.push(' ');
            }
            '[' | ']' => {
                self.is_in_flat_list = character == '[';
                self.plain.push(character);
                if self.is_in_flat_list && !self.rest.trim_start().starts_with('[') {
                    self.rest = self.rest.trim_start();
                }
            }
            ',' if self.is_in_flat_list => {
                self.rest = self.rest.trim_start();
                self.plain.push_str(", ");
            }
            _ => self.plain.push(character),
        }
    }

    /// Takes what follows a `<`.
    fn take_tag(&mut self) {
        let starts_with_name =
            self.rest.trim_start_matches('/').starts_with(|c: char| c.is_ascii_lowercase());
        let is_closed_word = || {
            let inside = self.rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'>');
            inside.is_some_and(|length| {
                self.rest[..length].chars().all(|c| c.is_alphabetic() || "/_|".contains(c))
            })
        };
        let is_on_one_line =
            self.rest.bytes().take(LONGEST_TAG).find(|byte| b"\n<>".contains(byte)) == Some(b'>');
        if is_on_one_line
            && (starts_with_name || is_closed_word())
            && let Some(tag) = self.take_until(b'>', LONGEST_TAG)
        {
            self.write_for_tag(tag);
        } else {
            self.plain.push('<');
        }
    }

    /// Writes what stands for a `tag`, which comes without its angle brackets.
    fn write_for_tag(&mut self, tag: &str) {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        if matches!(tag, "/td" | "/th") {
            self.rest = self.rest.trim_start();
            if !self.rest.starts_with("</tr") {
                self.plain.push(',');
            }
        } else if INLINE_TAGS.contains(&name) {
            self.plain.push(' ');
        } else {
            self.plain.push('\n');
        }
    }

    /// Takes what follows a backslash: LaTeX, or an escape of Markdown or JSON.
    fn take_escape(&mut self) {
        let name_length = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let name = &self.rest[..name_length];
        let is_escaped_line_end = name.starts_with(['n', 'r']) && !name[1..].starts_with(char::is_lowercase);
        if is_escaped_line_end {
            self.rest = &self.rest[1..];
            self.plain.push('\n');
        } else if !name.is_empty() {
            self.rest = &self.rest[name_length..];
            self.take_command(name);
        } else {
            match self.next() {
                Some('\\') => {
                    self.skip_row_spacing();
                    self.plain.push('\n');
                }
                Some(blank @ ('_' | '*')) => self.plain.push(blank),
                _ => self.plain.push(' '),
            }
        }
    }

    /// Takes the LaTeX command with this `name`. The content of its arguments stays, unless that is a setting.
    fn take_command(&mut self, name: &str) {
        if matches!(name, "begin" | "end") {
            let has_columns = ENVIRONMENTS_WITH_COLUMNS.iter().any(|known| self.rest.starts_with(known));
            self.skip_argument();
            if has_columns && name == "begin" {
                self.skip_argument();
            }
            self.plain.push('\n');
            return;
        }
        if COMMANDS_WITH_SETTING.contains(&name) {
            self.skip_argument();
        }
        if self.skip("{") {
            self.open_arguments += 1;
        }
        let is_blank_mark = matches!(name, "cdot" | "square");
        self.plain.push(if is_blank_mark { '.' } else { ' ' });
    }

    /// Skips a length such as `[2pt]`, which may follow the end of a row in LaTeX.
    fn skip_row_spacing(&mut self) {
        let before = self.rest;
        let is_length = |inside: &str| ["pt", "em", "ex", "mm"].iter().any(|unit| inside.ends_with(unit));
        if self.skip("[") && !self.take_until(b']', LONGEST_SETTING).is_some_and(is_length) {
            self.rest = before;
        }
    }

    fn skip_argument(&mut self) {
        if self.rest.starts_with('{') {
            self.take_until(b'}', LONGEST_SETTING);
        }
    }
}
