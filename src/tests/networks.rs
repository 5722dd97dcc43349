//! Helpers for the tests of algorithms that run on graphs.

use super::dice::Dice;
use super::{algorithm, election};
use crate::protocol::{Id, Topology};
use crate::scenario::Scenario;
use crate::sim::{Run, Sim};

/// A random tree with some more edges, in which some of the nodes start.
pub(crate) fn random_graph(name: &str, dice: &mut Dice) -> Run {
    let n = dice.between(1, 12) as u32;
    let nodes = dice.order(n);
    let mut edges: Vec<(Id, Id)> = Vec::new();
    for place in 1..nodes.len() {
        for _ in 0..dice.between(1, 2) {
            edges.push((*dice.pick(&nodes[..place]), nodes[place]));
        }
    }
    let starters = &dice.order(n)[..dice.between(1, n.into()) as usize];
    let mut run = election(algorithm(name), &nodes, starters);
    run.setup.topology = Topology::graph(&edges);
    run.setup.seed = dice.between(0, 999_999);
    run.setup.network.delay = *dice.pick(&[(10, 10), (1, 30), (0, 3), (0, 0)]);
    run.setup.network.fifo = dice.chance(0.5);
    run
}

pub(crate) fn edge_count(run: &Run) -> u64 {
    run.setup.topology.edges(&run.setup.nodes).count() as u64
}

pub(crate) fn run_of(text: &str) -> Run {
    Scenario::from_toml(text).expect(text).run
}

pub(crate) fn state(sim: &Sim, node: Id, key: &str) -> serde_json::Value {
    sim.cluster.state(sim.roster.find(node).unwrap())[key].clone()
}
