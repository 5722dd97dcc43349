//! Bully's message counts, held to their formulas, and what its two variants change.

use crate::protocol::Id;
use crate::sim::{Action, Event, NodeVerb, Run};
use crate::tests::{algorithm, ascending, elect, election, sent, turn_on};

/// The highest of `n` nodes led and has crashed, and `starter` notices.
fn leader_dies(n: u32, starter: u32) -> Run {
    let mut run = election(algorithm("bully"), &ascending(n), &[Id(starter)]);
    run.setup.leader = Some(Id(n));
    let crash = Action::Node(NodeVerb::Crash, Id(n));
    run.events.insert(0, Event::new(0, crash));
    run
}

fn jittered(mut run: Run, seed: u64) -> Run {
    run.setup.network.delay = (1, 20);
    run.setup.seed = seed;
    run
}

#[test]
fn k_nodes_above_the_starter_fix_the_cost_whatever_the_delays() {
    for n in 2..=14 {
        for starter in 1..n {
            let run = leader_dies(n, starter);
            let k = u64::from(n - starter);
            for sim in [elect(&run), elect(&jittered(run, k))] {
                assert_eq!(sent(&sim, "election"), k * (k + 1) / 2);
                assert_eq!(sent(&sim, "ok"), k * (k - 1) / 2);
                assert_eq!(sent(&sim, "coordinator"), u64::from(n - 2));
            }
        }
    }
}

#[test]
fn the_textbook_best_case_of_n_minus_2_needs_the_suspect_skipped() {
    for n in 2..=14 {
        let mut run = leader_dies(n, n - 1);
        assert_eq!(elect(&run).counts.total, u64::from(n - 1));
        turn_on(&mut run, "skip_suspect");
        assert_eq!(elect(&run).counts.total, u64::from(n - 2));
    }
}

#[test]
fn winning_at_once_saves_exactly_the_wait() {
    let mut run = election(algorithm("bully"), &ascending(5), &[Id(5)]);
    let patient = elect(&run);
    turn_on(&mut run, "win_at_once");
    let hasty = elect(&run);
    assert_eq!(patient.now() - hasty.now(), 2 * 10 + 1);
    assert_eq!(patient.counts.kinds, hasty.counts.kinds);
}

#[test]
fn winning_at_once_lets_late_elections_reopen_a_finished_one() {
    let mut hasty: Vec<u64> = (0..101)
        .map(|seed| {
            let mut run = jittered(election(algorithm("bully"), &ascending(12), &[Id(1)]), seed);
            assert_eq!(elect(&run).counts.total, 12 * 12 - 1);
            turn_on(&mut run, "win_at_once");
            elect(&run).counts.total
        })
        .collect();
    hasty.sort_unstable();
    let [least, median, most] = [hasty[0], hasty[50], hasty[100]];
    println!("143 messages become {least} to {most}, with a median of {median}");
    assert!(median > 3 * 143);
}
