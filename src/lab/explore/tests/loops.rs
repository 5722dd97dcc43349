//! Endless loops, as the explorer finds them and as the simulator checks them.

use super::super::graph::Graph;
use super::*;
use crate::sim::{Event, LoopMark, NodeVerb, Stream};

/// P3's bid has outlived it, and P1 and P2 have both seen it once.
const ORPHAN: &str = "nodes = [1, 2, 3]
events = [{ at = 0, start = 3 }, { at = 0, crash = 3 }, { at = 25, manual = true }]
options.drop_orphans = false";

fn proves_a_loop(watchdog: bool, steps: &[&str]) -> bool {
    let script: Vec<String> = (steps.iter().zip(30..))
        .map(|(step, at)| format!(", {{ at = {at}, {step} }}"))
        .collect();
    let rest = ORPHAN.replace("true }", &format!("true }}{}", script.concat()));
    let run = scenario(
        "chang-roberts",
        &format!("{rest}\noptions.watchdog = {watchdog}"),
    )
    .run;
    Sim::finished(&run).has_violated("endless-election")
}

#[test]
fn the_simulator_accepts_only_a_fair_loop_without_faults() {
    let begin = "loop = 'begin'";
    let end = "loop = 'end'";
    let out = "deliver = [2, 1]";
    let back = "deliver = [1, 2]";
    assert!(proves_a_loop(false, &[begin, out, back, end]));
    assert!(!proves_a_loop(false, &[out, back, end]), "it never began");
    assert!(!proves_a_loop(false, &[begin, out, end]), "another state");
    assert!(!proves_a_loop(false, &[begin, end]), "a message waits");
    assert!(!proves_a_loop(true, &[begin, end]), "all wait");
    let faults = [begin, out, "pause = 1", "resume = 1", back, end];
    assert!(!proves_a_loop(false, &faults), "it needs a fault each time");
}

fn events_of(found: &Counterexample) -> Vec<Event> {
    Scenario::from_toml(&found.scenario).unwrap().run.events
}

#[test]
fn a_fair_loop_is_marked_for_the_simulator_to_check() {
    let found = bug_in(&scenario(
        "chang-roberts",
        &format!("{ORPHAN}\noptions.watchdog = false"),
    ));
    assert_eq!(
        events_of(&found).pop().unwrap().action,
        Action::Loop(LoopMark::End)
    );
    assert_eq!(found.steps, 2);
}

#[test]
fn a_watchdog_that_retries_in_vain_makes_a_fair_loop() {
    let found = bug_in(&scenario(
        "chang-roberts",
        "options.successors = 2\nexplore.crashes = 2",
    ));
    let actions: Vec<&str> = events_of(&found).iter().map(|it| it.action.key()).collect();
    assert!(actions.ends_with(&["loop", "fire", "loop"]), "{actions:?}");
}

#[test]
fn the_orphan_bid_is_condemned_as_soon_as_it_has_come_full_circle() {
    let found = bug_in(&Scenario::from_toml(hunts().unwrap()[0].source).unwrap());
    let run = Scenario::from_toml(&found.scenario).unwrap().run;
    assert_eq!(
        run.events.last().unwrap().action,
        Action::Loop(LoopMark::End)
    );
    let crash = Action::Node(NodeVerb::Crash, crate::protocol::Id(4));
    assert!(run.events.iter().any(|it| it.action == crash));
    assert_eq!(found.steps, 8);
    assert_eq!(Sim::finished(&run).position().step, run.events.len() as u64);
}

#[test]
fn a_loop_that_passes_over_a_timer_counts_only_if_the_clock_agrees() {
    let steps = [
        "loop = 'begin'",
        "deliver = [2, 1]",
        "deliver = [1, 2]",
        "loop = 'end'",
    ];
    assert!(proves_a_loop(true, &steps));
    // Left to the clock, the orphan is lost sooner or later, and the watchdog then rescues the rest.
    let lossy = [&["network = { loss = 0.05 }"], &steps[..]].concat();
    assert!(!proves_a_loop(true, &lossy));
    assert!(proves_a_loop(false, &lossy), "the lap itself loses nothing");
}

#[test]
fn components_agree_with_plain_reachability() {
    const SIZE: usize = 12;
    for seed in 0..300 {
        let mut random = Stream::new(seed);
        let mut graph = Graph::default();
        let mut reaches = [[false; SIZE]; SIZE];
        for row in &mut reaches {
            for _ in 0..random.between(0, 3) {
                // One target in thirteen has not been expanded.
                let target = random.between(0, SIZE as u64) as usize;
                graph.add_edge(target as u32);
                if target < SIZE {
                    row[target] = true;
                }
            }
            graph.end_state();
        }
        for via in 0..SIZE {
            for from in 0..SIZE {
                for to in 0..SIZE {
                    reaches[from][to] |= reaches[from][via] && reaches[via][to];
                }
            }
        }
        let mutual = |a: usize| {
            (0..SIZE as u32)
                .filter(|&b| reaches[a][b as usize] && reaches[b as usize][a])
                .collect()
        };
        let mut expected: Vec<Vec<u32>> =
            (0..SIZE).filter(|&a| reaches[a][a]).map(mutual).collect();
        expected.sort();
        expected.dedup();
        let found = Job::new(async move |pace| graph.components(pace).await).finish();
        assert_eq!(found, expected, "seed {seed}");
    }
}
