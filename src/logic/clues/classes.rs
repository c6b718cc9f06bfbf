//! Classes of digits that rules tell apart, such as low and high, or even and odd.

use crate::model::{Digits, Treatment};
use crate::rules::{CompiledRules, Primitive, Relation};
use crate::words::{Phrase, say};

#[derive(PartialEq)]
pub struct Class {
    pub digits: Digits,
    pub name: Option<Phrase>,
}

impl Class {
    fn named(digits: Digits, name: Phrase) -> Self {
        Self { digits, name: Some(name) }
    }
}

/// The classes of several digits that any of the `rules` tells apart.
pub fn classes(rules: &CompiledRules) -> Vec<Class> {
    let mut classes = Vec::new();
    let mut seen = Vec::new();
    for condition in rules.conditions() {
        let relation = match condition.primitives[0] {
            Primitive::Pair(_, relation) => Some(relation),
            _ => None,
        };
        let kind = (relation, condition.rule.treatment);
        if seen.contains(&kind) {
            continue;
        }
        seen.push(kind);
        let mut found = match relation {
            Some(relation) => told_apart_by(relation, rules),
            None if condition.rule.treatment == Treatment::Thirds => thirds(rules),
            None => Vec::new(),
        };
        found.retain(|class| class.digits.has_several() && !classes.contains(class));
        classes.extend(found);
    }
    drop_ambiguous_names(&mut classes);
    classes
}

fn told_apart_by(relation: Relation, rules: &CompiledRules) -> Vec<Class> {
    let size = rules.max_digit() as i32;
    let with_remainder = |modulus: u8, remainder: u8| -> Digits {
        rules.all_digits().iter().filter(|digit| digit % modulus == remainder).collect()
    };
    match relation {
        Relation::Thirds { .. } => thirds(rules),
        // With so wide a gap, as on a German whisper, one of two neighbours is low and the other high.
        Relation::Apart(gap) if 2 * gap as i32 >= size - 1 => vec![
            Class::named(Digits::between(1, size / 2), say::class_low()),
            Class::named(Digits::between((size + 3) / 2, size), say::class_high()),
        ],
        Relation::Difference(1) | Relation::Remainders { modulus: 2, .. } => vec![
            Class::named(with_remainder(2, 0), say::class_even()),
            Class::named(with_remainder(2, 1), say::class_odd()),
        ],
        Relation::Remainders { modulus: modulus @ 3..=5, .. } => {
            let modulus = modulus as u8;
            (0..modulus)
                .map(|remainder| Class { digits: with_remainder(modulus, remainder), name: None })
                .collect()
        }
        _ => Vec::new(),
    }
}

fn thirds(rules: &CompiledRules) -> Vec<Class> {
    let [low, middle, high] = Digits::thirds(rules.max_digit());
    vec![
        Class::named(low, say::class_low()),
        Class::named(middle, say::class_middle()),
        Class::named(high, say::class_high()),
    ]
}

/// Where rules tell both halves and thirds apart, "low" would be ambiguous. Such classes go by their digits.
fn drop_ambiguous_names(classes: &mut [Class]) {
    let names = Vec::from_iter(classes.iter().filter_map(|class| class.name.clone()));
    for class in classes {
        let uses = names.iter().filter(|&name| class.name.as_ref() == Some(name)).count();
        if uses > 1 {
            class.name = None;
        }
    }
}
