//! The edges: tiny groups, extreme networks, and members that come and go.

use crate::protocol::Id;
use crate::sim::NodeVerb::{Crash, Leave, Start};
use crate::sim::{Action, Network, Setup};
use crate::tests::trial::{Trial, led, setup, with};

/// Each algorithm with a log, and the field that counts its settled entries.
const LOGS: [(&str, &str); 2] = [("raft", "Committed"), ("paxos", "Chosen")];

fn variants(size: u32) -> [Setup; 4] {
    let cautious = with(
        with(setup("raft", size), "prevote", true),
        "check_quorum",
        true,
    );
    let [raft, paxos, lease] = ["raft", "paxos", "lease"].map(|name| setup(name, size));
    [raft, cautious, paxos, lease]
}

fn networks() -> [Network; 4] {
    let network = |delay, loss, duplicate, fifo| Network {
        delay,
        loss,
        duplicate,
        fifo,
    };
    [
        network((0, 0), 0.0, 0.0, true),
        network((0, 0), 0.0, 1.0, true),
        network((0, 40), 0.0, 1.0, false),
        network((5, 15), 0.1, 0.1, false),
    ]
}

#[test]
fn any_group_on_any_network_agrees_on_a_leader_unasked_and_takes_writes() {
    for (size, network) in [1, 2, 3, 6, 16]
        .into_iter()
        .flat_map(|n| networks().map(|it| (n, it)))
    {
        for (setup, seed) in variants(size).iter().cycle().zip(0..20) {
            let name = &setup.algorithm.info.name;
            let case = format!("{name}, {size} nodes, seed {seed}, {network:?}");
            let mut trial = Trial::new(&Setup {
                seed,
                network,
                ..setup.clone()
            });
            for _ in 0..4 {
                trial.wait_for(10_000, |it| it.agreed_leader().is_some());
                let leader = trial.agreed_leader().expect(&case);
                trial.write(leader);
                trial.wait(15);
                trial.reboot(leader);
            }
            assert_eq!(trial.violations(), [""; 0], "{case}");
        }
    }
}

#[test]
fn a_lone_node_settles_its_own_writes() {
    for (name, settled) in LOGS {
        let mut trial = Trial::new(&setup(name, 1));
        trial.tell(Start, 1);
        trial.write(1);
        assert_eq!(trial.field(1, settled), "1");
    }
}

#[test]
fn a_learner_gets_the_log_but_never_counts() {
    for (name, settled) in LOGS {
        let mut trial = Trial::new(&led(name, 3));
        trial.write(3);
        for node in [Id(8), Id(9)] {
            trial.act(Action::Join { node, after: None });
        }
        trial.wait(500);
        assert_eq!(trial.agreed_leader(), Some(3));
        assert_eq!(trial.field(9, settled), "1");

        trial.isolate(&[1, 2]);
        trial.write(3);
        trial.wait(500);
        assert_eq!(trial.field(3, settled), "1", "{name}");

        trial.reboot(3);
        assert_eq!(trial.tell(Start, 9), ["Learners never stand"]);
        trial.wait(3_000);
        assert!(trial.leaders().iter().all(|&id| id < 3), "{name}");
        assert_eq!(
            trial.sim.cluster.election().belief(trial.actor(9)).leader,
            None
        );
    }
}

#[test]
fn a_voter_that_leaves_does_not_shrink_the_majority() {
    for (name, _) in LOGS {
        let mut trial = Trial::new(&led(name, 5));
        trial.tell(Leave, 5);
        trial.tell(Leave, 4);
        trial.tell(Crash, 3);
        assert_eq!(trial.wait_for(5_000, |it| !it.leaders().is_empty()), None);
    }
}

#[test]
fn nothing_but_heartbeats_is_repeated_to_a_dead_follower() {
    for (name, _) in LOGS {
        let mut trial = Trial::new(&led(name, 3));
        trial.tell(Crash, 1);
        trial.write(3);
        trial.wait(5_000);
        assert_eq!(trial.sim.counts.total, 3, "{name}");
    }
}
