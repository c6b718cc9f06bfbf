//! Requests that are plainly impossible, and so are refused before any search.

use super::{Recipe, Symmetry, Variant};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Named;
use crate::logic::{Difficulty, Rating, Repertoire, Technique};
use crate::model::Extent;
use crate::rules::CompiledRules;

/// By size, the fewest clues that any classic puzzle has, where that has been proved.
const FEWEST_CLUES: [(usize, usize); 4] = [(4, 4), (6, 8), (8, 14), (9, 17)];
/// With fewer, some row or column has just one, or four of them could swap their digits.
const FEWEST_BLANKS_ABOVE_EASY: usize = 6;

impl Recipe {
    pub fn check(&self, budget: &Budget) -> Result<(), Error> {
        let size = self.size;
        if self.has(Variant::Windows) && size != 9 {
            return Err(Error::unsupported(format!(
                "windows are for 9×9 grids, and this one is {size}×{size}"
            )));
        }
        let (rules, is_jigsaw) = (&self.rules, self.has(Variant::Jigsaw));
        if rules.layout.is_some() || rules.max_digit.is_some_and(|digit| digit != size) {
            return Err(Error::unsupported("puzzles with a `layout` or a `max_digit` can't be generated"));
        } else if rules.latin && is_jigsaw {
            return Err(Error::unsupported(
                "the variant `jigsaw` makes regions, and a `latin` grid has none",
            ));
        }
        let rules = self.fixed_rules().compile(Extent::square(size), budget)?;
        let why_not = self
            .clash_of_rules()
            .or_else(|| self.impossible_clues(&rules))
            .or_else(|| self.impossible_rating(&rules));
        why_not.map_or(Ok(()), |reason| Err(Error::unsupported(reason)))
    }

    fn clash_of_rules(&self) -> Option<String> {
        if self.has(Variant::Killer) && !self.rules.cages.is_empty() {
            return Some("the variant `killer` makes its own cages, so `rules` can have none".into());
        }
        (self.has(Variant::Jigsaw) && self.rules.regions.is_some())
            .then(|| "the variant `jigsaw` makes its own regions, so `rules` can have none".into())
    }

    fn makes_clues(&self) -> bool {
        self.has(Variant::Killer) || self.variants.iter().any(|variant| variant.has_constraints())
    }

    fn can_use(&self, technique: Technique, rules: &CompiledRules) -> bool {
        let has_cages = self.has(Variant::Killer) || !self.rules.cages.is_empty();
        let has_sums = self.has(Variant::Killer) || self.has(Variant::Arrow) || rules.sums().next().is_some();
        let has_others = self.variants.iter().any(|variant| variant.has_constraints())
            || rules.conditions().iter().any(|condition| condition.rule.id != "cage_sum");
        let fixed = self.fixed_rules();
        match technique {
            _ if technique.repertoire() != Repertoire::Seeds => false,
            _ if technique.needs_uniqueness() => {
                !(self.has(Variant::Killer) || fixed.anti_knight || fixed.anti_king)
            }
            _ if technique.is_classic() => true,
            _ if technique.needs_cages() => has_cages,
            Technique::Innie | Technique::Outie | Technique::InnieOutie => has_sums,
            _ if technique.needs_clues() => has_others,
            _ => !rules.is_plain() || !self.variants.is_empty(),
        }
    }

    fn impossible_rating(&self, rules: &CompiledRules) -> Option<String> {
        let (&lowest, &highest) = (self.ratings.start(), self.ratings.end());
        if let Some(technique) = self.technique {
            let (id, least) = (technique.id(), *technique.ratings().start());
            if technique.repertoire() != Repertoire::Seeds {
                return Some(format!("`{id}` is used in hints, but puzzles aren't made for it"));
            } else if !self.can_use(technique, rules) {
                return Some(format!("`{id}` is never used under these rules"));
            }
            if least > highest {
                return Some(format!(
                    "a puzzle that needs `{id}` is rated {least} or more, and so not {highest} or less"
                ));
            }
        }
        let usable = || Technique::ALL.iter().filter(|&&technique| self.can_use(technique, rules));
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
        if self.size == 4 && self.is_classic() && !self.is_frozen() {
            return Some("every classic 4×4 puzzle is rated as easy".into());
        }
        (self.clue_bounds().start().saturating_add(FEWEST_BLANKS_ABOVE_EASY) > self.size.pow(2)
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
        } else if least > size * size {
            Some(format!("a {size}×{size} grid has only {} cells", size * size))
        } else if most < fewest {
            Some(format!("no such {size}×{size} puzzle with fewer than {fewest} clues has one solution"))
        } else {
            (comes_in_pairs && least == most && least % 2 == 1)
                .then(|| format!("with this symmetry, the clues of a {size}×{size} puzzle come in pairs"))
        }
    }
}
