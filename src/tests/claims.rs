//! What lessons, quizzes and the course page say happens always, or never.
//!
//! The claims about costs are in each algorithm's own tests, and the safety of Raft, Paxos
//! and fencing in `random_faults` and the explorer's tests.

use serde_json::Value as Json;

use crate::protocol::Id;
use crate::scenario::catalogue;
use crate::sim::{Action, Happening, Sim};

/// Shows every step of a lesson to `watch`, for longer than the lesson lasts and on many seeds.
/// The network is never healed.
fn watch(lesson: &str, mut watch: impl FnMut(&Sim, &Happening)) {
    let mut run = catalogue::find(lesson).unwrap().run;
    run.events.retain(|event| event.action != Action::Heal);
    for seed in 0..10 {
        run.setup.seed = seed;
        let mut sim = Sim::new(&run.setup);
        while let Some(record) = sim.recorded_step(&run.events, 6_000) {
            record.happenings.iter().for_each(|it| watch(&sim, it));
        }
        assert!(sim.position().step > 5, "{lesson} hardly ran");
    }
}

fn state(sim: &Sim, node: u32, key: &str) -> Json {
    sim.cluster.state(sim.roster.find(Id(node)).unwrap())[key].clone()
}

#[test]
fn duelling_proposers_never_get_to_use_a_majority() {
    let mut winners = std::collections::BTreeSet::new();
    watch("paxos/duel", |sim, _| {
        winners.extend(sim.leaders());
        let follows_another = |&it: &usize| sim.belief(it).leader.is_some() && !sim.leads(it);
        assert!(!sim.roster.ring().iter().any(follows_another));
    });
    assert_eq!(Vec::from_iter(winners), [Id(1), Id(2)]);
}

#[test]
fn with_pre_vote_a_node_that_is_cut_off_never_raises_its_term() {
    watch("raft/pre-vote", |sim, _| {
        assert_eq!(state(sim, 1, "term"), 1)
    });
}

#[test]
fn the_smaller_side_never_elects() {
    watch("raft/partition", |sim, _| {
        assert_eq!(sim.leaders(), [Id(5)])
    });
}

#[test]
fn a_leader_that_is_deaf_or_in_a_minority_never_commits() {
    watch("raft/check-quorum", |sim, _| {
        assert_eq!(state(sim, 3, "commit"), 0)
    });
    watch("raft/minority-leader", |sim, _| {
        assert_eq!(state(sim, 5, "commit"), 0)
    });
}

#[test]
fn a_restarted_node_always_comes_back_as_a_follower() {
    for node in 1..=5 {
        let mut session = crate::Simulation::new("raft/free-play").unwrap();
        session.act(&format!("crash = {node}")).unwrap();
        session.act(&format!("restart = {node}")).unwrap();
        assert_eq!(state(session.history().sim(), node, "role"), "follower");
    }
}

#[test]
fn the_orphan_bid_and_the_hang_never_end() {
    for lesson in ["orphan-bid", "bully/hang"] {
        watch(lesson, |sim, _| {
            assert!(sim.now() == 0 || sim.leaders().is_empty(), "{lesson}")
        });
    }
}

#[test]
fn some_messages_are_never_sent() {
    let sent = |lesson, forbidden: &dyn Fn(Id, Id, &str) -> bool| {
        watch(lesson, |_, happening| {
            if let Happening::Sent(it, _) = happening {
                assert!(
                    !forbidden(it.name.from, it.name.to, &it.label.to_string()),
                    "{lesson}"
                );
            }
        });
    };
    sent("join-race", &|_, to, label| {
        to == Id(6) && label == "ELECTION(4)"
    });
    sent("concurrent-starts", &|_, _, label| label == "ELECTION(1)");
    sent("lease/fencing", &|from, _, _| from == Id::STORE);
    sent("hirschberg-sinclair/all-start", &|_, _, label| {
        label == "REPLY(1)"
    });
}
