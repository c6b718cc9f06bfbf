//! Pictures for printing in black ink alone.

/// A colour that is less bright than this, out of 255, is as good as black, which prints more sharply than a grey.
const DARK: u32 = 90;

/// A picture, or a page of pictures, with black or a grey of the same brightness in place of each colour.
///
/// Colours stand only in attributes, as `="#rrggbb"`. A user's text can't look so, since its quotes are escaped.
pub fn in_greys(markup: &str) -> String {
    let mut parts = markup.split("=\"#");
    let mut grey = parts.next().unwrap_or_default().to_string();
    for part in parts {
        grey += "=\"#";
        match part.split_once('"') {
            Some((colour, rest)) if colour.len() == 6 => grey += &format!("{}\"{rest}", grey_of(colour)),
            _ => grey += part,
        }
    }
    grey
}

fn grey_of(colour: &str) -> String {
    let [_, red, green, blue] = u32::from_str_radix(colour, 16).unwrap_or(0).to_be_bytes().map(u32::from);
    let brightness = (30 * red + 59 * green + 11 * blue) / 100;
    let level = if brightness < DARK { 0 } else { brightness };
    format!("{level:02x}").repeat(3)
}
