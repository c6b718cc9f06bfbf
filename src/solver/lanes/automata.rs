//! The circuit of an automaton.

use super::circuit::{Builder, Circuit, Node, TooLarge};
use crate::model::Digits;
use crate::rules::Automaton;

/// The circuit of an `automaton` that reads some `cells` of a board with these `candidates`.
pub fn automaton_circuit(
    automaton: &Automaton,
    cells: &[usize],
    candidates: &[Digits],
) -> Result<Circuit, TooLarge> {
    let mut builder = Builder::new(cells, candidates)?;
    // The circuit's node for each of the automaton's that the candidates lead to.
    let mut nodes: Vec<Option<Node>> = vec![None; automaton.node_count()];
    nodes[automaton.layers()[0].clone()].fill(Some(builder.always()));
    let root = builder.node()?;
    nodes[Automaton::END] = Some(root);
    for (place, layer) in automaton.layers().iter().enumerate() {
        for state in layer.clone() {
            let Some(from) = nodes[state] else { continue };
            for edge in automaton.edges_of(state) {
                let Some(with) = builder.one_of(place, edge.digits)? else { continue };
                let to = match nodes[edge.to as usize] {
                    Some(to) => to,
                    None => *nodes[edge.to as usize].insert(builder.node()?),
                };
                builder.link(from, with, to);
            }
        }
    }
    Ok(builder.finish(root))
}
