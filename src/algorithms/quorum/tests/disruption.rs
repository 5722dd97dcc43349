//! What `prevote`, `check_quorum` and `backoff` each prevent. Run with `--nocapture` for the figures.

use crate::protocol::Millis;
use crate::sim::NodeVerb::Crash;
use crate::sim::{Action, Setup};
use crate::tests::trial::{Trial, led, with};

const SEEDS: usize = 500;

/// What `measure` found in each run that it found anything in, ascending. Five nodes, led by P5.
fn sample(
    algorithm: &str,
    option: &str,
    on: bool,
    measure: fn(&mut Trial) -> Option<Millis>,
) -> Vec<Millis> {
    let mut setup = with(led(algorithm, 5), option, on);
    setup.network.delay = (5, 15);
    let run = |seed| {
        measure(&mut Trial::new(&Setup {
            seed,
            ..setup.clone()
        }))
    };
    let mut times: Vec<Millis> = (0..SEEDS as u64).filter_map(run).collect();
    times.sort_unstable();
    let median = times.get(times.len() / 2);
    let longest = times.last();
    println!(
        "{option} = {on}: {} of {SEEDS}, median {median:?} ms, longest {longest:?} ms",
        times.len()
    );
    times
}

/// P1 is cut off for a second. If its return deposes the leader, how long is there none?
fn outage_after_a_rejoin(trial: &mut Trial) -> Option<Millis> {
    trial.isolate(&[1]);
    trial.wait(1_000);
    trial.act(Action::Heal);
    trial.wait_for(2_000, |it| !it.leaders().contains(&5))?;
    Some(
        trial
            .wait_for(5_000, |it| !it.leaders().is_empty())
            .unwrap(),
    )
}

#[test]
fn prevote_keeps_a_returning_node_from_deposing_the_leader() {
    assert_eq!(
        sample("raft", "prevote", false, outage_after_a_rejoin).len(),
        SEEDS
    );
    assert_eq!(
        sample("raft", "prevote", true, outage_after_a_rejoin).len(),
        0
    );
}

/// The leader can send but hears nothing. How long until a node leads that can commit a write?
fn time_to_replace_a_deaf_leader(trial: &mut Trial) -> Option<Millis> {
    for follower in 1..5 {
        trial.cut(follower, 5);
    }
    let waited = trial.wait_for(5_000, |it| it.leaders().iter().any(|&id| id != 5))?;
    let successor = trial.leaders()[0];
    trial.write(successor);
    let committed = trial.wait_for(100, |it| it.field(successor, "Committed") == "1");
    committed.map(|_| waited)
}

#[test]
fn check_quorum_replaces_a_leader_that_cannot_hear() {
    let measure = time_to_replace_a_deaf_leader;
    assert_eq!(sample("raft", "check_quorum", false, measure).len(), 0);
    assert_eq!(sample("raft", "check_quorum", true, measure).len(), SEEDS);
}

/// The leader dies. How long until all four survivors follow one new leader?
fn time_to_agree(trial: &mut Trial) -> Option<Millis> {
    trial.tell(Crash, 5);
    trial.wait_for(5_000, |it| it.agreed_leader().is_some())
}

#[test]
fn backoff_ends_the_duel() {
    assert_eq!(sample("paxos", "backoff", false, time_to_agree).len(), 0);
    assert_eq!(sample("paxos", "backoff", true, time_to_agree).len(), SEEDS);
}
