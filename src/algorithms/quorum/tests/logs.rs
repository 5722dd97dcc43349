//! Schedules that are mostly writes and changes of leader, which is where a log can go wrong.

use crate::protocol::Id;
use crate::sim::{Action, Event, NodeVerb, Sim};
use crate::tests::fault_schedule::{Fault, FaultSchedule};
use crate::tests::{agreed_leader, algorithm, live_nodes, to_toml};

const SCHEDULES: u64 = 2_000;
const FAULTS: &[Fault] = {
    use Fault::*;
    &[
        Write, Write, Write, Start, Start, Reboot, Partition, Partition, Delay, Weather,
    ]
};

/// The monitors compare every entry that a node counts as settled, so equal counts mean equal logs.
fn assert_logs_converge(name: &str, settled_field: &str) {
    let settled = |sim: &Sim, node: Id| {
        let fields = sim.cluster.summary(sim.roster.find(node).unwrap()).fields;
        fields
            .into_iter()
            .find(|it| it.name.to_string() == settled_field)
    };
    for seed in 0..SCHEDULES {
        let FaultSchedule {
            mut run, mut sim, ..
        } = FaultSchedule::draw(algorithm(name), FAULTS, None, seed);
        while sim.step_towards_end(&run.events, None) {}

        // In Raft, only a write of the leader's own settles the entries that it inherited.
        let leader = agreed_leader(&sim).unwrap();
        let before = settled(&sim, leader);
        let write = Action::Write(leader, None);
        run.events.push(Event::new(sim.now() + 1, write));
        while sim.step_towards_end(&run.events, None) {}

        let after = settled(&sim, leader);
        let shared = live_nodes(&sim)
            .iter()
            .all(|&it| settled(&sim, it) == after);
        let safe = (sim.violations.iter()).all(|it| it.property == "endless-election");
        assert!(safe, "{:?}\n{}", sim.violations, to_toml(&run));
        assert!(
            after != before && shared,
            "not settled on every node:\n{}",
            to_toml(&run)
        );
    }
}

#[test]
fn raft_loses_nothing_and_every_log_ends_the_same() {
    assert_logs_converge("raft", "Committed");
}

#[test]
fn paxos_loses_nothing_and_every_log_ends_the_same() {
    assert_logs_converge("paxos", "Chosen");
}
