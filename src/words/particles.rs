//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in `은(는)`.

struct Particle {
    /// As a catalogue writes it.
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
/// The number of the final consonant ㄹ, after which 로 takes no 으.
const RIEUL: u32 = 8;

fn marked_by(character: char) -> Option<&'static Particle> {
    PARTICLES.iter().find(|particle| particle.mark == character)
}

/// A catalogue with a mark in place of each of its particles.
pub fn marked(catalogue: &str) -> String {
    let mark =
        |text: String, particle: &Particle| text.replace(particle.both_forms, &particle.mark.to_string());
    PARTICLES.iter().fold(catalogue.into(), mark)
}

/// Text that isn't a catalogue's, and so may have no marks.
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
        let Some(particle) = marked_by(character) else {
            text.push(character);
            continue;
        };
        let last = final_consonant(&text);
        let is_like_vowel = last == 0 || (last == RIEUL && particle.both_forms == "(으)");
        text.push_str(if is_like_vowel { particle.after_vowel } else { particle.after_consonant });
    }
    text
}

/// 0 for none. Numerals and Latin letters count as they are read out; a number that ends in 0 ends in 십, 백, 천 or 영.
fn final_consonant(text: &str) -> u32 {
    match text.chars().rfind(|letter| letter.is_alphanumeric()).map(|last| last.to_ascii_uppercase()) {
        Some(last @ '가'..='힣') => (u32::from(last) - u32::from('가')) % 28,
        Some('1' | '7' | '8' | 'L' | 'R') => RIEUL,
        Some('0' | '3' | '6' | 'M' | 'N') => 1,
        _ => 0,
    }
}

#[test]
fn they_follow_the_last_sound() {
    let text = "r1c2은(는) 3이(가) 아니고, 케이지과(와) 칸(r1c7)을(를) 4(이)라면 10(이)라면 3(으)로 7(으)로";
    assert_eq!(chosen(marked(text)), "r1c2는 3이 아니고, 케이지와 칸(r1c7)을 4라면 10이라면 3으로 7로");
}
