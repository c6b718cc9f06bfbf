//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in `은(는)`.

/// With the form after a consonant, and that after a vowel.
const PARTICLES: [[&str; 3]; 6] = [
    ["은(는)", "은", "는"],
    ["이(가)", "이", "가"],
    ["을(를)", "을", "를"],
    ["과(와)", "과", "와"],
    ["(이)", "이", ""],
    ["(으)", "으", ""],
];
/// The number of the final consonant ㄹ, after which 로 takes no 으.
const RIEUL: u32 = 8;

pub fn chosen(mut text: String) -> String {
    for &[both, after_consonant, after_vowel] in if text.is_ascii() { &[][..] } else { &PARTICLES } {
        while let Some(place) = text.find(both) {
            let last = final_consonant(&text[..place]);
            let form =
                if last == 0 || (last, both) == (RIEUL, "(으)") { after_vowel } else { after_consonant };
            text.replace_range(place..place + both.len(), form);
        }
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
    assert_eq!(chosen(text.into()), "r1c2는 3이 아니고, 케이지와 칸(r1c7)을 4라면 10이라면 3으로 7로");
}
