//! When "every election ends" is green, undecided or broken.

use super::{built_ins, scenario, session};
use crate::protocol::Property;
use crate::scenario::Scenario;
use crate::session::Session;
use crate::sim::Sim;

/// "holds", "broken", or why it is neither.
fn verdict(session: &mut Session) -> String {
    let mut monitors = session.frame().monitors.into_iter();
    let monitor = monitors
        .find(|it| it.property == Property::ENDLESS_ELECTION)
        .unwrap();
    match monitor.undecided {
        Some(reason) => reason.to_string(),
        None if monitor.violated => "broken".into(),
        None => "holds".into(),
    }
}

/// Each verdict on the way to the end, without repeats.
fn verdicts(source: &str) -> Vec<String> {
    let mut session = session(source);
    let mut verdicts = vec![verdict(&mut session)];
    while !session.frame().finished {
        session.step();
        verdicts.push(verdict(&mut session));
    }
    verdicts.dedup();
    verdicts
}

#[test]
fn it_is_green_only_once_an_election_has_ended() {
    let none = "no election yet";
    let running = "still running";
    assert_eq!(verdicts("leader-dies"), [none, running, "holds"]);
    assert_eq!(verdicts("paxos/duel"), [none, running, "broken"]);
    assert_eq!(verdicts("orphan-bid"), [none, running, "broken"]);
    assert_eq!(
        verdicts("raft/no-majority"),
        [none, "not promised without a majority"]
    );
    assert_eq!(
        verdicts("lease/lock-down")[1],
        "not promised without the lock service"
    );
}

#[test]
fn no_lesson_shows_it_green_while_a_node_waits_or_nobody_leads() {
    let promises_it = |it: &Scenario| {
        let info = &it.run.setup.algorithm.info;
        info.ends_waits()
    };
    for lesson in built_ins().filter(promises_it) {
        let mut session = Session::open(lesson.into());
        while !session.frame().finished {
            session.step();
            let frame = session.frame();
            if frame.leaders.is_empty() || frame.nodes.iter().any(|it| it.electing) {
                assert_ne!(
                    verdict(&mut session),
                    "holds",
                    "{:?}",
                    session.lesson().name
                );
            }
        }
    }
}

fn is_blamed(setup: &str, faults: &str) -> bool {
    let run = scenario(&setup.replace("FAULTS", faults)).run;
    Sim::finished(&run).has_violated(Property::ENDLESS_ELECTION)
}

#[test]
fn only_a_fault_that_rules_the_election_out_excuses_a_duel() {
    let duel = "algorithm = 'paxos'\nuntil = 4000\nnetwork = { delay = 40 }
        options = { backoff = false }
        events = [FAULTS { at = 0, start = 1 }, { at = 0, start = 2 }]";
    for idle in [
        "",
        "{ at = 0, crash = 4 }, { at = 0, cut = [4, 1] },",
        "{ at = 0, crash = 4 }, { at = 0, partition = [[4]] },",
        "{ at = 0, partition = [[5]] },",
        "{ at = 0, cut = [4, 5] }, { at = 0, cut = [5, 4] },",
        "{ at = 0, pause = 5 },",
        "{ at = 0, network = { loss = 0.000000001 } },",
    ] {
        assert!(is_blamed(duel, idle), "{idle}");
    }
    for real in [
        "{ at = 0, crash = 3 }, { at = 0, crash = 4 }, { at = 0, crash = 5 },",
        "{ at = 0, pause = 3 }, { at = 0, pause = 4 }, { at = 0, pause = 5 },",
        "{ at = 0, partition = [[1, 2], [3, 4], [5]] },",
        "{ at = 0, cut = [1, 2] }, { at = 0, cut = [2, 1] },",
        "{ at = 0, network = { loss = 1 } },",
    ] {
        assert!(!is_blamed(duel, real), "{real}");
    }
}

#[test]
fn only_a_fault_on_its_way_excuses_a_stuck_ring() {
    let stuck = "algorithm = 'chang-roberts'\noptions = { watchdog = false }
        events = [FAULTS { at = 0, start = 2 }, { at = 1, drop = [2, 3] }]";
    for idle in [
        "",
        "{ at = 0, cut = [4, 2] },",
        "{ at = 0, partition = [[5]] },",
    ] {
        assert!(is_blamed(stuck, idle), "{idle}");
    }
    for real in ["{ at = 0, pause = 4 },", "{ at = 0, cut = [1, 2] },"] {
        assert!(!is_blamed(stuck, real), "{real}");
    }
}

#[test]
fn a_minority_that_stands_for_ever_is_not_held_against_the_majority() {
    for algorithm in ["raft", "paxos"] {
        let split =
            format!("algorithm = '{algorithm}'\nleader = 5\nuntil = 9000\nevents = [FAULTS]");
        for fault in [
            "{ at = 0, partition = [[4, 5]] }",
            "{ at = 0, cut = [5, 1] }, { at = 0, cut = [1, 5] }",
        ] {
            assert!(!is_blamed(&split, fault), "{algorithm}: {fault}");
        }
    }
}
