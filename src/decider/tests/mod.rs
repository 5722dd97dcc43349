//! What the decider's tests share.

mod examples;
mod random_runs;
mod small_states;

use itertools::Itertools;

use super::Possibility::{No, Unknown, Yes};
use super::*;
use crate::protocol::NodeState;
use crate::sim::Sim;

/// Each row has the keys of one node, from P1 on.
fn lesson(head: &str, rows: &[&str]) -> Scenario {
    let nodes = (1..=rows.len()).join(", ");
    let row = |(keys, node): (&&str, u32)| {
        format!(
            "[[explore.reach]]\nnode = {node}\n{}",
            keys.replace("; ", "\n")
        )
    };
    let reach = rows.iter().zip(1..).map(row).join("\n");
    Scenario::from_toml(&format!("{head}\nnodes = [{nodes}]\n{reach}")).unwrap()
}

/// A yes is played again from its text, as a user would.
fn ask(head: &str, rows: &[&str]) -> Decision {
    let decision = decide_lesson(&lesson(head, rows)).unwrap();
    assert_eq!(decision.scenario.is_some(), decision.answer == Yes);
    if let Some(text) = &decision.scenario {
        let proof = Scenario::from_toml(text).unwrap();
        assert!(!proof.expect.is_empty());
        let end = proof.run.events.last().and_then(|it| it.say.clone());
        assert_eq!(end, Some(say!(reached_end).to_string()));
        assert_eq!(proof.expect.unmet(&Sim::finished(&proof.run)), []);
    }
    decision
}

const RAFT: &str = "algorithm = 'raft'";
const PAXOS: &str = "algorithm = 'paxos'";
const SYNOD: &str = "algorithm = 'synod'";

fn asked(setup: &Setup, states: impl IntoIterator<Item = NodeState>) -> Vec<PartialState> {
    let nodes = setup.nodes.iter().zip(states);
    nodes
        .map(|(&node, state)| PartialState::of(setup, node, &state))
        .collect()
}
