//! Each propagator against brute force.

use super::samples::{KINDS, Sample};
use super::{Automaton, Candidates, Primitive};
use crate::model::{Digits, Group, RuleName, Topology};
use crate::rules::Allowance;

/// The highest digits that are tried. There is one for each size of propagator, and some that don't fill theirs.
const MAX_DIGITS: [usize; 6] = [4, 6, 9, 9, 12, 25];
const SAMPLES_OF_EACH_KIND: usize = 240;

fn samples(kind: &str) -> impl Iterator<Item = Sample> {
    let mut random = fastrand::Rng::with_seed(kind.bytes().map(u64::from).sum());
    MAX_DIGITS
        .into_iter()
        .cycle()
        .take(SAMPLES_OF_EACH_KIND)
        .map(move |max_digit| Sample::random(kind, max_digit, &mut random))
}

fn units_of(topology: &Topology) -> Vec<&[usize]> {
    topology.units().map(|unit| &unit.cells[..]).collect()
}

#[test]
fn no_propagator_removes_a_digit_that_a_solution_has() {
    for kind in KINDS {
        let mut solvable_and_narrowed = 0;
        for sample in samples(kind) {
            let propagator = sample.primitive.propagator(&sample.topology, &units_of(&sample.topology));
            let mut board = Candidates::new(sample.candidates.clone(), sample.topology.peers());
            // The second call meets the workspace as the first has left it.
            let outcome = propagator.prune(&mut board).and_then(|()| propagator.prune(&mut board));
            let mut solutions = sample.fillings();
            solutions.retain(|filling| sample.is_kept_by(filling));
            for solution in &solutions {
                let is_left =
                    solution.iter().zip(&board.digits).all(|(&digit, digits)| digits.contains(digit));
                assert!(
                    outcome.is_ok() && is_left,
                    "{:?} on {:?} lost {solution:?}",
                    sample.primitive,
                    sample.candidates
                );
            }
            solvable_and_narrowed += usize::from(!solutions.is_empty() && !board.changed.is_empty());
        }
        assert!(solvable_and_narrowed > 20, "{kind} narrowed only {solvable_and_narrowed} samples");
    }
}

#[test]
fn every_propagator_refuses_exactly_the_full_boards_that_break_it() {
    for kind in KINDS {
        let mut kept = 0;
        let mut broken = 0;
        for sample in samples(kind) {
            let propagator = sample.primitive.propagator(&sample.topology, &units_of(&sample.topology));
            for filling in sample.fillings() {
                let digits = filling.iter().map(|&digit| Digits::only(digit)).collect();
                let is_accepted =
                    propagator.prune(&mut Candidates::new(digits, sample.topology.peers())).is_ok();
                assert_eq!(is_accepted, sample.is_kept_by(&filling), "{:?} on {filling:?}", sample.primitive);
                kept += usize::from(is_accepted);
                broken += usize::from(!is_accepted);
            }
        }
        assert!(kept > 200 && broken > 200, "{kind}: {kept} kept and {broken} broken");
    }
}

#[cfg(feature = "server")]
#[test]
fn no_propagator_allocates_once_the_workspace_has_grown() {
    for sample in KINDS.into_iter().flat_map(samples) {
        let propagator = sample.primitive.propagator(&sample.topology, &units_of(&sample.topology));
        let mut board = Candidates::new(sample.candidates.clone(), sample.topology.peers());
        let first_outcome = propagator.prune(&mut board).is_ok();
        board.digits.copy_from_slice(&sample.candidates);
        board.changed.clear();
        let blocks_before = crate::allocator::blocks_allocated();
        assert_eq!(propagator.prune(&mut board).is_ok(), first_outcome);
        assert_eq!(crate::allocator::blocks_allocated(), blocks_before, "{:?}", sample.primitive);
    }
}

#[test]
fn a_digit_on_every_path_of_an_automaton_leaves_the_cells_that_see_its_places() {
    let mut topology = Topology::without_groups(3, 9);
    topology.add(Group::new(RuleName::WINDOW, None, vec![0, 1, 2]));
    let mut tuples: [&[u8]; 3] = [&[7, 1], &[2, 7], &[7, 3]];
    let automaton = Automaton::of_tuples(&mut tuples, 2, &Allowance::unlimited()).unwrap();
    let propagator = Primitive::Automaton(vec![0, 1], automaton.into()).propagator(&topology, &[]);
    let mut board = Candidates::new(vec![Digits::up_to(9); 3], topology.peers());
    propagator.prune(&mut board).unwrap();
    assert_eq!(board.of(2), Digits::up_to(9) - Digits::only(7));
}
