use crate::protocol::{Id, Property, Topology};
use crate::sim::{Action, Event, NodeVerb, Sim};
use crate::tests::dice::Dice;
use crate::tests::networks::{edge_count, random_graph, run_of, state};
use crate::tests::{agreed_leader, sent, to_toml};

#[test]
fn the_highest_starter_wins_on_any_graph_and_leaves_a_spanning_tree() {
    let mut dice = Dice::new(2);
    for _ in 0..400 {
        let run = random_graph("echo", &mut dice);
        let sim = Sim::finished(&run);
        let nodes = &run.setup.nodes;
        let text = to_toml(&run);
        let highest = run.events.iter().filter_map(|it| it.action.node()).max();
        assert_eq!(
            (agreed_leader(&sim), sim.violations.len()),
            (highest, 0),
            "{text}"
        );
        let one_wave = 2 * edge_count(&run);
        let starters = run.events.len() as u64;
        assert!(
            (one_wave..=starters * one_wave).contains(&sent(&sim, "wave")),
            "{text}"
        );
        assert_eq!(sent(&sim, "coordinator"), nodes.len() as u64 - 1);

        let branch = |&node| Some((node, Id(state(&sim, node, "parent").as_u64()? as u32)));
        let tree: Vec<_> = nodes.iter().filter_map(branch).collect();
        assert_eq!(tree.len(), nodes.len() - 1);
        assert_eq!(Topology::graph(&tree).paths(nodes).out_of_reach(), []);
    }
}

#[test]
fn late_starts_and_new_elections_never_give_two_leaders() {
    let mut dice = Dice::new(3);
    for _ in 0..400 {
        let mut run = random_graph("echo", &mut dice);
        run.setup.network.duplicate = *dice.pick(&[0.0, 0.2]);
        for at in (1..8).map(|it| 40 * it) {
            let start = Action::Node(NodeVerb::Start, *dice.pick(&run.setup.nodes));
            run.events.push(Event::new(at, start));
        }
        let sim = Sim::finished(&run);
        assert!(
            agreed_leader(&sim).is_some() && sim.violations.is_empty(),
            "{}",
            to_toml(&run)
        );
    }
}

#[test]
fn only_a_fault_that_breaks_the_graph_excuses_a_stalled_wave() {
    let is_blamed = |fault: &str| {
        let text = format!(
            "algorithm = 'echo'\nshape = 'line'\nevents = [{{ at = 0, {fault} }}, {{ at = 0, start = 1 }}]"
        );
        let sim = Sim::finished(&run_of(&text));
        assert_eq!(sim.leaders(), [], "{fault}");
        sim.has_violated(Property::ENDLESS_ELECTION)
    };
    assert!(is_blamed("crash = 5"));
    for real in ["crash = 3", "pause = 5", "cut = [2, 3]"] {
        assert!(!is_blamed(real), "{real}");
    }
}

#[test]
fn a_node_that_joins_a_graph_is_linked_to_the_one_that_it_follows() {
    let sim = Sim::finished(&run_of(
        "algorithm = 'echo'\nedges = [[1, 2], [2, 3]]
        events = [{ at = 0, join = 9, after = 2 }, { at = 0, start = 1 }]",
    ));
    assert_eq!(agreed_leader(&sim), Some(Id(1)));
    assert_eq!(state(&sim, Id(9), "parent"), 2);
}
