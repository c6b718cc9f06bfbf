//! Requests that are impossible or aren't offered, and so are refused before any search.

use super::variant::Clues;
use super::{Recipe, Symmetry, Variant, offers};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Named;
use crate::logic::{Difficulty, Rating, Repertoire, Technique};
use crate::rules::{CompiledRules, Rules};

/// By size, the fewest clues that any classic puzzle has, where that has been proved.
const FEWEST_CLUES: [(usize, usize); 4] = [(4, 4), (6, 8), (8, 14), (9, 17)];
/// With fewer, some row or column has just one, or four of them could swap their digits.
const FEWEST_BLANKS_ABOVE_EASY: usize = 6;

impl Recipe {
    pub fn check(&self, budget: &Budget) -> Result<(), Error> {
        self.clash_of_rules()
            .or_else(|| self.not_offered())
            .map_or(Ok(()), |why| Err(Error::unsupported(why)))?;
        let rules = self.fixed_rules().compile(self.extent(), budget)?;
        let why_not = self.impossible_clues(&rules).or_else(|| self.impossible_rating(&rules));
        why_not.map_or(Ok(()), |reason| Err(Error::unsupported(reason)))
    }

    fn clash_of_rules(&self) -> Option<String> {
        let (own, fixed) = (&self.rules, self.fixed_rules());
        let beside = |variant: Variant, clashes: fn(Variant) -> bool| {
            let other = self
                .variants
                .iter()
                .find(|&&other| self.has(variant) && other != variant && clashes(other))?;
            Some(format!("the variants `{}` and `{}` don't go together", variant.id(), other.id()))
        };
        let reason = if own.layout.is_some() || own.max_digit.is_some_and(|digit| digit != self.size) {
            "puzzles with a `layout` or a `max_digit` of their own can't be generated; `samurai` is a `variant`"
        } else if self.has(Variant::Killer) && !own.cages.is_empty() {
            "the variant `killer` makes its own cages, so `rules` can have none"
        } else if self.has(Variant::Jigsaw) && own.regions.is_some() {
            "the variant `jigsaw` makes its own regions, so `rules` can have none"
        } else if self.has(Variant::Jigsaw) && fixed.latin {
            "the variant `jigsaw` makes regions, and a `latin` grid has none"
        } else {
            return beside(Variant::Samurai, |other| other.clues() != Clues::None)
                .or_else(|| beside(Variant::Calcudoku, |other| other.has_cages() || other.has_dots()))
                .or_else(|| beside(Variant::StrictKropki, Variant::has_dots));
        };
        Some(reason.into())
    }

    /// By the table, which knows each variant alone and with the usual symmetry.
    fn not_offered(&self) -> Option<String> {
        let (size, fixed) = (self.size, self.fixed_rules());
        let mut highest = None;
        for &variant in &self.variants {
            let level = offers::of(Some(variant)).find(|offer| offer.0 == size).map(|offer| offer.1);
            // A Latin square has the sizes that boxes don't.
            if level.is_none() && !(fixed.latin && [5, 7].contains(&size) && variant != Variant::Windows) {
                let sizes =
                    Vec::from_iter(offers::of(Some(variant)).map(|(size, _)| format!("{size}×{size}")));
                return Some(format!(
                    "`{}` is offered for {}, not {size}×{size}",
                    variant.id(),
                    sizes.join(", ")
                ));
            }
            highest = highest.max(level);
        }
        let (&[variant], highest) = (&self.variants[..], highest?) else { return None };
        // The few 4×4 puzzles differ much with their symmetry, and are soon searched through.
        let is_in_table = self.is_by_difficulty
            && self.rules == Rules::default()
            && !offers::is_tried_above(variant, size)
            && (size > 4 || self.symmetry == Symmetry::Rotational);
        (is_in_table && self.level() > highest).then(|| {
            let (id, highest) = (variant.id(), highest.id());
            format!("a {size}×{size} `{id}` is offered up to `{highest}`; harder ones don't exist, or are too rare")
        })
    }

    /// Why a technique that these rules have won't be found.
    fn out_of_reach(&self, technique: Technique) -> Option<String> {
        use Technique::*;
        // On a smaller grid, the pattern's complement is an easier one.
        let smallest = match technique {
            Swordfish | NakedTriple => 6,
            HiddenTriple => 7,
            Jellyfish | NakedQuad => 8,
            HiddenQuad => 9,
            _ => 0,
        };
        let is_too_rare = matches!(technique, XCycle | XChain | Trial) && self.size <= 9;
        let why_not = match technique.repertoire() {
            Repertoire::Hints if !self.has_practice => "is used only in hints, so it needs `practice`",
            _ if self.is_classic() && self.size < smallest => "is never needed on so small a grid",
            _ if self.is_classic() && is_too_rare => {
                "is needed by too few classic puzzles of this size to find one"
            }
            _ => return None,
        };
        Some(format!("`{}` {why_not}", technique.id()))
    }

    fn can_use(&self, technique: Technique, rules: &CompiledRules) -> bool {
        let has_cages = self.has(Variant::Killer) || !self.rules.cages.is_empty();
        let adds_up =
            [Variant::Killer, Variant::Arrow, Variant::Xv, Variant::LittleKiller, Variant::Calcudoku];
        let has_sums = adds_up.iter().any(|&variant| self.has(variant)) || rules.sums().next().is_some();
        let has_others = self.variants.iter().any(|variant| !variant.kinds().is_empty())
            || rules.conditions().iter().any(|condition| condition.rule.id != "cage_sum");
        let fixed = self.fixed_rules();
        match technique {
            _ if technique.needs_uniqueness() => {
                !(self.has(Variant::Killer) || fixed.anti_knight || fixed.anti_king)
            }
            _ if technique.is_classic() || technique.repertoire() == Repertoire::Hints => true,
            Technique::Leftovers => self.has(Variant::Jigsaw) || fixed.regions.is_some(),
            Technique::RuleClash | Technique::DigitClasses | Technique::LinkedRules => {
                has_others || has_cages
            }
            _ if technique.needs_cages() => has_cages,
            Technique::Innie | Technique::Outie | Technique::InnieOutie | Technique::JoinedSums => has_sums,
            _ if technique.needs_clues() => has_others,
            _ => !rules.is_plain() || !self.variants.is_empty(),
        }
    }

    fn impossible_rating(&self, rules: &CompiledRules) -> Option<String> {
        let (&lowest, &highest) = (self.ratings.start(), self.ratings.end());
        if let Some(technique) = self.technique {
            let (id, least) = (technique.id(), *technique.ratings().start());
            if let Some(reason) = self.out_of_reach(technique) {
                return Some(reason);
            } else if !self.can_use(technique, rules) {
                return Some(format!("`{id}` is never used under these rules"));
            }
            if least > highest {
                return Some(format!(
                    "a puzzle that needs `{id}` is rated {least} or more, and so not {highest} or less"
                ));
            }
        }
        let usable = || {
            Technique::ALL.iter().filter(|&&technique| {
                technique.repertoire() < Repertoire::Hints && self.can_use(technique, rules)
            })
        };
        let exists = |rating: Rating| usable().any(|technique| technique.has_rating(rating));
        if !(lowest.0..=highest.0).map(Rating).any(exists) {
            return Some(
                "no step has a rating in that range; ratings start at 1.0, and go in tenths with some gaps"
                    .into(),
            );
        }
        let least = self.technique.map_or(lowest, |technique| lowest.max(*technique.ratings().start()));
        if least.difficulty() == Difficulty::Easy {
            return None;
        }
        if self.size == 4 && self.is_classic() && !(self.is_frozen() && self.level() == Difficulty::Medium) {
            return Some("every classic 4×4 puzzle is rated as easy".into());
        }
        (self.clue_bounds().start().saturating_add(FEWEST_BLANKS_ABOVE_EASY) > self.extent().area()
            && self.is_classic())
        .then(|| "a puzzle with so many clues is easy".into())
    }

    fn impossible_clues(&self, rules: &CompiledRules) -> Option<String> {
        let (size, (least, most)) = (self.size, self.clue_bounds().into_inner());
        let proved =
            FEWEST_CLUES.iter().find(|known| known.0 == size && self.is_classic()).map(|known| known.1);
        // Where no rule tells digits apart, two that are both missing could swap.
        let fewest =
            proved.unwrap_or(if rules.conditions().is_empty() && !self.makes_clues() { size - 1 } else { 0 });
        let comes_in_pairs =
            size.is_multiple_of(2) && matches!(self.symmetry, Symmetry::Rotational | Symmetry::Mirror);
        if least > most {
            Some(format!("no puzzle has at least {least} clues and at most {most}"))
        } else if least > rules.cells().count() {
            Some(format!("a {} grid has only {} cells", self.extent(), rules.cells().count()))
        } else if most < fewest {
            Some(format!("no such {size}×{size} puzzle with fewer than {fewest} clues has one solution"))
        } else {
            (comes_in_pairs && least == most && least % 2 == 1)
                .then(|| format!("with this symmetry, the clues of a {size}×{size} puzzle come in pairs"))
        }
    }
}
