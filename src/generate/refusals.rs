//! Requests that are impossible or aren't offered, and so are refused before any search.
//!
//! Each check returns the reason for a refusal, or `None` if it finds nothing wrong.

use super::offers;
use super::recipe::Recipe;
use super::symmetry::Symmetry;
use super::variant::{CluePlan, Variant};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Named;
use crate::logic::{Difficulty, Rating, Repertoire, Technique};
use crate::model::RuleName;
use crate::rules::{CompiledRules, Rules};

/// With fewer blanks, some row or column has just one, or four of them could swap their digits.
const FEWEST_BLANKS_ABOVE_EASY: usize = 6;

impl Recipe {
    /// Refuses a recipe that no search could satisfy.
    pub fn check(&self, budget: &Budget) -> Result<(), Error> {
        refuse(self.clash_with_own_rules().map(String::from))?;
        refuse(self.clash_of_variants())?;
        refuse(self.size_not_offered())?;
        refuse(self.level_not_offered())?;
        let rules = self.fixed_rules().compile(self.extent(), budget)?;
        refuse(self.impossible_clues(&rules))?;
        if let Some(technique) = self.technique {
            refuse(self.out_of_reach(technique))?;
            refuse(self.impossible_technique(technique, &rules))?;
        }
        refuse(self.impossible_rating(&rules).map(String::from))
    }

    /// Refuses rules of the caller's that the generator can't keep, or that a variant would replace.
    fn clash_with_own_rules(&self) -> Option<&'static str> {
        let own = &self.rules;
        if own.layout.is_some() || own.max_digit.is_some_and(|digit| digit != self.size) {
            Some(
                "puzzles with a `layout` or a `max_digit` of their own can't be generated; `samurai` is a `variant`",
            )
        } else if self.has(Variant::Killer) && !own.cages.is_empty() {
            Some("the variant `killer` makes its own cages, so `rules` can have none")
        } else if self.has(Variant::Jigsaw) && own.regions.is_some() {
            Some("the variant `jigsaw` makes its own regions, so `rules` can have none")
        } else if self.has(Variant::Jigsaw) && self.is_latin() {
            Some("the variant `jigsaw` makes regions, and a `latin` grid has none")
        } else {
            None
        }
    }

    /// Refuses two variants that don't go together.
    fn clash_of_variants(&self) -> Option<String> {
        self.clash_with(Variant::Samurai, |other| other.clues() != CluePlan::Nothing)
            .or_else(|| self.clash_with(Variant::Calcudoku, |other| other.has_cages() || other.has_dots()))
            .or_else(|| self.clash_with(Variant::StrictKropki, Variant::has_dots))
    }

    /// Refuses a recipe that has both `variant` and another variant that `clashes` with it.
    fn clash_with(&self, variant: Variant, clashes: fn(Variant) -> bool) -> Option<String> {
        if !self.has(variant) {
            return None;
        }
        let other = self.variants.iter().find(|&&other| other != variant && clashes(other))?;
        Some(format!("the variants `{}` and `{}` don't go together", variant.id(), other.id()))
    }

    /// Refuses a variant at a size that the table of offers doesn't list for it.
    fn size_not_offered(&self) -> Option<String> {
        let size = self.size;
        // A Latin square also has the sizes that boxes don't.
        let is_prime_latin_square = matches!(size, 5 | 7) && self.is_latin();
        for &variant in &self.variants {
            let is_listed = offers::highest_level(variant, size).is_some();
            if is_listed || (is_prime_latin_square && variant != Variant::Windows) {
                continue;
            }
            let sizes =
                Vec::from_iter(offers::of(Some(variant)).iter().map(|(size, _)| format!("{size}×{size}")));
            return Some(format!(
                "`{}` is offered for {}, not {size}×{size}",
                variant.id(),
                sizes.join(", ")
            ));
        }
        None
    }

    /// Refuses a level above the table's. The table only knows each variant alone, and with the usual symmetry.
    fn level_not_offered(&self) -> Option<String> {
        let size = self.size;
        let [variant] = self.variants[..] else { return None };
        let highest = offers::highest_level(variant, size)?;
        // The few 4×4 puzzles differ much with their symmetry, and are soon searched through.
        let table_applies = self.is_by_difficulty
            && self.rules == Rules::default()
            && !offers::is_tried_above(variant, size)
            && (size > 4 || self.symmetry == Symmetry::Rotational);
        if !table_applies || self.level() <= highest {
            return None;
        }
        Some(format!(
            "a {size}×{size} `{}` is offered up to `{}`; harder ones don't exist, or are too rare",
            variant.id(),
            highest.id()
        ))
    }

    /// Refuses a technique that a search won't find, even if these rules have it.
    fn out_of_reach(&self, technique: Technique) -> Option<String> {
        use Technique::*;
        // On a smaller grid, the pattern's complement is an easier one.
        let smallest_size = match technique {
            Swordfish | NakedTriple => 6,
            HiddenTriple => 7,
            Jellyfish | NakedQuad => 8,
            HiddenQuad => 9,
            _ => 0,
        };
        // A naked set can also lie in a cage or on a line, where it has no complement.
        let has_clues = self.makes_clues() || self.has_callers_clues();
        let has_complement = !has_clues || !matches!(technique, NakedTriple | NakedQuad);
        let is_too_rare = matches!(technique, XCycle | XChain | Trial) && self.size <= 9;
        let why_not = if technique.repertoire() == Repertoire::Hints && !self.has_practice {
            "is used only in hints, so it needs `practice`"
        } else if has_complement && self.size < smallest_size {
            "is never needed on so small a grid"
        } else if self.is_classic() && is_too_rare {
            "is needed by too few classic puzzles of this size to find one"
        } else {
            return None;
        };
        Some(format!("`{}` {why_not}", technique.id()))
    }

    /// Refuses a technique that these rules have no use for, or that is harder than the ratings allow.
    fn impossible_technique(&self, technique: Technique, rules: &CompiledRules) -> Option<String> {
        let id = technique.id();
        let least = *technique.ratings().start();
        let highest = *self.ratings.end();
        if !self.can_use(technique, rules) {
            Some(format!("`{id}` is never used under these rules"))
        } else if least > highest {
            Some(format!("a puzzle that needs `{id}` is rated {least} or more, and so not {highest} or less"))
        } else {
            None
        }
    }

    /// Whether puzzles of this recipe have what a `technique` reasons about. `rules` are its fixed rules.
    fn can_use(&self, technique: Technique, rules: &CompiledRules) -> bool {
        let has_cages = self.has(Variant::Killer) || !self.rules.cages.is_empty();
        let adding_variants =
            [Variant::Killer, Variant::Arrow, Variant::Xv, Variant::LittleKiller, Variant::Calcudoku];
        let has_sums =
            adding_variants.iter().any(|&variant| self.has(variant)) || rules.sums().next().is_some();
        let has_constraints = self.variants.iter().any(|variant| !variant.kinds().is_empty())
            || rules.conditions().iter().any(|condition| condition.rule != RuleName::CAGE_SUM);
        let fixed = self.fixed_rules();
        match technique {
            _ if technique.needs_uniqueness() => {
                !(self.has(Variant::Killer) || fixed.anti_knight || fixed.anti_king)
            }
            _ if technique.is_classic() => true,
            Technique::Leftovers => self.has(Variant::Jigsaw) || fixed.regions.is_some(),
            Technique::MarkedSingle
            | Technique::RuleClash
            | Technique::DigitClasses
            | Technique::LinkedRules => has_constraints || has_cages,
            _ if technique.needs_cages() => has_cages,
            Technique::Innie | Technique::Outie | Technique::InnieOutie | Technique::JoinedSums => has_sums,
            _ if technique.needs_clues() => has_constraints,
            _ => !rules.is_plain() || !self.variants.is_empty(),
        }
    }

    /// Whether some step that ratings use under these `rules` can have this `rating`.
    fn has_step_rated(&self, rating: Rating, rules: &CompiledRules) -> bool {
        Technique::ALL.iter().any(|&technique| {
            technique.repertoire() < Repertoire::Hints
                && technique.has_rating(rating)
                && self.can_use(technique, rules)
        })
    }

    /// Refuses a range of ratings that no such puzzle has.
    fn impossible_rating(&self, rules: &CompiledRules) -> Option<&'static str> {
        let Rating(lowest) = *self.ratings.start();
        let Rating(highest) = *self.ratings.end();
        if !(lowest..=highest).any(|tenths| self.has_step_rated(Rating(tenths), rules)) {
            return Some(
                "no step has a rating in that range; ratings start at 1.0, and go in tenths with some gaps",
            );
        }
        let may_be_easy = self.least_rating().difficulty() == Difficulty::Easy;
        if may_be_easy || !self.is_classic() {
            return None;
        }
        let is_frozen_medium = self.is_frozen() && self.level() == Difficulty::Medium;
        if self.size == 4 && !is_frozen_medium {
            Some("every classic 4×4 puzzle is rated as easy")
        } else if self.fewest_givens().saturating_add(FEWEST_BLANKS_ABOVE_EASY) > self.extent().area() {
            Some("a puzzle with so many clues is easy")
        } else {
            None
        }
    }

    /// Refuses bounds on the givens that no such puzzle keeps.
    fn impossible_clues(&self, rules: &CompiledRules) -> Option<String> {
        let size = self.size;
        let least = self.fewest_givens();
        let most = self.most_givens();
        let needed = self.givens_needed(rules);
        let come_in_pairs =
            size.is_multiple_of(2) && matches!(self.symmetry, Symmetry::Rotational | Symmetry::Mirror);
        if least > most {
            Some(format!("no puzzle has at least {least} clues and at most {most}"))
        } else if least > rules.cells().count() {
            Some(format!("a {} grid has only {} cells", self.extent(), rules.cells().count()))
        } else if most < needed {
            Some(format!("no such {size}×{size} puzzle with fewer than {needed} clues has one solution"))
        } else if come_in_pairs && least == most && least % 2 == 1 {
            Some(format!("with this symmetry, the clues of a {size}×{size} puzzle come in pairs"))
        } else {
            None
        }
    }

    /// How many givens a puzzle is known to need for its solution to be unique.
    fn givens_needed(&self, rules: &CompiledRules) -> usize {
        if self.is_classic()
            && let Some(proved) = fewest_in_classic(self.size)
        {
            return proved;
        }
        // Where no rule tells digits apart, two that are both missing could swap.
        let tells_digits_apart = !rules.conditions().is_empty() || self.makes_clues();
        if tells_digits_apart { 0 } else { self.size - 1 }
    }
}

/// Turns the `reason` for a refusal, if there is one, into an error.
fn refuse(reason: Option<String>) -> Result<(), Error> {
    match reason {
        Some(reason) => Err(Error::unsupported(reason)),
        None => Ok(()),
    }
}

/// The fewest clues that any classic puzzle of a `size` has, where that has been proved.
fn fewest_in_classic(size: usize) -> Option<usize> {
    match size {
        4 => Some(4),
        6 => Some(8),
        8 => Some(14),
        9 => Some(17),
        _ => None,
    }
}
