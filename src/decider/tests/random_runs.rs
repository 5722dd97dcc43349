//! Whatever a random run comes to gets a yes.

use serde_json::json;

use super::*;
use crate::protocol::Value;
use crate::scenario::find_algorithm;
use crate::sim::{Action, Event, MessagePick, MessageVerb, NodeVerb, Stream};

/// More cases can be had with `CASES=1000`.
fn cases(usual: u64) -> u64 {
    std::env::var("CASES").map_or(usual, |it| it.parse().unwrap())
}

/// A run in which any message may be late, lost or copied, and any node may stand or restart.
fn random_run(algorithm: &str, seed: u64) -> (Setup, Sim) {
    let random = &mut Stream::new(seed);
    let mut setup = Setup::new(find_algorithm(algorithm).unwrap());
    setup.nodes.truncate(3 + seed as usize % 3);
    let mut sim = Sim::new(&setup);
    let mut events = vec![Event::new(0, Action::Manual(true))];
    for _ in 0..random.between(20, 160) {
        let flights = sim.flights().map(|it| *it.0).collect_vec();
        let node = setup.nodes[random.between(0, setup.nodes.len() as u64 - 1) as usize];
        let value = Value::new(["x", "y", "z"][random.between(0, 2) as usize]).ok();
        let leaders = sim.leaders();
        let leader = leaders.get(random.between(0, 1) as usize % leaders.len().max(1));
        let actions = match (random.between(0, 39), leader) {
            (0, _) => [NodeVerb::Crash, NodeVerb::Restart]
                .map(|it| Action::Node(it, node))
                .into(),
            (2..=6, Some(&leader)) => vec![Action::Write(leader, value)],
            (7..=8, Some(&node)) => vec![Action::Fire { node, timer: None }],
            (roll, _) if roll == 1 || flights.is_empty() => match sim.info.proposes {
                true => vec![Action::Propose(node, value, None)],
                false => vec![Action::Node(NodeVerb::Start, node)],
            },
            (roll, _) => {
                let flight = flights[random.between(0, flights.len() as u64 - 1) as usize];
                let verb = match roll {
                    9 => MessageVerb::Duplicate,
                    10..=16 => MessageVerb::Drop,
                    _ => MessageVerb::Deliver,
                };
                let pick = MessagePick {
                    from: sim.roster.id(flight.from),
                    to: sim.roster.id(flight.to),
                    kind: Some(flight.kind),
                    nth: Some(flight.nth),
                };
                vec![Action::Message(verb, pick)]
            }
        };
        events.extend(actions.into_iter().map(|it| Event::new(0, it)));
        while sim.step(&events, 0) {}
    }
    (setup, sim)
}

/// It asks for all that the grid can say, and then for a random part of it.
fn every_state_of_a_random_run_gets_a_yes(algorithm: &str) {
    let mut missed = Vec::new();
    for seed in 0..cases(60) {
        let (setup, sim) = random_run(algorithm, seed);
        let random = &mut Stream::new(seed);
        for share in [1.0, 0.6] {
            let state = |actor| {
                let mut state = sim.cluster.state(actor);
                state.retain(|key, it| {
                    key != "leader" && (key != "role" || it == "leader") && random.chance(share)
                });
                state
            };
            let states = (0..setup.nodes.len()).map(state).collect_vec();
            let decision = decide(&setup, &asked(&setup, states.clone())).unwrap();
            if decision.answer != Yes {
                missed.push(format!("{seed}: {} {}", decision.reason, json!(states)));
            }
        }
    }
    assert!(missed.is_empty(), "{}\n{}", missed.len(), missed.join("\n"));
}

#[test]
fn random_runs_of_raft() {
    every_state_of_a_random_run_gets_a_yes("raft");
}

#[test]
fn random_runs_of_paxos() {
    every_state_of_a_random_run_gets_a_yes("paxos");
}

#[test]
fn random_runs_of_synod() {
    every_state_of_a_random_run_gets_a_yes("synod");
}
