//! Korean particles, whose form depends on the sound before them. A catalogue writes both forms, as in `은(는)`.

/// With the form after a consonant, and that after a vowel.
const PARTICLES: [[&str; 3]; 5] = [
    ["은(는)", "은", "는"],
    ["이(가)", "이", "가"],
    ["을(를)", "을", "를"],
    ["과(와)", "과", "와"],
    ["(이)", "이", ""],
];

pub fn chosen(mut text: String) -> String {
    for [both, after_consonant, after_vowel] in if text.is_ascii() { &[][..] } else { &PARTICLES } {
        while let Some(place) = text.find(both) {
            let form = if ends_in_consonant(&text[..place]) { after_consonant } else { after_vowel };
            text.replace_range(place..place + both.len(), form);
        }
    }
    text
}

/// Numerals and Latin letters count as they are read out. A number that ends in 0 ends in 십, 백, 천 or 영.
fn ends_in_consonant(text: &str) -> bool {
    text.chars().rfind(|letter| letter.is_alphanumeric()).is_some_and(|last| match last {
        '가'..='힣' => !(u32::from(last) - u32::from('가')).is_multiple_of(28),
        _ => "013678LMNR".contains(last.to_ascii_uppercase()),
    })
}

#[test]
fn they_follow_the_last_sound() {
    let text = "r1c2은(는) 3이(가) 아니고, 케이지과(와) 칸(r1c7)을(를) 4(이)라면 10(이)라면";
    assert_eq!(chosen(text.into()), "r1c2는 3이 아니고, 케이지와 칸(r1c7)을 4라면 10이라면");
}
