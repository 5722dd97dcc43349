use crate::protocol::{Id, OptionValue};
use crate::session::Session;
use crate::sim::Sim;
use crate::tests::dice::Dice;
use crate::tests::networks::{edge_count, random_graph, run_of};
use crate::tests::{elect, to_toml, turn_on};

#[test]
fn a_line_costs_what_an_independent_model_says() {
    for (nodes, diameter, leaders, costs) in [
        ("[1, 2, 3, 4, 5]", 4, &[Id(5)][..], [32, 23]),
        ("[5, 1, 2, 3, 4]", 4, &[Id(5)], [32, 18]),
        ("[5, 1, 2, 3, 4]", 3, &[Id(4), Id(5)], [24, 16]),
    ] {
        for (optimised, cost) in [false, true].into_iter().zip(costs) {
            for delay in ["10", "0", "[0, 20]"] {
                let sim = Sim::finished(&run_of(&format!(
                    "algorithm = 'floodmax'\nshape = 'line'\nnodes = {nodes}\nnetwork.delay = {delay}
                    options = {{ diameter = {diameter}, optimised = {optimised} }}
                    events = [{{ at = 0, start = 1 }}, {{ at = 0, start = 2 }}]"
                )));
                let found = (&sim.leaders()[..], sim.counts.total, sim.rounds());
                assert_eq!(found, (leaders, cost, Some(diameter)));
            }
        }
    }
}

#[test]
fn the_highest_wins_on_any_graph_in_as_many_rounds_as_its_diameter() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let mut run = random_graph("floodmax", &mut dice);
        let diameter = run.setup.topology.paths(&run.setup.nodes).diameter().max(1);
        let plain = elect(&run);
        assert_eq!(
            (plain.rounds(), plain.violations.len()),
            (Some(diameter), 0)
        );
        assert_eq!(
            plain.counts.total,
            2 * u64::from(diameter) * edge_count(&run)
        );
        turn_on(&mut run, "optimised");
        assert!(
            elect(&run).counts.total <= plain.counts.total,
            "{}",
            to_toml(&run)
        );
        run.setup
            .settings
            .set("diameter", OptionValue::Auto(Some(100 * diameter)));
        assert!(elect(&run).violations.is_empty());
    }
}

#[test]
fn a_step_is_a_whole_round_whatever_the_delays() {
    for delay in ["10", "[1, 10]"] {
        let text = format!(
            "algorithm = 'floodmax'\nshape = 'line'\nnetwork.delay = {delay}
            events = [{{ at = 0, start = 3 }}]"
        );
        let mut session = Session::new(&text).unwrap();
        for round in 1..=4 {
            session.step();
            let frame = session.frame();
            assert_eq!(
                (frame.rounds, frame.counts.total),
                (Some(round), 8 * u64::from(round))
            );
            let caption = frame.moment.unwrap().caption.to_string();
            assert!(
                caption.ends_with(&format!("Round {round} has 8 messages.")),
                "{caption}"
            );
        }
        session.step();
        assert_eq!(session.leaders(), [5]);
    }
}
