//! `[[explore.reach]]`

use super::*;
use crate::protocol::OptionValue;

fn raft(budget: &str, reach: &str) -> Scenario {
    scenario(
        "raft",
        &format!("nodes = [1, 2, 3]\n[explore]\n{budget}\nreach = [{reach}]"),
    )
}

fn steps_to(scenario: &Scenario) -> Option<usize> {
    let finding = search(scenario);
    assert_eq!(finding.stopped, None);
    finding.reached.map(|it| it.steps)
}

#[test]
fn a_goal_is_reached_by_a_shortest_schedule() {
    for (budget, reach, steps) in [
        ("", "{ node = 1, term = 0 }", 0),
        ("", "{ node = 2, role = 'candidate' }", 1),
        // A timeout, a request and a vote.
        ("", "{ node = 2, role = 'leader' }", 3),
        (
            "",
            "{ node = 2, role = 'leader' }, { node = 3, voted_for = 'none' }",
            3,
        ),
        ("writes = 1", "{ node = 3, log = [2] }", 6),
        (
            "",
            "{ node = 1, role = 'leader' }, { node = 2, role = 'leader' }",
            6,
        ),
    ] {
        assert_eq!(steps_to(&raft(budget, reach)), Some(steps), "{reach}");
    }
}

#[test]
fn a_goal_beyond_the_bounds_is_not_called_impossible() {
    let finding = search(&raft("terms = 1", "{ node = 1, term = 2 }"));
    assert!(finding.complete && finding.has_goal && finding.reached.is_none());
    assert_eq!(finding.verdict.key(), Some("verdict-not-reached"));
    assert!(finding.not_looked_for[0].to_string().contains("above 1"));
}

#[test]
fn a_goal_is_sought_beyond_a_bug() {
    let reach =
        "{ node = 1, role = 'leader', log = [1] }, { node = 2, role = 'leader', log = [1] }";
    let mut scenario = raft("crashes = 1\nrestarts = 1\nterms = 1\nwrites = 2", reach);
    assert_eq!(steps_to(&scenario), None);

    scenario
        .run
        .setup
        .settings
        .set("persist", OptionValue::Flag(false));
    let finding = search(&scenario);
    assert_eq!(finding.counterexample.unwrap().steps, 8);
    assert_eq!(finding.reached.unwrap().steps, 10);
}

#[test]
fn a_goal_survives_saving() {
    let saved = raft("", "{ node = 1, log = [5, 8], voted_for = 'none' }");
    let opened = Scenario::from_toml(&saved.to_toml()).unwrap();
    assert_eq!(opened.explore, saved.explore);
}
