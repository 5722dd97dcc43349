//! What each changed rule breaks, and what it leaves safe.

use serde_json::json;

use crate::algorithms::ALGORITHMS;
use crate::protocol::{Id, OptionValue, Value};
use crate::scenario::{Scenario, catalogue};
use crate::sim::NodeVerb::{Crash, Start};
use crate::sim::{Action, Setup};
use crate::tests::trial::{Trial, given, led, with};

/// Cuts a leader and a few others off, and has both sides write. Returns whether a promise broke.
fn breaks(setup: &Setup, with_leader: u32) -> bool {
    let mut trial = Trial::new(setup);
    trial.isolate(&Vec::from_iter(6 - with_leader..=5));
    trial.write(5);
    trial.wait(30);
    trial.tell(Start, 1);
    trial.wait(45);
    if trial.leaders().contains(&1) {
        trial.write(1);
    }
    trial.act(Action::Heal);
    trial.wait(70);
    !trial.violations().is_empty()
}

#[test]
fn a_partition_breaks_a_log_exactly_when_the_two_quorums_can_miss() {
    for (name, keys) in [
        ("raft", ["vote_quorum", "commit_quorum"]),
        ("paxos", ["prepare_quorum", "accept_quorum"]),
    ] {
        for (elect, commit) in (1..=5).flat_map(|it| (1..=5).map(move |other| (it, other))) {
            let mut setup = led(name, 5);
            setup
                .settings
                .set(keys[0], OptionValue::Quorum(Some(elect)));
            setup
                .settings
                .set(keys[1], OptionValue::Quorum(Some(commit)));
            let broke = (1..=4).any(|side| breaks(&setup, side));
            assert_eq!(broke, elect + commit <= 5, "{name}: {elect} and {commit}");
        }
    }
}

#[test]
fn two_raft_candidates_share_a_term_when_vote_quorums_can_miss() {
    let mut trial = Trial::new(&given(
        "algorithm = 'raft'\noptions = { vote_quorum = 2, commit_quorum = 4 }",
    ));
    trial.isolate(&[1, 2]);
    trial.tell(Start, 1);
    trial.tell(Start, 3);
    trial.wait(25);
    assert_eq!(trial.violations(), ["two-leaders-in-term"]);
}

#[test]
fn sticky_nodes_ignore_a_candidate_only_while_their_leader_seems_alive() {
    let mut trial = Trial::new(&with(led("raft", 5), "sticky", true));
    trial.tell(Start, 1);
    trial.wait(30);
    assert_eq!([2, 5].map(|it| trial.state(it, "term")), [1, 1]);
    trial.tell(Crash, 5);
    assert!(
        trial
            .wait_for(2_000, |it| it.agreed_leader().is_some())
            .is_some()
    );
}

#[test]
fn without_adoption_a_second_value_is_chosen_unless_it_is_the_same() {
    for (second, violations) in [("x", 0), ("y", 1)] {
        let write = |node, name| Action::Write(Id(node), Value::new(name).ok());
        let mut trial = Trial::new(&with(led("paxos", 3), "adopt", false));
        trial.act(write(3, "x"));
        trial.wait(100);
        trial.tell(Start, 1);
        trial.wait(45);
        trial.act(write(1, second));
        trial.wait(100);
        assert_eq!(trial.violations().len(), violations);
        assert_eq!(trial.state(2, "chosen"), json!(["x"]));
    }
}

#[test]
fn figure_8_is_averted_by_an_entry_of_term_4_on_a_majority() {
    let mut run = catalogue::find("raft/figure-8").unwrap().run;
    let place = run.events.partition_point(|event| event.at < 190);
    run.events.insert(
        place,
        crate::sim::Event::new(190, Action::Write(Id(1), None)),
    );
    let sim = crate::sim::Sim::finished(&run);
    assert!(sim.violations.is_empty() && !sim.leaders().contains(&Id(5)));
    assert_eq!(sim.cluster.state(1)["values"][1], "x");
}

#[test]
fn a_rule_is_written_and_worded_differently_only_when_it_is_changed() {
    for algorithm in ALGORITHMS.iter() {
        let name = &algorithm.info.name;
        for change in &algorithm.info.changes {
            let spec = change.option;
            assert!(algorithm.info.rule(change.rule).is_some());
            let mut values = spec.default.choices(5);
            if let OptionValue::Flag(on) = spec.default {
                values.extend([on, !on].map(OptionValue::Flag));
            }
            for value in values {
                let mut scenario = Scenario::from_toml(&format!("algorithm = '{name}'")).unwrap();
                scenario.run.setup.settings.set(spec.name, value);
                let text = scenario.to_toml();
                let is_changed = value != spec.default;
                assert_eq!(
                    text.contains(&format!("{} =", spec.name)),
                    is_changed,
                    "{text}"
                );
                assert_eq!(given(&text).settings.get(spec.name), Some(value));
                let lines = [value, spec.default].map(|it| change.line(it).to_string());
                assert_eq!(lines[0] != lines[1], is_changed, "{lines:?}");
            }
        }
    }
}
