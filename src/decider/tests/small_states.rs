//! Every state of small systems, against a brute force and the explorer.

use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::protocol::node_state;
use crate::scenario::find_algorithm;
use crate::sim::Stream;

/// Every log and term that three nodes can have by `terms`, found forwards and with no abstraction.
fn all_of_raft(terms: u32, entries: usize) -> BTreeSet<Vec<(u32, Vec<u32>)>> {
    let mut states = BTreeSet::from([vec![(0, Vec::new()); 3]]);
    for term in 1..=terms {
        for state in states.clone() {
            let rank = |node: usize| (state[node].1.last().copied(), state[node].1.len());
            let wins = (0..3)
                .permutations(2)
                .filter(|it| rank(it[1]) <= rank(it[0]));
            for (pair, length) in wins.cartesian_product(0..=entries) {
                let mut log = state[pair[0]].1.clone();
                log.resize(length.max(log.len()), term);
                for sent in (0..3).map(|_| 0..=log.len()).multi_cartesian_product() {
                    let mut next = state.clone();
                    for (node, sent) in sent.into_iter().enumerate() {
                        let sent = if node == pair[0] { log.len() } else { sent };
                        if !next[node].1.starts_with(&log[..sent]) {
                            next[node] = (term, log[..sent].to_vec());
                        }
                    }
                    next[pair[0]].0 = term;
                    next[pair[1]].0 = term;
                    states.insert(next);
                }
            }
        }
    }
    states
}

#[test]
fn it_agrees_with_brute_force_on_every_small_state() {
    const TERMS: u32 = 4;
    let mut setup = Setup::new(find_algorithm("raft").unwrap());
    setup.nodes.truncate(3);
    // A third entry leaves room for one that is overwritten.
    let logs_of = |state: &Vec<(u32, Vec<u32>)>| state.iter().map(|it| it.1.clone()).collect_vec();
    let reachable = all_of_raft(TERMS, 3).into_iter().into_group_map_by(logs_of);
    let logs = (0..=2).flat_map(|length| (1..=TERMS).combinations_with_replacement(length));
    let random = &mut Stream::new(0);
    let mut answers = [0, 0];
    for logs in logs.combinations_with_replacement(3) {
        let term = |log: &Vec<u32>| {
            random.between(log.last().map_or(1, |&it| it.into()), TERMS.into()) as u32
        };
        let terms = logs.iter().map(term).collect_vec();
        let fits = |state: &Vec<(u32, Vec<u32>)>| (0..3).all(|it| state[it].0 <= terms[it]);
        let states =
            (0..3).map(|it| node_state([("log", json!(logs[it])), ("term", json!(terms[it]))]));
        let is_reachable = reachable.get(&logs).is_some_and(|it| it.iter().any(fits));
        let decision = decide(&setup, &asked(&setup, states)).unwrap();
        assert_eq!(
            decision.answer,
            if is_reachable { Yes } else { No },
            "{logs:?} {terms:?}"
        );
        answers[usize::from(is_reachable)] += 1;
    }
    assert!(answers.iter().all(|&it| it > 100), "{answers:?}");
}

/// The explorer plays message by message, and shares nothing with the decider but the engine.
#[cfg(feature = "lab")]
#[test]
fn the_explorer_reaches_no_state_that_gets_a_no() {
    use crate::lab::explore::{Effort, explore};

    let raft = [
        "log = []; term = 2",
        "log = [1]; term = 1",
        "log = [2]",
        "log = [1]; commit = 1",
    ];
    let paxos = [
        "accepted = []",
        "promised = [1, 1]",
        "accepted = [{ ballot = [1, 2] }]",
        "role = 'leader'",
    ];
    for (head, rows) in [(RAFT, raft), (PAXOS, paxos)] {
        let head = format!("{head}\nexplore.terms = 2\nexplore.writes = 2\nexplore.starts = 1");
        let mut refusals = 0;
        for rows in rows.into_iter().combinations_with_replacement(2) {
            let lesson = lesson(&head, &rows);
            if decide_lesson(&lesson).unwrap().answer == No {
                let finding =
                    explore(lesson.run, None, lesson.explore, Effort::on_one_thread(2)).finish();
                assert!(finding.unwrap().reached.is_none(), "{rows:?}");
                refusals += 1;
            }
        }
        assert!(refusals > 0);
    }
}
