//! Counting interchangeable nodes once must lose nothing.

use std::collections::HashSet;

use super::super::model::State;
use super::seeded::{pick, random_scenario, seeds};
use super::*;
use crate::protocol::Id;
use crate::sim::Stream;

fn onward(model: &mut Model, state: &State) -> Vec<State> {
    let successors = model.successors(state).into_iter();
    let taken = successors.filter(|(_, applied, _)| applied.result.leads_on());
    taken.map(|(.., next)| next).collect()
}

#[test]
fn the_search_visits_one_state_for_each_that_it_would_visit_without_symmetry() {
    for rest in [
        "nodes = [1, 2, 3]\nexplore = { terms = 1, writes = 1, crashes = 1 }",
        "nodes = [5, 1, 3]\nnetwork.fifo = false\nexplore = { terms = 1, partitions = 1 }",
        "nodes = [1, 2, 3]\nexplore = { terms = 1, cuts = 1 }",
        "nodes = [1, 2, 3, 4]\nleader = 2\nevents = [{ at = 0, write = 2 }]\nexplore = { terms = 1, drops = 1 }",
    ] {
        let scenario = scenario("raft", rest);
        let (_, mut model) = model_of(&scenario);
        let mut all = HashSet::new();
        let mut unexpanded = vec![model.first.clone()];
        while let Some(state) = unexpanded.pop() {
            if all.insert(state.clone()) {
                unexpanded.extend(onward(&mut model, &state));
            }
        }
        let kept: HashSet<State> = all.iter().map(|it| model.representative(it)).collect();
        assert!(kept.is_subset(&all) && 2 * kept.len() < all.len(), "{rest}");
        assert_eq!(search(&scenario).states as usize, kept.len(), "{rest}");
    }
}

/// This is what an algorithm promises by calling itself symmetric.
#[test]
fn a_renamed_state_leads_to_the_same_states_renamed() {
    let mut compared = 0;
    for seed in seeds(500) {
        if !ALGORITHMS[seed as usize % ALGORITHMS.len()].info.symmetric {
            continue;
        }
        let mut scenario = random_scenario(seed, 6);
        scenario.explore.terms = Some(4);
        let (_, mut model) = model_of(&scenario);
        let random = &mut Stream::new(seed);
        let mut state = model.first.clone();
        let length = if model.symmetry.nodes.is_empty() {
            0
        } else {
            40
        };
        for _ in 0..length {
            let renamed = model.representative(&state);
            let next = onward(&mut model, &state);
            let after_renaming = onward(&mut model, &renamed);
            let mut kept = |states: &[State]| -> HashSet<State> {
                states.iter().map(|it| model.representative(it)).collect()
            };
            assert_eq!(kept(&next), kept(&after_renaming), "seed {seed}");
            compared += usize::from(renamed != state);
            if next.is_empty() {
                break;
            }
            state.clone_from(pick(random, &Vec::from_iter(&next)));
        }
    }
    assert!(compared > 300, "only {compared} states were renamed");
}

#[test]
fn a_node_that_anything_singles_out_is_not_interchangeable() {
    let interchangeable = |algorithm, rest| -> Vec<Id> {
        let (origin, model) = model_of(&scenario(algorithm, rest));
        let nodes = model.symmetry.nodes.iter();
        nodes.map(|&it| origin.sim.roster.id(it)).collect()
    };
    let named =
        "leader = 5\nevents = [{ at = 0, crash = 4 }]\nexplore.reach = [{ node = 1, term = 2 }]";
    assert_eq!(interchangeable("raft", named), [Id(2), Id(3)]);
    assert_eq!(interchangeable("paxos", ""), []);
    for rest in [
        "events = [{ at = 400, crash = 4 }]",
        "events = [{ at = 0, partition = [[1, 2]] }]",
        "network.loss = 0.5\nevents = [{ at = 0, start = 1 }]",
    ] {
        assert_eq!(interchangeable("raft", rest), [], "{rest}");
    }
}
