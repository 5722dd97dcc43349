//! Given states, wiped disks, slow clocks and changes of membership.

use super::super::replay::Replay;
use super::*;
use crate::sim::Status;

#[test]
fn a_search_from_given_logs_gets_one_more_election() {
    let states = "state = [{ node = 1, log = [5, 7] }, { node = 2, term = 7, log = [5, 6] }, { node = 3, term = 7, log = [5] }]";
    let can_lead = |node: u32| {
        let goal = format!("explore.reach = [{{ node = {node}, role = 'leader' }}]");
        let finding = search(&scenario(
            "raft",
            &format!("nodes = [1, 2, 3]\n{states}\n{goal}"),
        ));
        assert_eq!(finding.stopped, None);
        finding.reached.is_some()
    };
    assert_eq!([1, 2, 3].map(can_lead), [true, true, false]);
}

#[test]
fn a_wiped_disk_gives_a_term_two_leaders() {
    let budget = |wipes| {
        format!(
            "nodes = [1, 2, 3]\nexplore = {{ terms = 1, crashes = 1, restarts = 1, wipes = {wipes} }}"
        )
    };
    assert_sound(&scenario("raft", &budget(0)));
    let found = bug_in(&scenario("raft", &budget(1)));
    assert_eq!(
        (found.property.as_str(), found.steps),
        ("two-leaders-in-term", 9)
    );
}

#[test]
fn a_slow_clock_outlasts_its_lease() {
    let with_rate = |rate| {
        let events = format!("events = [{{ at = 0, clock = 1, rate = {rate} }}]");
        scenario("lease", &format!("nodes = [1, 2]\nleader = 1\n{events}"))
    };
    assert_sound(&with_rate("1.0"));
    assert_eq!(bug_in(&with_rate("0.1")).property, "two-leaders");
}

#[test]
fn a_node_that_asks_to_leave_is_shut_down_as_in_the_simulator() {
    let leaving = "nodes = [1, 2, 3]\nleader = 3\noptions.membership = true\nevents = [{ at = 0, leave = 1 }]\nexplore.terms = 1";
    let scenario = scenario("raft", leaving);
    assert_sound(&scenario);

    let (origin, mut model) = model_of(&scenario);
    let mut replay = Replay::new(&origin, &mut model);
    for _ in 0..100 {
        let successors = replay.model.successors(&replay.state).into_iter();
        let mut possible = successors.filter(|(_, applied, _)| applied.result.leads_on());
        replay.play(possible.next().unwrap().0).unwrap();
        assert!(*replay.model.roster(&replay.state) == replay.sim.roster);
    }
    assert_eq!(replay.sim.roster.status(0), Status::Left);
}
