//! The colours of drawings, and the words that setters have for them.

/// A colour as it shows on white paper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour {
    red: u8,
    green: u8,
    blue: u8,
}

/// A colour whose strongest and weakest parts differ by less than this is a grey.
const LEAST_COLOURFUL: u8 = 20;
/// A grey is white from this brightness up.
const WHITE_FROM: u8 = 245;
/// A grey is black below this brightness.
const BLACK_BELOW: u8 = 90;

const WHITES: &[&str] = &["white", "hollow", "open", "empty"];
const GREYS: &[&str] = &["grey", "gray", "silver", "black", "white"];
const BLACKS: &[&str] = &["black", "grey", "gray"];

/// A stretch of the colour wheel, and what people call its colours. They disagree, so names overlap.
struct Hues {
    /// Where it ends, in degrees. It starts where the one before ends.
    up_to: i32,
    /// The usual name comes first.
    names: &'static [&'static str],
}

const WHEEL: [Hues; 9] = [
    Hues { up_to: 12, names: &["red", "pink", "peach", "brown", "orange", "salmon"] },
    Hues {
        up_to: 42,
        names: &["orange", "peach", "beige", "brown", "gold", "golden", "yellow", "red", "salmon"],
    },
    Hues { up_to: 68, names: &["yellow", "gold", "golden", "beige", "orange"] },
    Hues { up_to: 155, names: &["green", "lime"] },
    Hues { up_to: 192, names: &["teal", "turquoise", "cyan", "aqua", "blue", "green"] },
    Hues { up_to: 245, names: &["blue", "cyan", "turquoise", "aqua", "teal", "lavender"] },
    Hues { up_to: 295, names: &["purple", "violet", "lavender", "lilac", "pink", "magenta"] },
    Hues { up_to: 345, names: &["pink", "purple", "magenta", "violet"] },
    Hues { up_to: 360, names: &["red", "pink"] },
];

impl Colour {
    const BLACK: Self = Self { red: 0, green: 0, blue: 0 };
    const WHITE: Self = Self { red: 255, green: 255, blue: 255 };

    /// Reads a colour in hexadecimal, with or without `#` and an opacity. `None` for any other text, and for a colour
    /// that can't be seen at all.
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "black" => return Some(Self::BLACK),
            "white" => return Some(Self::WHITE),
            _ => {}
        }
        let digits = text.trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        let digits: Vec<u32> = digits.take(9).collect::<Option<_>>()?;
        let parts: Vec<u32> = match digits.len() {
            1 => vec![digits[0] * 17; 3],
            3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
            6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
            _ => return None,
        };
        let opacity = parts.get(3).copied().unwrap_or(255);
        let on_white = |part: u32| (255 - (255 - part) * opacity / 255) as u8;
        (opacity > 0).then(|| Self {
            red: on_white(parts[0]),
            green: on_white(parts[1]),
            blue: on_white(parts[2]),
        })
    }

    fn strongest(self) -> u8 {
        self.red.max(self.green).max(self.blue)
    }

    fn weakest(self) -> u8 {
        self.red.min(self.green).min(self.blue)
    }

    /// Whether it is white, black or a grey between them.
    pub fn is_neutral(self) -> bool {
        self.strongest() - self.weakest() < LEAST_COLOURFUL
    }

    pub fn is_white(self) -> bool {
        self.weakest() >= WHITE_FROM
    }

    /// Its place on the colour wheel, in degrees from red. It mustn't be neutral.
    fn hue(self) -> i32 {
        let [red, green, blue] = [self.red, self.green, self.blue].map(i32::from);
        let range = i32::from(self.strongest() - self.weakest());
        let degrees = if self.strongest() == self.red {
            60 * (green - blue) / range
        } else if self.strongest() == self.green {
            120 + 60 * (blue - red) / range
        } else {
            240 + 60 * (red - green) / range
        };
        degrees.rem_euclid(360)
    }

    /// All that a setter might call it, the usual name first.
    pub fn names(self) -> &'static [&'static str] {
        if self.is_white() {
            WHITES
        } else if !self.is_neutral() {
            WHEEL.iter().find(|hues| self.hue() < hues.up_to).map_or(GREYS, |hues| hues.names)
        } else if self.strongest() < BLACK_BELOW {
            BLACKS
        } else {
            GREYS
        }
    }
}

/// Whether a word in lower case is the name of a colour.
pub fn is_colour_name(word: &str) -> bool {
    GREYS.contains(&word) || WHEEL.iter().any(|hues| hues.names.contains(&word))
}
