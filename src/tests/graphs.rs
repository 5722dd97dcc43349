//! `edges`, `shape` and `ids`, as files give them.

use strum::VariantArray;

use super::{algorithm, ascending, election};
use crate::protocol::{Id, Paths, Shape, Topology};
use crate::scenario::Scenario;
use crate::sim::Sim;

fn open(algorithm: &str, rest: &str) -> Result<Scenario, String> {
    Scenario::from_toml(&format!("algorithm = '{algorithm}'\n{rest}")).map_err(|it| it.to_string())
}

#[test]
fn each_shape_is_connected_and_has_the_edges_that_it_should() {
    for n in 1..=40 {
        let nodes = ascending(n);
        let n = n as usize;
        let columns = (1..).find(|it| it * it >= n).unwrap();
        for &shape in Shape::VARIANTS {
            let topology = Topology::Shaped(shape).among(&nodes);
            let wanted = match shape {
                Shape::Ring if n > 2 => n,
                Shape::Grid => (n - n.div_ceil(columns)) + (n - columns),
                Shape::Complete => n * (n - 1) / 2,
                _ => n - 1,
            };
            assert_eq!(topology.edges(&nodes).count(), wanted, "{shape:?} of {n}");
            assert_eq!(
                Paths::new(&nodes, topology.edges(&nodes)).out_of_reach(),
                []
            );
        }
    }
}

#[test]
fn an_algorithm_accepts_its_own_network_however_it_is_written() {
    for (name, network) in [
        ("chang-roberts", "shape = 'Ring'"),
        (
            "peterson",
            "edges = [[1, 2], [3, 2], ['P3', 4], [4, 1], [1, 2]]",
        ),
        ("bully", "shape = 'complete'"),
        ("raft", "nodes = [1, 2, 3]\nshape = 'ring'"),
    ] {
        let setup = open(name, network).unwrap().run.setup;
        assert_eq!(setup.topology, algorithm(name).info.topology);
    }
}

#[test]
fn a_network_or_ids_that_cannot_serve_are_refused_with_the_reason() {
    for (name, keys, reason) in [
        ("chang-roberts", "shape = 'line'", "needs a ring"),
        (
            "le-lann",
            "edges = [[1, 3], [3, 2], [2, 4], [4, 1]]",
            "needs a ring",
        ),
        ("bully", "shape = 'ring'", "needs a complete network"),
        ("lease", "shape = 'star'", "only to a service"),
        ("bully", "shape = 'gird'", "did you mean `grid`?"),
        (
            "bully",
            "shape = 'line'\nedges = [[1, 2]]",
            "one or the other",
        ),
        ("bully", "edges = [[1, 2], [3, 4]]", "joins P1 to P3 and P4"),
        ("bully", "edges = [[1, 1]]", "names P1 twice"),
        ("bully", "edges = [1, 2]", "pairs of nodes"),
        ("bully", "edges = [[1, 2, 3]]", "pairs of nodes"),
        (
            "bully",
            "edges = [[1, 9]]\nnodes = [1, 2]",
            "unknown node 9",
        ),
        ("raft", "ids = [1, 2]", "it suits chang-roberts"),
        (
            "chang-roberts",
            "ids = [1]\nnodes = [1, 2]",
            "2 nodes, not 1",
        ),
    ] {
        let refusal = open(name, keys).err().expect(keys);
        assert!(
            refusal.starts_with("line 2") && refusal.contains(reason),
            "{refusal}"
        );
    }
}

#[test]
fn the_highest_bid_wins_whatever_the_nodes_are_called() {
    let text =
        "ids = [30, 50, 10, 20]\noptions.heartbeats = true\nevents = [{ at = 0, start = 3 }]";
    let saved = open("chang-roberts", text).unwrap().to_toml();
    let sim = Sim::finished(&Scenario::from_toml(&saved).unwrap().run);
    assert_eq!(super::agreed_leader(&sim), Some(Id(2)));
    assert_eq!((sim.counts.total, sim.violations.len()), (11, 0));
}

#[test]
fn on_an_anonymous_ring_every_node_stays_like_every_other() {
    for n in 2..=8 {
        let nodes = ascending(n);
        let mut run = election(algorithm("chang-roberts"), &nodes, &nodes);
        run.setup.ranks = vec![crate::protocol::Rank(1); nodes.len()];
        assert_eq!(Sim::finished(&run).leaders(), nodes);
    }
}
