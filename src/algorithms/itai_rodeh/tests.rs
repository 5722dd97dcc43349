use crate::algorithms::costs::mean_rounds;
use crate::protocol::{Id, OptionValue, Property};
use crate::sim::{Action, Event, NodeVerb, Run, Sim};
use crate::tests::dice::Dice;
use crate::tests::{agreed_leader, algorithm, ascending, election, to_toml};

fn all_start(n: u32, range: u32, seed: u64) -> Run {
    let mut run = election(algorithm("itai-rodeh"), &ascending(n), &ascending(n));
    run.setup
        .settings
        .set("range", OptionValue::Auto(Some(range)));
    run.setup.seed = seed;
    run
}

#[test]
fn its_mean_number_of_rounds_is_what_theory_says() {
    const RUNS: u32 = 1_000;
    for (n, range, exact) in [
        (2, 2, 2.0),
        (3, 2, 7.0 / 3.0),
        (3, 3, 27.0 / 16.0),
        (5, 2, 133.0 / 45.0),
        (5, 5, 5825.0 / 3744.0),
    ] {
        assert!((mean_rounds(n, range) - exact).abs() < 1e-9, "{n}, {range}");
        let rounds = |seed: u32| Sim::finished(&all_start(n, range, seed.into())).rounds();
        let mean = f64::from((0..RUNS).filter_map(rounds).sum::<u32>()) / f64::from(RUNS);
        // Three standard errors. No case has a standard deviation above 1.6.
        let tolerance = 3.0 * 1.6 / f64::from(RUNS).sqrt();
        assert!((mean - exact).abs() < tolerance, "{n}, {range}: {mean}");
    }
}

#[test]
fn it_never_elects_two_whatever_the_order_of_messages_and_starts() {
    let mut dice = Dice::new(4);
    for seed in 0..800 {
        let mut run = all_start(dice.between(1, 7) as u32, dice.between(2, 4) as u32, seed);
        run.setup.network.delay = *dice.pick(&[(10, 10), (0, 40)]);
        run.setup.network.fifo = dice.chance(0.3);
        let spread = *dice.pick(&[0, 20, 500]);
        run.events
            .iter_mut()
            .for_each(|it| it.at = dice.between(0, spread));
        run.events.sort_by_key(|it| it.at);
        let sim = Sim::finished(&run);
        assert!(
            agreed_leader(&sim).is_some() && sim.violations.is_empty(),
            "{}",
            to_toml(&run)
        );
    }
}

#[test]
fn it_gets_round_nodes_that_were_down_before_it_began() {
    for seed in 0..50 {
        let mut run = all_start(5, 2, seed);
        let crash = |id| Event::new(0, Action::Node(NodeVerb::Crash, Id(id)));
        run.events.splice(..0, [2, 3].map(crash));
        let sim = Sim::finished(&run);
        assert!(agreed_leader(&sim).is_some() && sim.violations.is_empty());
    }
}

#[test]
fn a_die_with_one_side_never_breaks_the_symmetry() {
    let sim = Sim::finished(&all_start(3, 1, 0));
    assert!(sim.leaders().is_empty() && sim.has_violated(Property::ENDLESS_ELECTION));
}
