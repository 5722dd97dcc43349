use super::*;
use crate::algorithms::ALGORITHMS;
use crate::scenario::{Scenario, catalogue, find_algorithm};
use crate::sim::{History, Position};

fn pair(source: &str, rival: &str) -> [Run; 2] {
    let run = Scenario::open(source).unwrap().scenario.run;
    let mut other = run.clone();
    other.switch_to(find_algorithm(rival).unwrap());
    [run, other]
}

fn timings(elections: &[Election]) -> Vec<(u32, Millis, Option<String>)> {
    let elections = elections.iter();
    elections
        .map(|it| {
            (
                it.node.0,
                it.took,
                it.cause.as_ref().map(ToString::to_string),
            )
        })
        .collect()
}

#[test]
fn both_elections_are_timed_from_the_crash() {
    let source = "algorithm = 'chang-roberts'\nleader = 5
        events = [{ at = 100, crash = 5 }, { at = 105, start = 1 }]";
    let [ring, bully] = Comparison::of(pair(source, "bully").each_ref(), 1_000).elections;
    // Seven hops; then one hop and Bully's wait of two delays and a millisecond.
    assert_eq!(timings(&ring), [(4, 5 + 70, Some("Crash: P5".into()))]);
    assert_eq!(
        timings(&bully),
        [(4, 5 + 10 + 21, Some("Crash: P5".into()))]
    );
}

#[test]
fn the_stops_visit_every_caption_of_both_runs_once() {
    let names = ALGORITHMS.iter().flat_map(catalogue::names);
    for (name, rival) in names.zip(ALGORITHMS.iter().cycle()) {
        let runs = pair(&name, &rival.info.name);
        let comparison = Comparison::of(runs.each_ref(), 600);
        for (side, run) in runs.into_iter().enumerate() {
            let mut history = History::new(run);
            let mut captions = 0;
            for Stop { time, steps } in &comparison.stops {
                let step = steps[side].unwrap_or(u64::MAX);
                let time = *time;
                history.seek(Position { step, time });
                captions += u64::from(steps[side].is_some());
                let sim = history.sim();
                assert_eq!((sim.now(), sim.moments()), (time, captions), "{name}");
            }
            assert!(!history.play(comparison.end), "{name} has more captions");
        }
    }
}

#[test]
fn actions_that_only_one_algorithm_understands_are_counted() {
    let source = "algorithm = 'chang-roberts'
        events = [{ at = 0, start = 1 }, { at = 5, drop = { from = 1, to = 2 } }]";
    let unshared = |source| Comparison::of(pair(source, "raft").each_ref(), 100).unshared;
    assert_eq!((unshared(source), unshared("leader-dies")), (1, 0));
}

#[test]
fn given_states_that_the_rival_lacks_are_owned_up_to() {
    let lacks = |source| Comparison::of(pair(source, "bully").each_ref(), 100).lacks_states;
    assert!(lacks("raft/figure-7"));
    assert!(!lacks("raft/free-play"));
}

#[test]
fn a_switch_that_both_have_is_thrown_on_both_sides_at_one_instant() {
    let option = find_algorithm("chang-roberts")
        .unwrap()
        .info
        .detection
        .unwrap();
    let source = format!(
        "algorithm = 'chang-roberts'\nevents = [{{ at = 30, options = {{ {option} = true }} }}]"
    );
    let [own, rival] = pair(&source, "le-lann");
    assert_eq!(rival.events, own.events);
}
