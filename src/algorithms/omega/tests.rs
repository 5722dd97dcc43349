use std::sync::Arc;

use crate::protocol::{Id, Info, Property};
use crate::session::Session;
use crate::sim::Sim;
use crate::tests::networks::{run_of, state};
use crate::tests::{agreed_leader, algorithm};

/// Once a timeout outlasts a beat and the longest delay, no live node can be late for it.
#[test]
fn mistakes_stop_under_any_bound_on_delays_and_the_highest_live_node_leads() {
    for (longest, seed) in [200, 500]
        .into_iter()
        .flat_map(|it| (0..6).map(move |n| (it, n)))
    {
        let mut run = run_of(&format!(
            "algorithm = 'omega'\nnodes = [1, 2, 3, 4]\nleader = 4\nseed = {seed}\nuntil = 20000
            events = [{{ at = 0, network.delay = [10, {longest}] }}, {{ at = 900, crash = 4 }}]"
        ));
        run.setup.network.fifo = seed % 2 == 0;
        let sim = Sim::finished(&run);
        assert_eq!(
            (agreed_leader(&sim), sim.violations.len()),
            (Some(Id(3)), 0)
        );
        for node in [1, 2, 3].map(Id) {
            assert_eq!(state(&sim, node, "suspects"), serde_json::json!([4]));
            // Each of three nodes may be cleared once more after the last wrong check.
            let timeout = state(&sim, node, "timeout").as_u64().unwrap();
            assert!(timeout <= 50 + longest + 300, "{timeout}");
        }
    }
}

/// A fast clock makes the timeout grow, and slowing the clock then stretches the running timer.
#[test]
fn a_run_is_not_judged_before_a_stretched_timer_has_fired() {
    for rate in [0.1, 0.5, 1.0, 2.0] {
        for at in (2000..2100).step_by(10) {
            let sim = Sim::finished(&run_of(&format!(
                "algorithm = 'omega'\nnodes = [1, 2]\nleader = 2
                events = [
                    {{ at = 0, clock = 1, rate = 10.0 }},
                    {{ at = {at}, clock = 1, rate = {rate:?} }},
                    {{ at = {at}, crash = 2 }},
                ]"
            )));
            assert_eq!(agreed_leader(&sim), Some(Id(1)), "rate {rate} at {at}");
            assert!(sim.violations.is_empty());
        }
    }
}

#[test]
fn the_monitor_allows_two_leaders_and_is_green_only_at_rest() {
    let mut session = Session::new("omega/partition").unwrap();
    let mut verdicts = Vec::new();
    while !session.frame().finished {
        session.step();
        let frame = session.frame();
        let verdict = frame.monitors[0]
            .undecided
            .as_ref()
            .map(ToString::to_string);
        assert!(frame.violations.is_empty());
        assert_eq!(
            frame.leaders.len() > 1,
            verdict.as_ref().is_some_and(|it| it.contains("allowed"))
        );
        verdicts.push(verdict);
    }
    assert!(verdicts.iter().flatten().any(|it| it.contains("allowed")));
    assert_eq!(verdicts.pop(), Some(None));
}

#[test]
fn an_algorithm_that_never_notices_a_crash_breaks_the_same_promise() {
    let mut run = run_of("algorithm = 'bully'\nleader = 5\nevents = [{ at = 0, crash = 5 }]");
    let bully = &algorithm("bully").info;
    run.setup.algorithm.info = Arc::new(Info {
        timers: bully.timers.clone(),
        properties: vec![Property::all_come_to_agree()],
        ..Info::new("bully", bully.title.clone(), bully.topology.clone())
    });
    assert!(Sim::finished(&run).has_violated("lasting-disagreement"));
}

#[test]
fn a_timeout_must_exceed_the_period_plus_the_spread_and_not_just_the_delays() {
    let timeouts = (0..6).flat_map(|seed| {
        let sim = Sim::finished(&run_of(&format!(
            "algorithm = 'omega'\nnodes = [1, 2]\nleader = 2\nseed = {seed}\nuntil = 20000\nnetwork.delay = [1, 95]"
        )));
        [1, 2].map(|node| state(&sim, Id(node), "timeout").as_u64().unwrap())
    });
    // 100 ms outlasts every delay, but not a gap of 50 + 94 ms. 200 ms does.
    assert_eq!(timeouts.max(), Some(200));
}
