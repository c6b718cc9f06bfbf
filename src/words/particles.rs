//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in `은(는)`.

struct Particle {
    /// The particle as a catalogue writes it.
    both_forms: &'static str,
    /// What stands for it from the loading of the catalogue until a message has its arguments. These are Unicode's
    /// noncharacters, which are set aside for such use, so that users' text is never taken for a particle.
    mark: char,
    after_consonant: &'static str,
    after_vowel: &'static str,
}

const PARTICLES: [Particle; 6] = [
    Particle { both_forms: "은(는)", mark: '\u{fdd0}', after_consonant: "은", after_vowel: "는" },
    Particle { both_forms: "이(가)", mark: '\u{fdd1}', after_consonant: "이", after_vowel: "가" },
    Particle { both_forms: "을(를)", mark: '\u{fdd2}', after_consonant: "을", after_vowel: "를" },
    Particle { both_forms: "과(와)", mark: '\u{fdd3}', after_consonant: "과", after_vowel: "와" },
    Particle { both_forms: "(이)", mark: '\u{fdd4}', after_consonant: "이", after_vowel: "" },
    Particle { both_forms: "(으)", mark: '\u{fdd5}', after_consonant: "으", after_vowel: "" },
];

/// How a word ends when it is read out.
#[derive(Clone, Copy)]
enum WordEnding {
    Vowel,
    /// The consonant ㄹ, after which 로 takes no 으.
    Rieul,
    OtherConsonant,
}

impl Particle {
    fn after(&self, ending: WordEnding) -> &'static str {
        match ending {
            WordEnding::Vowel => self.after_vowel,
            WordEnding::Rieul if self.both_forms == "(으)" => self.after_vowel,
            WordEnding::Rieul | WordEnding::OtherConsonant => self.after_consonant,
        }
    }
}

fn marked_by(character: char) -> Option<&'static Particle> {
    PARTICLES.iter().find(|particle| particle.mark == character)
}

/// A catalogue with a mark in place of each of its particles.
pub fn marked(catalogue: &str) -> String {
    let mut text = catalogue.to_string();
    for particle in &PARTICLES {
        text = text.replace(particle.both_forms, &particle.mark.to_string());
    }
    text
}

/// Replaces any marks in text that isn't from a catalogue, so that they can't be taken for particles.
pub fn without_marks(text: &str) -> String {
    text.replace(|character| marked_by(character).is_some(), "\u{fffd}")
}

/// Replaces each mark by the form that fits the sound before it.
pub fn chosen(message: String) -> String {
    if message.is_ascii() {
        return message;
    }
    let mut text = String::with_capacity(message.len());
    for character in message.chars() {
        match marked_by(character) {
            Some(particle) => text.push_str(particle.after(ending_of(&text))),
            None => text.push(character),
        }
    }
    text
}

/// How the last letter or numeral of a `text` ends. Numerals and Latin letters count as Koreans read them out; a
/// number that ends in 0 ends in 십, 백, 천 or 영.
fn ending_of(text: &str) -> WordEnding {
    let Some(last) = text.chars().rfind(|letter| letter.is_alphanumeric()) else { return WordEnding::Vowel };
    match last.to_ascii_uppercase() {
        // Unicode lists the syllables in runs of 28: one without a final consonant, and then one with each.
        '가'..='힣' => match (u32::from(last) - u32::from('가')) % 28 {
            0 => WordEnding::Vowel,
            8 => WordEnding::Rieul,
            _ => WordEnding::OtherConsonant,
        },
        '1' | '7' | '8' | 'L' | 'R' => WordEnding::Rieul,
        '0' | '3' | '6' | 'M' | 'N' => WordEnding::OtherConsonant,
        _ => WordEnding::Vowel,
    }
}

#[test]
fn they_follow_the_last_sound() {
    let text = "r1c2은(는) 3이(가) 아니고, 케이지과(와) 칸(r1c7)을(를) 4(이)라면 10(이)라면 3(으)로 7(으)로";
    assert_eq!(chosen(marked(text)), "r1c2는 3이 아니고, 케이지와 칸(r1c7)을 4라면 10이라면 3으로 7로");
}
