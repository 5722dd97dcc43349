//! What operators meet: clocks, wiped disks, handing over and changes of the voters.

use serde_json::json;

use crate::protocol::Id;
use crate::sim::NodeVerb::{Crash, Leave};
use crate::sim::{Action, MessageVerb, Sim};
use crate::tests::fault_schedule::{Fault, FaultSchedule};
use crate::tests::trial::{Trial, led, with};
use crate::tests::{agreed_leader, algorithm, to_toml};

fn join(node: u32) -> Action {
    Action::Join {
        node: Id(node),
        after: None,
    }
}

#[test]
fn a_running_timer_goes_on_at_the_new_rate() {
    let mut trial = Trial::new(&led("raft", 3));
    trial.wait(30);
    trial.act(Action::Clock(Id(3), 0.5));
    let due: Vec<_> = trial
        .sim
        .timers_of(trial.actor(3))
        .map(|it| it.due)
        .collect();
    assert_eq!(due, [70]);
}

#[test]
fn an_heir_wins_past_loyal_nodes_and_a_dead_one_is_given_up() {
    let cautious = with(with(led("raft", 5), "sticky", true), "prevote", true);
    let mut trial = Trial::new(&cautious);
    trial.act(Action::Transfer(Id(5), Some(Id(2))));
    trial.wait(45);
    assert_eq!(trial.agreed_leader(), Some(2));

    trial.tell(Crash, 1);
    trial.act(Action::Transfer(Id(2), Some(Id(1))));
    assert_eq!(trial.write(2), ["Turn a write away"]);
    trial.wait(301);
    assert_eq!(trial.write(2), ["Log a write"]);
}

#[test]
fn every_first_voter_can_be_replaced_the_leader_included() {
    let mut trial = Trial::new(&with(led("raft", 3), "membership", true));
    trial.write(3);
    for node in 1..=3 {
        trial.tell(Leave, node);
        trial.act(join(node + 3));
    }
    trial.wait(3_000);
    assert_eq!(trial.sim.roster.members(), [4, 5, 6].map(Id));
    let values = json!(["P3@1", "-P1", "+P4", "+P5", "+P6", "-P2", "-P3", ""]);
    assert_eq!(trial.state(4, "values"), values);
    assert!(trial.agreed_leader().is_some() && trial.violations().is_empty());
}

#[test]
fn a_change_is_in_force_before_it_commits_and_is_undone_when_overwritten() {
    let mut trial = Trial::new(&with(led("raft", 3), "membership", true));
    trial.write(3);
    trial.wait(30);
    trial.isolate(&[3]);
    trial.tell(Crash, 1);
    trial.tell(Leave, 1);
    trial.wait(30);
    let voters = |trial: &Trial| {
        let actor = trial.actor(3);
        let roster = &trial.sim.roster;
        let world = roster.seen_by(actor);
        trial
            .sim
            .cluster
            .election()
            .quorum(actor, &world)
            .unwrap()
            .voters
            .len()
    };
    assert_eq!(voters(&trial), 2);
    trial.act(Action::Join {
        node: Id(1),
        after: Some(Id(2)),
    });
    trial.wait_for(3_000, |it| it.leaders().len() == 2).unwrap();
    trial.write(trial.leaders()[0]);
    trial.act(Action::Heal);
    trial.wait(500);
    assert_eq!(voters(&trial), 3);
    assert!(trial.violations().is_empty());
}

/// Two founders and a newcomer are a quorum neither of five voters nor of six.
#[test]
fn a_newcomers_copy_commits_nothing_whenever_a_founder_catches_up() {
    for lateness in (0..300).step_by(10) {
        let mut trial = Trial::new(&with(led("raft", 5), "membership", true));
        trial.write(5);
        trial.wait(30);
        trial.act(join(6));
        trial.act(Action::Partition(vec![
            [1, 2, 3].map(Id).into(),
            [4, 5, 6].map(Id).into(),
        ]));
        trial.write(5);
        trial.touch(MessageVerb::Delay(1 + lateness), 5, 4);
        trial.wait(1_000);
        assert_eq!(trial.state(6, "values")[2], "+P6");
        assert!(trial.leaders().iter().any(|&it| it <= 3));
        assert!(trial.violations().is_empty(), "{lateness} ms late");
    }
}

fn schedules(name: &str, faults: &'static [Fault]) -> impl Iterator<Item = (Sim, String)> {
    let algorithm = algorithm(name);
    (0..300).map(move |seed| {
        let FaultSchedule { run, mut sim, .. } = FaultSchedule::draw(algorithm, faults, None, seed);
        while sim.step_towards_end(&run.events, None) {}
        (sim, to_toml(&run))
    })
}

fn is_safe(sim: &Sim) -> bool {
    sim.violations
        .iter()
        .all(|it| it.property == "endless-election")
}

#[test]
fn raft_stays_safe_and_elects_while_its_voters_change_among_faults() {
    use Fault::*;
    let mut changed = 0;
    for (sim, scenario) in schedules(
        "raft",
        &[
            Join, Join, Leave, Leave, Write, Start, Partition, Reboot, Transfer, Weather,
        ],
    ) {
        assert!(is_safe(&sim) && agreed_leader(&sim).is_some(), "{scenario}");
        let leader = sim.roster.find(sim.leaders()[0]).unwrap();
        changed += usize::from(
            sim.cluster.state(leader)["values"]
                .to_string()
                .contains("-P"),
        );
    }
    assert!(changed > 20, "{changed}");
}

#[test]
fn giving_a_lease_back_never_makes_two_holders() {
    use Fault::*;
    for (sim, scenario) in schedules(
        "lease",
        &[
            Transfer, Transfer, Start, Delay, Duplicate, Drop, Reboot, Weather,
        ],
    ) {
        assert!(is_safe(&sim) && agreed_leader(&sim).is_some(), "{scenario}");
    }
}

#[test]
fn wiped_disks_can_break_a_log_but_never_the_simulator() {
    use Fault::*;
    for name in ["raft", "paxos"] {
        let broken =
            schedules(name, &[Wipe, Write, Start, Partition]).filter(|(sim, _)| !is_safe(sim));
        assert!(broken.count() > 0, "{name}");
    }
}
